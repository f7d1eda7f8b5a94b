//! The analysis board: a tree of moves, and what each move is worth.

mod line;
mod sheets;
mod state;
mod values;
mod view;

pub(super) use state::Analysis;
