import CoGanhKit
import UIKit
import UniformTypeIdentifiers

/// The system's share sheet and file pickers, one at a time.
@MainActor
final class Dialogs: NSObject, UIDocumentPickerDelegate, UIAdaptivePresentationControllerDelegate {
    private weak var dialog: UIViewController?
    /// From the asking until the dialog is up, so that a double tap opens only one.
    private var isOpening = false
    private var export: Export?
    private var onPick: ((URL) -> Void)?

    /// Takes a text, or a file's address.
    func share(_ item: some Sendable) {
        present { UIActivityViewController(activityItems: [item], applicationActivities: nil) }
    }

    func save(_ write: @escaping () -> Export?) {
        present { [self] in
            export = write()
            return export.map {
                UIDocumentPickerViewController(forExporting: [$0.file], asCopy: true)
            }
        }
    }

    func pick(then onPick: @escaping (URL) -> Void) {
        present { [self] in
            self.onPick = onPick
            // In place, so that a huge file is not copied only to be refused.
            return UIDocumentPickerViewController(forOpeningContentTypes: [.data], asCopy: false)
        }
    }

    func close() async {
        guard let presenter = dialog?.presentingViewController else { return }
        end(.cancelled)
        presenter.dismiss(animated: false)
        await transitionsEnd()
    }

    func documentPicker(_ picker: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
        if let file = urls.first, let onPick {
            Task {
                // The picker may still be sliding away, and would keep a sheet from showing.
                await transitionsEnd()
                onPick(file)
            }
        }
        end(urls.isEmpty ? .failed : .saved)
    }

    func documentPickerWasCancelled(_ picker: UIDocumentPickerViewController) { end(.cancelled) }

    /// A picker that is swiped away may be reported only here.
    func presentationControllerDidDismiss(_ controller: UIPresentationController) {
        end(.cancelled)
    }

    private func end(_ outcome: Export.Outcome) {
        export?.end(outcome)
        (export, onPick) = (nil, nil)
    }

    private func present(_ make: @escaping () -> UIViewController?) {
        guard !isOpening else { return }
        isOpening = true
        Task {
            defer { isOpening = false }
            // The tap often closes a menu too, and what is shown over that would go with it.
            await transitionsEnd()
            guard let controller = make() else { return }
            guard let top = topController else { return end(.failed) }
            if let picker = controller as? UIDocumentPickerViewController {
                picker.delegate = self
                picker.presentationController?.delegate = self
            }
            // An iPad shows the share sheet as a popover, and throws unless it has an anchor.
            if let popover = controller.popoverPresentationController {
                let bounds = top.view.bounds
                popover.sourceView = top.view
                popover.sourceRect = CGRect(x: bounds.midX, y: bounds.midY, width: 0, height: 0)
                popover.permittedArrowDirections = []
            }
            top.present(controller, animated: true)
            dialog = controller
        }
    }

    private func transitionsEnd() async {
        repeat {
            try? await Task.sleep(for: .milliseconds(150))
        } while topController?.transitionCoordinator != nil
    }

    private var topController: UIViewController? {
        var top = UIApplication.shared.scene?.keyWindow?.rootViewController
        while let next = top?.presentedViewController { top = next }
        return top
    }
}

extension UIApplication {
    /// The one with the app's window. Mirroring to a television connects another.
    var scene: UIWindowScene? {
        connectedScenes.first(where: { $0.session.role == .windowApplication }) as? UIWindowScene
    }
}
