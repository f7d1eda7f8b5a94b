//! A puzzle on the board, for every page that sets one.

mod state;
mod view;

pub(super) use state::{Attempt, Goal, News};
pub(super) use view::task;
