//! The room for which this device is the server.

use serde::{Deserialize, Serialize};

use crate::app::store::{Document, Migration};
use crate::room::{Code, Millis, Opening, Room, Seat, Token};

/// A friend's browser keeps its files for one address, so the port stays the same if it can.
const USUAL_PORT: u16 = 4264;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Hosted {
    pub(crate) code: Code,
    pub(crate) room: Room,
    /// The host's, and then the guest's.
    pub(crate) tokens: Vec<Token>,
    pub(crate) port: u16,
    /// When the guest could last reach it. The clocks get back the time since then.
    pub(crate) open_at: Millis,
}

impl Document for Option<Hosted> {
    const MIGRATIONS: &[Migration] = &[];
}

impl Hosted {
    pub(crate) fn new(code: Code, opening: Opening, host: Token, now: Millis) -> Self {
        let room = Room::open(opening, now);
        Self { code, room, tokens: vec![host], port: USUAL_PORT, open_at: now }
    }

    pub(crate) fn seat_of(&self, token: Option<&Token>) -> Option<Seat> {
        let is_it = |held: &Token| token.is_some_and(|token| token.is(held));
        Seat::BOTH.into_iter().zip(&self.tokens).find(|(_, held)| is_it(held)).map(|it| it.0)
    }

    /// Whether another room may take its place.
    pub(crate) fn is_done(&self) -> bool {
        self.room.guest.is_none() || !self.room.is_playing()
    }
}
