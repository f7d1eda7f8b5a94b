//! A tournament as a log of events, with no clock, disk or network. It serves `coganh-server`, and
//! may change in any release.
//!
//! As with a room, deciding changes nothing: it gives an [`Event`], which a server stores first and
//! [records](Tournament::record) then. Replaying a log never pairs, so a better pairing can't change
//! a past round.

mod event;
mod export;
mod pairing;
mod referee;
mod replay;
mod report;
mod standings;
mod state;

pub use event::{Event, Holder, Match, Played, Slot};
pub use export::Sheet;
pub use referee::Verdict;
pub use state::Tournament;
