import Foundation

extension URL {
    /// Writes a file for the share sheet into this folder, in place of any with that name.
    ///
    /// The sheet gets a file and no image, because it would make a still of a GIF.
    public func sharedFile(named name: String, bytes: Data) throws -> URL {
        let file = appending(path: name)
        try bytes.write(to: file, options: .atomic)
        return file
    }
}
