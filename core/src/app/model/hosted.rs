//! The room for which this device is the server.

use serde::{Deserialize, Serialize};

use crate::app::store::{Document, Migration};
use crate::room::{Code, Millis, Opening, Room, Seat, Token};

/// A friend's browser keeps its files for one address, so the port stays the same if it can.
const USUAL_PORT: u16 = 4264;
const MOST_TOKENS: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Hosted {
    pub(crate) code: Code,
    pub(crate) room: Room,
    /// The host's, and then each of the guest's.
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
        let index =
            self.tokens.iter().position(|held| token.is_some_and(|token| token.is(held)))?;
        Some(if index == 0 { Seat::Host } else { Seat::Guest })
    }

    /// The guest's earlier tokens still hold, since the phone may return to an earlier address.
    pub(crate) fn seat_guest(&mut self, token: Token) {
        self.tokens.push(token);
        if self.tokens.len() > MOST_TOKENS {
            self.tokens.remove(1);
        }
    }
}
