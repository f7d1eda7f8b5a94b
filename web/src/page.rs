//! The files that draw the app, wherever its core runs.

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_bytes!(concat!("../page/", $path)))),*]
    };
}

/// The script of a server's view for the projector.
pub const WALL_SCRIPT: &str = include_str!("../wall/wall.js");

/// Its styles.
pub const WALL_STYLE: &str = include_str!("../wall/wall.css");

/// Each file of `page/`, by its path there.
pub const FILES: &[(&str, &[u8])] = embed![
    "blocks.js",
    "board.js",
    "connection.js",
    "column.js",
    "controls.js",
    "device.js",
    "dom.js",
    "effects.js",
    "files.js",
    "frames.js",
    "history.js",
    "icon-512.png",
    "icon.png",
    "icon.svg",
    "index.html",
    "layout.js",
    "main.js",
    "manifest.json",
    "notice.js",
    "palette.js",
    "picture.js",
    "requests.js",
    "screen.js",
    "scrolling.js",
    "server.js",
    "shell.js",
    "sounds.js",
    "styles/base.css",
    "styles/controls.css",
    "styles/game.css",
    "styles/layout.css",
    "styles/text.css",
    "theme.js",
    "unchanged.js",
    "vdom.js",
];
