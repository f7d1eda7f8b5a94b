//! Pictures as PNG and GIF files.
//!
//! In the static site, only the module `web/pictures` reaches this code and its font.

mod animation;
mod canvas;
mod colours;
mod font;
mod outline;
mod still;

use serde::{Deserialize, Serialize};

use super::paint::Album;
use crate::engine::Stop;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// One position.
    Png,
    /// A whole game.
    Gif,
}

impl Format {
    /// How the name of such a file ends, after the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }

    pub(crate) const fn media_type(self) -> &'static str {
        match self {
            Self::Png => "image/png",
            Self::Gif => "image/gif",
        }
    }

    /// The file that shows `album`. After a `stop` it lacks its end.
    pub(crate) fn draw(self, album: &Album, stop: &Stop) -> Vec<u8> {
        match self {
            Self::Png => still::png(&album.still()),
            Self::Gif => animation::gif(album.moving().take_while(|_| !stop.is_stopped())),
        }
    }
}
