import Accessibility
import CoGanhCore
import CoGanhKit
import UIKit

/// Does what the core asks of the device, and tells it what the app is opened with.
@MainActor
final class Platform {
    static let shared = Platform()

    private let speaker = Speaker()
    private let dialogs = Dialogs()
    private let files = FileReader(home: .homeDirectory) { file, read in
        let isScoped = file.startAccessingSecurityScopedResource()
        defer { if isScoped { file.stopAccessingSecurityScopedResource() } }
        // This waits for whoever is writing the file, and fetches one that is only in a cloud.
        NSFileCoordinator().coordinate(readingItemAt: file, error: nil, byAccessor: read)
    }

    private init() { Task { [speaker] in await speaker.prepare() } }

    func perform(_ effect: Effect, for model: AppModel) {
        switch effect {
        case .sound(let name): Task { await speaker.play(name) }
        case .vibrate(.light): UIImpactFeedbackGenerator(style: .light).impactOccurred()
        case .vibrate(.firm): UIImpactFeedbackGenerator(style: .rigid).impactOccurred()
        case .vibrate(.refusal): UINotificationFeedbackGenerator().notificationOccurred(.warning)
        case .vibrate(.success): UINotificationFeedbackGenerator().notificationOccurred(.success)
        case .announce(let text):
            // Not the newer low priority: the next announcement may drop one that waits with it.
            let queued = NSAttributedString(
                string: text, attributes: [.accessibilitySpeechQueueAnnouncement: true])
            AccessibilityNotification.Announcement(queued).post()
        case .share(let text): dialogs.share(text)
        case .shareFile(let name, _, let bytes):
            do {
                dialogs.share(try URL.temporaryDirectory.sharedFile(named: name, bytes: bytes))
            } catch {
                model.send(.fileNotSaved(cancelled: false))
            }
        case .copy(let text): UIPasteboard.general.string = text
        case .openLink(let link):
            if let url = URL(string: link) { UIApplication.shared.open(url) }
        case .saveFile(let name, let text):
            dialogs.save {
                Export(text: text, to: .temporaryDirectory.appending(path: name), for: model)
            }
        case .pickFile(let maxBytes):
            dialogs.pick { [files] file in
                Task {
                    model.send(.openFile(bytes: await files.start(of: file, maxBytes: maxBytes)))
                }
            }
        case .fetch, .cancelFetch: break
        }
    }

    /// Takes a link, a quick action's link or another app's file.
    func open(_ url: URL) {
        Task {
            // A dialog that was left open would hide the answer, and keep a sheet from showing.
            await dialogs.close()
            let event = await files.event(opening: url)
            AppModel.shared?.send(event)
        }
    }
}
