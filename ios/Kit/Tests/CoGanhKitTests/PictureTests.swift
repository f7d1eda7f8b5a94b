import CoGanhCore
import Foundation
import Testing

@testable import CoGanhKit

/// Pictures on their way to the share sheet.
@MainActor
struct PictureTests {
    @Test func aGameBecomesAFileToShare() async throws {
        let (player, folder) = (try await Player(), try Folder())
        player.model.send(.openText(text: "c2c3 a5b4 c3d4"))
        await player.settle()
        await player.press("menu", "picture")
        try await eventually("both pictures") { player.screen.bar.allSatisfy(\.enabled) }
        await player.press("share-game")
        guard case .shareFile(let name, _, let bytes) = player.effects.last else {
            Issue.record("nothing was shared")
            return
        }
        _ = try folder.url.sharedFile(named: name, bytes: Data("an earlier game".utf8))
        let file = try folder.url.sharedFile(named: name, bytes: bytes)
        #expect(file.lastPathComponent == "co-ganh.gif")
        #expect(try Data(contentsOf: file).starts(with: "GIF89a".utf8))
    }
}
