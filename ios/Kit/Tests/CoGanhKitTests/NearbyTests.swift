import CoGanhCore
import Foundation
import Testing

@testable import CoGanhKit

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

private struct HostedFile: Decodable {
    struct Room: Decodable {
        let code: String
        let port: Int
    }

    let data: Room
}

@MainActor
struct NearbyTests {
    @Test func onePhoneHoldsTheRoomAndServesTheWebApp() async throws {
        let (host, guest) = (try await Player(), try await Player(seed: 2))
        defer { host.model.connection.app.stop() }
        await host.press("friend", "side-blue", "open-nearby")
        try await eventually("the port") {
            host.screen.blocks.contains {
                guard case .paragraph(let paragraph) = $0 else { return false }
                return paragraph.text.contains("/r/") || paragraph.text.contains("no Wi-Fi")
            }
        }
        let file = try Data(contentsOf: host.folder.url.appending(path: "hosted.json"))
        let room = try JSONDecoder().decode(HostedFile.self, from: file).data
        let address = try #require(URL(string: "http://127.0.0.1:\(room.port)/"))
        let (page, _) = try await URLSession.shared.data(from: address)
        #expect(String(decoding: page, as: UTF8.self).contains("<title>Cờ Gánh</title>"))

        guest.model.send(.openText(text: "\(address)r/\(room.code)"))
        try await eventually("the room to be found") { guest.screen.id == "room-join" }
        await guest.press("join")
        for (ply, move) in try shortGame().enumerated() {
            let mover = ply.isMultiple(of: 2) ? host : guest
            #expect(try await mover.getsTurn())
            try await mover.play(move)
            if ply == 3 { try await host.restart() }
        }
        try await eventually("the result") {
            host.status?.hasPrefix("You win") == true && guest.status?.hasPrefix("You lose") == true
        }
    }
}
