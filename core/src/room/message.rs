//! What passes between a client and a server, besides an [`Opening`](super::Opening) and a
//! [`Refusal`](super::Refusal).

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Action, Address, Code, Entry, Millis, Name, Opening, Protocol, Refusal, Room, Seat};

/// How long a server holds a poll: well within what proxies and mobile networks allow.
pub const LONGEST_WAIT: Duration = Duration::from_secs(20);

const MOST_ENTRIES_IN_AN_UPDATE: usize = 1_000;

/// A request for the guest's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Joining {
    /// The guest's name.
    #[serde(flatten, with = "super::name::in_message")]
    pub name: Name,
}

/// An action, and what the player had seen when they chose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attempt {
    /// The length of the log that they had. It tells a repeated request from a new one.
    pub after: usize,
    /// What they want to do.
    pub action: Action,
}

impl Attempt {
    /// An attempt by a player who has seen `after` events.
    pub fn new(after: usize, action: Action) -> Self {
        Self { after, action }
    }
}

/// The listed rooms whose hosts wait for a guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Lobby {
    /// Oldest first.
    pub challenges: Vec<Challenge>,
}

/// A room in the [`Lobby`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Challenge {
    pub code: Code,
    pub opening: Opening,
}

/// Which players are connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each says what it is")]
pub enum Presence {
    Neither,
    Host,
    Guest,
    Both,
}

impl Presence {
    /// Those for whom `is_connected` holds.
    pub fn of(is_connected: impl FnMut(Seat) -> bool) -> Self {
        match Seat::BOTH.map(is_connected) {
            [false, false] => Self::Neither,
            [true, false] => Self::Host,
            [false, true] => Self::Guest,
            [true, true] => Self::Both,
        }
    }

    /// Whether the player in `seat` is connected.
    pub(crate) fn includes(self, seat: Seat) -> bool {
        self == Self::Both || self == Self::of(|other| other == seat)
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Neither => "neither",
            Self::Host => "host",
            Self::Guest => "guest",
            Self::Both => "both",
        }
    }
}

/// The answer to every request that succeeds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Update {
    /// The room.
    pub code: Code,
    /// The seat that the request's token holds.
    pub seat: Option<Seat>,
    /// The place in the log of the first of the `events`.
    pub from: usize,
    /// The last event that the client has, for it to check, and those that follow.
    pub events: Vec<Entry>,
    /// The length of the whole log. A long one takes several updates.
    pub length: usize,
    /// Who is connected.
    pub present: Presence,
    /// The server's time.
    pub now: Millis,
    /// Where other devices reach this server, for a client that runs on the same one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub address: Option<Address>,
    /// The version that all this is in.
    #[serde(default, skip_serializing_if = "Protocol::is_first")]
    pub protocol: Protocol,
}

impl Update {
    /// What a spectator who has `after` events lacks of `room`, with nobody connected.
    ///
    /// # Errors
    /// If the room has fewer events than that.
    pub fn new(code: Code, room: &Room, after: usize, now: Millis) -> Result<Self, Refusal> {
        Self::of_log(code, room.log(), Protocol::LATEST, after, now)
    }

    /// As [`Update::new`], of a log as it is told in `protocol`.
    ///
    /// # Errors
    /// If the log has fewer events than `after`.
    pub fn of_log(
        code: Code,
        log: &[Entry],
        protocol: Protocol,
        after: usize,
        now: Millis,
    ) -> Result<Self, Refusal> {
        let from = after.saturating_sub(1);
        if after > log.len() {
            return Err(Refusal::Ahead);
        }
        let events = log[from..].iter().take(MOST_ENTRIES_IN_AN_UPDATE).cloned().collect();
        let (length, present) = (log.len(), Presence::Neither);
        Ok(Self { code, seat: None, from, events, length, present, now, address: None, protocol })
    }
}
