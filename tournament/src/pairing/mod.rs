//! Who meets whom in a round.

mod berger;
mod colours;
mod swiss;

pub(crate) use berger::berger;
use coganh_core::tournament::PlayerId;
pub(crate) use swiss::swiss;

/// Blue and Red, or a player who has the bye.
pub(crate) type Pair = (PlayerId, Option<PlayerId>);
