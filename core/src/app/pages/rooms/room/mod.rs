//! A room, from its invitation to its last game.

mod changes;
mod lobby;
mod nearby;
mod play;
mod reactions;
mod sheets;
mod status;
mod trouble;
mod view;

pub(super) use play::RoomPage;
