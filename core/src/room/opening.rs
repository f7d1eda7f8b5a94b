use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Code, Name, Protocol, Refusal, Seat};
use crate::game::TimeControl;
use crate::rules::{Rules, Side};

/// What a host chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opening {
    /// The host's name.
    #[serde(flatten, with = "super::name::in_message")]
    pub name: Name,
    /// The host's side in the first game.
    pub side: Side,
    /// The rules of every game.
    #[serde(default)]
    pub rules: Rules,
    /// Without a clock, a game can last days.
    pub clock: Option<TimeControl>,
    /// The guest's clock, if it differs from the host's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest_clock: Option<TimeControl>,
    /// Whether the server's lobby shows the room until a guest comes.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub listed: bool,
    /// The tournament that the game is part of. Only a server opens such a room. It holds one
    /// game, with no take-back, which the Traditional rules for a draw end if nothing else does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Code>,
}

impl Opening {
    /// A host's choices.
    pub fn new(name: Name, side: Side, rules: Rules, clock: Option<TimeControl>) -> Self {
        Self { name, side, rules, clock, guest_clock: None, listed: false, tournament: None }
    }

    pub(crate) fn clock_of(&self, seat: Seat) -> Option<TimeControl> {
        let host = self.clock?;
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
        let is_free = matches!(self.clock, Some(TimeControl::Free { .. }));
        let is_known = protocol > Protocol::FIRST || !is_free && self.is_even();
        if is_known { Ok(()) } else { Err(Protocol::needed_for("this room's clock")) }
    }
}
