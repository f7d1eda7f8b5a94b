//! A game: its moves, how it ended, its clock, and its form as text.
//!
//! ```
//! use coganh_core::game::{Game, Record};
//! use coganh_core::rules::Rules;
//!
//! let mut game = Game::new(Rules::Standard);
//! game.play("a2a3".parse()?)?;
//! let pasted: Record = "1. A2-A3".parse()?;
//! assert_eq!(pasted.game, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod characters;
mod clock;
#[cfg(feature = "screens")]
mod comment;
#[cfg(feature = "screens")]
mod date;
mod encoding;
mod history;
pub(crate) mod link;
mod normal_form;
mod outcome;
mod read;
mod reader;
mod record;
mod stored;
#[cfg(feature = "screens")]
pub(crate) mod study;
mod tag;
mod time_control;

pub use clock::Clock;
pub use history::Game;
pub use outcome::{Ending, Outcome};
pub use read::ReadError;
pub use record::Record;
pub use time_control::{Pace, ParsePaceError, TimeControl};

#[cfg(feature = "room")]
pub(crate) use characters::is_invisible;
#[cfg(feature = "screens")]
pub(crate) use encoding::decode;
#[cfg(feature = "room")]
pub(crate) use normal_form::compose;
