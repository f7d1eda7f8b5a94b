use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Code, Name, Protocol, Refusal, Seat};
use crate::game::{Pace, TimeControl};
use crate::rules::{Rules, Side};

/// What a host chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Message", into = "Message")]
#[non_exhaustive]
pub struct Opening {
    /// The host's name.
    pub name: Name,
    /// The host's side in the first game.
    pub side: Side,
    /// The rules of every game.
    pub rules: Rules,
    /// The clock, if it is one of the usual ones. [`Opening::pace`] tells of any.
    pub clock: Option<TimeControl>,
    /// Any other clock.
    pub(crate) free_clock: Option<Pace>,
    /// The guest's clock, if it differs from the host's.
    pub guest_clock: Option<Pace>,
    /// Whether the server's lobby shows the room until a guest comes.
    pub listed: bool,
    /// The tournament that the game is part of. Only a server opens such a room. It holds one
    /// game, with no take-back, which the Traditional rules for a draw end if nothing else does.
    pub tournament: Option<Code>,
}

impl Opening {
    /// A host's choices.
    pub fn new(name: Name, side: Side, rules: Rules, clock: Option<TimeControl>) -> Self {
        Self::with_pace(name, side, rules, clock.map(TimeControl::pace))
    }

    /// The same, with any clock.
    pub fn with_pace(name: Name, side: Side, rules: Rules, pace: Option<Pace>) -> Self {
        let clock = pace.and_then(Pace::control);
        Self {
            name,
            side,
            rules,
            clock,
            free_clock: pace.filter(|_| clock.is_none()),
            guest_clock: None,
            listed: false,
            tournament: None,
        }
    }

    /// The host's clock. Without one, a game can last days.
    pub fn pace(&self) -> Option<Pace> {
        self.clock.map(TimeControl::pace).or(self.free_clock)
    }

    pub(crate) fn clock_of(&self, seat: Seat) -> Option<Pace> {
        let host = self.pace()?;
        Some(self.guest_clock.filter(|_| seat == Seat::Guest).unwrap_or(host))
    }

    /// Whether both players have the same time.
    pub fn is_even(&self) -> bool {
        self.clock_of(Seat::Host) == self.clock_of(Seat::Guest)
    }

    /// Refuses an app without a seat that speaks a `protocol` which lacks these clocks. It then
    /// asks to be updated.
    #[doc(hidden)]
    pub fn check_visitor(&self, protocol: Protocol) -> Result<(), Refusal> {
        let is_free = self.clock.is_none() && self.free_clock.is_some();
        let is_known = protocol > Protocol::FIRST || !is_free && self.is_even();
        if is_known { Ok(()) } else { Err(Protocol::needed_for("this room's clock")) }
    }
}

/// An opening as it is sent and stored, where one field holds either kind of clock.
#[derive(Serialize, Deserialize)]
struct Message {
    #[serde(flatten, with = "super::name::in_message")]
    name: Name,
    side: Side,
    #[serde(default)]
    rules: Rules,
    clock: Option<Pace>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    guest_clock: Option<Pace>,
    #[serde(default, skip_serializing_if = "Not::not")]
    listed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tournament: Option<Code>,
}

impl From<Message> for Opening {
    fn from(message: Message) -> Self {
        let Message { name, side, rules, clock, guest_clock, listed, tournament } = message;
        Self { guest_clock, listed, tournament, ..Self::with_pace(name, side, rules, clock) }
    }
}

impl From<Opening> for Message {
    fn from(opening: Opening) -> Self {
        let clock = opening.pace();
        let Opening { name, side, rules, guest_clock, listed, tournament, .. } = opening;
        Self { name, side, rules, clock, guest_clock, listed, tournament }
    }
}
