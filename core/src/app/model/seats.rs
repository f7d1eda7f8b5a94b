//! The player's rooms.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::saved_room::SavedRoom;
use super::typed_name::TypedName;
use crate::app::store::{Document, Migration, NEW_FIELDS};
use crate::room::{Address, Invitation};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Seats {
    /// What the player last called themselves.
    pub(crate) name: TypedName,
    /// Oldest first.
    #[serde(rename = "tables")]
    rooms: Vec<SavedRoom>,
}

impl Document for Seats {
    const MIGRATIONS: &[Migration] = &[NEW_FIELDS];
}

impl Seats {
    pub(crate) const MOST_ROOMS: usize = 20;

    pub(super) fn merge(&mut self, other: Self) {
        if self.name == TypedName::default() {
            self.name = other.name;
        }
        for room in other.rooms.into_iter().take(2 * Self::MOST_ROOMS) {
            if self.room(&room.id).is_none() {
                self.rooms.push(room);
            }
        }
    }

    /// Oldest first.
    pub(crate) fn rooms(&self) -> &[SavedRoom] {
        &self.rooms
    }

    pub(crate) fn rooms_mut(&mut self) -> &mut [SavedRoom] {
        &mut self.rooms
    }

    pub(crate) fn room(&self, id: &str) -> Option<&SavedRoom> {
        self.rooms.iter().find(|room| room.id == id)
    }

    pub(crate) fn room_mut(&mut self, id: &str) -> Option<&mut SavedRoom> {
        self.rooms.iter_mut().find(|room| room.id == id)
    }

    pub(crate) fn invited_by(&self, invitation: &Invitation) -> Option<&SavedRoom> {
        let live = self.rooms.iter().filter(|room| !room.client.is_gone());
        let matching = live.filter(|room| room.client.is_in(invitation));
        matching.max_by_key(|room| room.client.seat().is_some())
    }

    /// The player's own challenge in the lobby of `server`.
    pub(crate) fn listed_at(&self, server: &Address) -> Option<&SavedRoom> {
        self.rooms.iter().rfind(|room| room.client.is_listed_at(server))
    }

    /// Tells whether a room has [followed](crate::room::Client::follow) its host to `invitation`.
    pub(crate) fn follow(&mut self, invitation: &Invitation) -> bool {
        self.rooms.iter_mut().any(|room| room.client.follow(invitation))
    }

    /// Tells whether there was space for `room`.
    pub(crate) fn add(&mut self, room: SavedRoom) -> bool {
        if self.rooms.len() >= Self::MOST_ROOMS {
            let Some(spare) = self.rooms.iter().position(|it| !it.is_listed()) else {
                return false;
            };
            self.rooms.remove(spare);
        }
        self.rooms.push(room);
        true
    }

    pub(crate) fn forget(&mut self, id: &str) {
        self.rooms.retain(|room| room.id != id);
    }

    /// Forgets the rooms that are done with, and tells whether there were any.
    pub(crate) fn tidy(&mut self, now: Timestamp) -> bool {
        self.rooms.extract_if(.., |room| room.is_done_with(now)).count() > 0
    }
}
