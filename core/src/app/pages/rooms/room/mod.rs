//! A room, from its invitation to its last game.

mod changes;
mod nearby;
mod play;
mod reactions;
mod sheets;
mod status;
mod trouble;
mod view;
mod waiting;

pub(super) use play::RoomPage;
pub(super) use waiting::terms;
pub(crate) use waiting::way_in;
