import CoGanhCore
import Foundation

/// The web app that `cargo xtask ios` has put into this package, for a friend nearby.
final class BundledWebApp: WebApp {
    func file(path: String) -> Data? {
        Bundle.module.resourceURL.flatMap {
            try? Data(contentsOf: $0.appending(path: "web/\(path)"))
        }
    }
}
