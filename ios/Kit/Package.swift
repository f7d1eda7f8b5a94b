// swift-tools-version: 6.0

import PackageDescription

// `cargo xtask ios` fills Generated/. The tests name a folder that holds this machine's build of
// the core instead. That one is a shared library, so no run can see an older core than the last.
let hostFolder = Context.environment["COGANH_LIBRARY_FOLDER"]
let library: Target =
    hostFolder == nil
    ? .binaryTarget(name: "CoGanhFFI", path: "Generated/CoGanhFFI.xcframework")
    : .systemLibrary(name: "CoGanhFFI", path: "Generated/CoGanhFFI")
let linking: [LinkerSetting]? = hostFolder.map {
    [
        .linkedLibrary("coganh_core"),
        .unsafeFlags(["-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0]),
    ]
}

let package = Package(
    name: "CoGanhKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [
        .library(name: "CoGanhCore", targets: ["CoGanhCore"]),
        .library(name: "CoGanhKit", targets: ["CoGanhCore", "CoGanhKit"]),
    ],
    targets: [
        library,
        .target(
            name: "CoGanhCore", dependencies: ["CoGanhFFI"], path: "Generated/CoGanhCore",
            linkerSettings: linking),
        .target(name: "CoGanhKit", dependencies: ["CoGanhCore"], resources: [.copy("web")]),
        .testTarget(
            name: "CoGanhKitTests", dependencies: ["CoGanhKit"],
            // Swift 6.0's Observation library names a function that its runtime does not export.
            linkerSettings: [
                .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux]))
            ]),
    ]
)
