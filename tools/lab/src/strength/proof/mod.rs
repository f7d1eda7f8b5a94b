//! Blue's proof: making it from the solution, and checking it without.

mod check;
mod choose;

pub(super) use check::run as check;
pub(super) use choose::lost_positions;
