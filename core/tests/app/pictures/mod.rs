//! A position as a PNG, and a game as a GIF.

mod files;
mod image;
#[path = "../../common/long_game.rs"]
mod long_game;
mod page;
