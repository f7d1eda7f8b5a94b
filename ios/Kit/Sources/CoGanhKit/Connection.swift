import CoGanhCore
import Foundation

/// A running core, whose answers reach the main actor in order. It ends when it is released.
final class Connection: Sendable {
    enum Message: Sendable {
        case screen(Screen)
        case effect(Effect)
        case handled(@MainActor @Sendable () -> Void)
    }

    /// All that the core holds of Swift, so that no cycle passes through Rust.
    private final class Listener: Shell {
        let outbox: AsyncStream<Message>.Continuation

        init(outbox: AsyncStream<Message>.Continuation) { self.outbox = outbox }
        func show(screen: Screen) { outbox.yield(.screen(screen)) }
        func perform(effect: Effect) { outbox.yield(.effect(effect)) }
    }

    let app: App
    let http: HttpPort
    let messages: AsyncStream<Message>
    private let outbox: AsyncStream<Message>.Continuation

    init(folder: URL, config: Config) throws {
        (messages, outbox) = AsyncStream.makeStream()
        app = try App(folder: folder.path, config: config, shell: Listener(outbox: outbox))
        app.allowHosting(webApp: BundledWebApp())
        http = HttpPort { [app] in app.send(event: $0) }
    }

    deinit {
        outbox.finish()
        http.close()
    }

    /// Sends an event, and calls `done` after the screen that it leads to has been delivered.
    func send(_ event: Event, then done: @escaping @MainActor @Sendable () -> Void) {
        app.send(event: event)
        DispatchQueue.global(qos: .userInteractive).async { [app, outbox] in
            _ = try? app.screen()
            outbox.yield(.handled(done))
        }
    }
}
