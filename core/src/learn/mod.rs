//! What helps a player improve: puzzles, hints, review and the opening.

#[cfg(feature = "screens")]
mod appraisal;
#[cfg(feature = "screens")]
mod coach;
#[cfg(feature = "screens")]
pub(crate) mod course;
mod explore;
mod hint;
#[cfg(feature = "screens")]
pub(crate) mod lesson;
pub mod puzzle;
mod review;
mod tactics;

#[cfg(feature = "screens")]
pub(crate) use appraisal::{Appraisal, Question, Value};
#[cfg(feature = "screens")]
pub(crate) use coach::{last_free_points, losing_reply};
pub use explore::{Solved, explore};
pub use hint::{Hint, Reason, hint};
pub use review::{Judgement, Review, Verdict, Worth, review};
#[cfg(feature = "screens")]
pub(crate) use review::{PlyToJudge, Punishment, Reviewer};
