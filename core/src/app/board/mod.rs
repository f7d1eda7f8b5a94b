//! A board to play on, and the blocks that go with it. Every page with a board holds one.

mod block;
mod confirmation;
mod input;
mod moves;
mod state;
mod strip;

pub(crate) use block::board_of;
pub(crate) use confirmation::Caution;
pub(crate) use moves::{move_entries, numbered, recent_moves};
pub(crate) use state::PlayBoard;
pub(crate) use strip::Strip;
