//! The computer player: an alpha-beta search, and 12 levels built on it.
//!
//! It does no I/O, knows no clock and uses only integers, so a seed gives the same game on every
//! device.
//!
//! ```
//! use coganh_core::engine::{Level, Stop, choose_move};
//! use coganh_core::game::Game;
//! use coganh_core::rules::Rules;
//!
//! let mut game = Game::new(Rules::Standard);
//! let seed = 7;
//! if let Some(mv) = choose_move(&game, Level::FIRST, seed, &Stop::default()) {
//!     game.play(mv)?;
//! }
//! assert_eq!(game.moves().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod bias;
mod blind_spots;
mod book;
mod canonical;
mod eval;
mod key;
mod level;
mod motif;
mod network;
mod player;
mod proof;
mod prover;
#[cfg(feature = "screens")]
mod rating;
mod resignation;
mod score;
mod search;
mod stop;
mod style;
mod sure_win;
pub(crate) mod tactics;
mod temper;

#[cfg(feature = "screens")]
pub(crate) use analysis::{DRAW_OFFER_NODES, analysis_packs};
pub use analysis::{accepts_draw, analyse};
pub(crate) use analysis::{best_among, book_score};
pub use level::{Level, ParseLevelError};
pub use player::{Player, choose_move};
pub(crate) use prover::{GaveUp, Prover};
#[cfg(feature = "screens")]
pub(crate) use resignation::resigns;
pub use score::Score;
pub use search::{Limits, Report};
pub use stop::Stop;
pub(crate) use sure_win::awkwardness;

/// What the project's own tools need to train and measure the engine. It may change in any release.
#[doc(hidden)]
pub mod lab {
    pub use super::blind_spots::MissRates;
    pub use super::book::Book;
    pub use super::canonical::Canonical;
    pub use super::eval::Eval;
    pub use super::motif::Motif;
    pub use super::network::*;
    pub use super::player::{Bot, OPENING_SLACK};
    pub use super::proof::Proof;
    pub use super::prover::{GaveUp, Prover};
    pub use super::resignation::resigns;
    pub use super::score::KNOWN_WIN;
    pub use super::style::Style;
    pub use super::sure_win::{EXACT_PLIES, Exact};
    pub use super::temper::Temper;
    pub use crate::rules::symmetry::Symmetry;
    /// No position has more legal moves.
    pub const MAX_MOVES: usize = crate::rules::MAX_MOVES;
}
