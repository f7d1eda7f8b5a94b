import CoGanhCore
import Foundation
import Testing

@testable import CoGanhKit

/// A real `coganh serve` on loopback, which ends when this is released.
private final class Server {
    let address: String
    private let process = Process()
    private let folder: Folder

    init() throws {
        let program = try #require(ProcessInfo.processInfo.environment["COGANH_PROGRAM"])
        let output = Pipe()
        folder = try Folder()
        process.executableURL = URL(filePath: program)
        process.arguments = [
            "serve", "--listen", "127.0.0.1:0", "--database", "sqlite:\(folder.url.path)/rooms.db",
        ]
        process.standardOutput = output
        process.standardError = FileHandle.nullDevice
        try process.run()
        var banner = Data()
        while !banner.contains(UInt8(ascii: "\n")) {
            banner += try #require(try output.fileHandleForReading.read(upToCount: 1))
        }
        let line = String(decoding: banner, as: UTF8.self)
        address = String(try #require(line.firstMatch(of: #/http://[\d.:]+/#)).output)
    }

    deinit { kill(process.processIdentifier, SIGKILL) }
}

@MainActor
struct RoomTests {
    @Test func twoPhonesPlayThroughAServer() async throws {
        let server = try Server()
        defer { withExtendedLifetime(server) {} }
        let (host, guest) = (try await Player(server: server.address), try await Player(seed: 2))

        await host.press("friend", "side-blue", "open-room")
        try await eventually("the invitation") { host.screen.id == "room-invitation" }
        await host.press("share-link")
        let shared = host.effects.compactMap { if case .share(let text) = $0 { text } else { nil } }
        let invitation = try #require(shared.last?.firstMatch(of: #/http://\S+/r/\w+/#)).output

        // As the invitation's page in Safari hands it to the app, which has no server of its own.
        let link = try #require(
            invitation.addingPercentEncoding(withAllowedCharacters: .alphanumerics))
        let url = try #require(URL(string: "coganh://open?link=\(link)"))
        guest.model.send(.openText(text: url.absoluteString))
        try await eventually("the room to be found") { guest.screen.id == "room-join" }
        guest.model.send(.edit(id: "name", text: "Ánh"))
        await guest.press("join")

        let game = Game(rules: .standard)
        for (ply, move) in try shortGame().enumerated() {
            let mover = ply.isMultiple(of: 2) ? host : guest
            #expect(try await mover.getsTurn())
            if ply == 2 { guest.model.update(device: Player.device, isVisible: false) }
            try await mover.play(move)
            _ = try game.play(step: move)
            if ply == 2 { guest.model.update(device: Player.device, isVisible: true) }
            if ply == 3 { try await host.restart() }
            try await eventually("both to see \(move)") {
                [host.position, guest.position] == [game.position(), game.position()]
            }
        }
        try await eventually("the result") {
            host.status?.hasPrefix("You win") == true && guest.status?.hasPrefix("You lose") == true
        }
        let names = host.screen.blocks.compactMap {
            if case .player(let strip) = $0 { strip.name } else { nil }
        }
        #expect(names.contains("Ánh"))
    }

    @Test func aBoardOfATournamentOpensByItselfAfterARestart() async throws {
        let server = try Server()
        defer { withExtendedLifetime(server) {} }
        let organiser = try await Player(server: server.address)
        await organiser.press(
            "friend", "tournaments", "new-tournament", "round-robin", "open-tournament")
        let link = { "\(organiser.screen.blocks)".firstMatch(of: #/http://[\d.:]+/t/\w+/#) }
        try await eventually("the code") { link() != nil }

        var players: [Player] = []
        for (seed, name) in zip(2..., ["Ánh", "Bình", "Chi"]) {
            let player = try await Player(seed: UInt64(seed))
            player.model.send(.openText(text: String(try #require(link()).output)))
            try await eventually("the tournament") { player.screen.id == "tournament" }
            player.model.send(.edit(id: "name", text: name))
            await player.press("enter")
            try await eventually("the entry") { player.screen.bar.isEmpty }
            players.append(player)
        }
        // The Berger table gives the first a bye.
        let (blue, red) = (players[1], players[2])
        try await red.restart()
        try await eventually("all three") { organiser.screen.bar.contains(where: \.enabled) }
        await organiser.press("next-round")
        for (ply, move) in try shortGame().enumerated() {
            let mover = ply.isMultiple(of: 2) ? blue : red
            #expect(try await mover.getsTurn())
            try await mover.play(move)
        }
        await players[0].press("players")
        try await eventually("the standings") {
            "\(players[0].screen.blocks)".contains("1. Bình")
        }
    }
}
