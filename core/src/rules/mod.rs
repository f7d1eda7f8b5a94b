//! The rules of both variants, on bitboards.
//!
//! ```
//! use coganh_core::rules::{Position, Rules, Side};
//!
//! let mut position = Position::start(Rules::Standard);
//! for mv in ["a2a3", "c4c3", "a3b4", "e4e3", "c3d4"] {
//!     position = position.play(mv.parse()?)?;
//! }
//! assert_eq!(position.side_at("b5".parse()?), Some(Side::Blue));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod by_side;
mod capture;
mod legal;
mod move_list;
mod moves;
mod notation;
mod order;
mod perft;
mod point;
mod points;
mod position;
mod setup;
mod side;
pub(crate) mod symmetry;
mod variant;

pub use by_side::BySide;
pub use capture::Flips;
pub use legal::IllegalMove;
pub(crate) use move_list::MAX_MOVES;
pub use move_list::{MoveList, MoveListIter};
pub use moves::{Move, ParseMoveError};
pub use notation::ParsePositionError;
pub(crate) use order::SortFew;
pub use perft::perft;
pub use point::{ParsePointError, Point};
pub use points::{Points, PointsIter};
pub use position::{Position, SetupError};
pub(crate) use setup::Setup;
pub use side::Side;
pub use variant::{ParseRulesError, Rules};

/// As much of a refused text as an error quotes.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// Stores a type as the text that people read and write.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
