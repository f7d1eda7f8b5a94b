//! All that the player has: settings, games, progress and seats. It lives once, in memory, and
//! what a step changes is written before the next screen is shown.

mod backup;
mod career;
mod current;
mod draft;
mod entry;
mod games;
mod handicap;
mod history;
mod lessons;
mod past;
mod puzzle_id;
mod puzzle_progress;
mod puzzles;
mod rating;
mod record;
mod saved_room;
mod seats;
mod settings;
mod state;
mod typed_name;
mod volumes;

pub(crate) use backup::{Backup, Restored};
pub(crate) use career::par;
pub(crate) use current::{CurrentGame, Opponent};
pub(crate) use draft::{Draft, Flaw};
pub(crate) use games::Games;
pub(crate) use handicap::Handicap;
pub(crate) use past::{Computer, Match, PastGame, Players};
pub(crate) use puzzle_id::{PuzzleId, Tier};
pub(crate) use puzzle_progress::Standing;
pub(crate) use record::GameResult;
pub(crate) use saved_room::SavedRoom;
pub(crate) use seats::Seats;
pub(crate) use settings::Settings;
pub(crate) use state::Model;
pub(crate) use typed_name::TypedName;
