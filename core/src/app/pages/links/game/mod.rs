//! One game by link on the board.

mod play;
mod view;

pub(super) use play::LinkGamePage;
