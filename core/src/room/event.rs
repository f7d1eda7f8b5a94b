use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Name, Opening, UnknownEvent};
use crate::game::Clock;
use crate::rules::Move;

/// A moment, in milliseconds since 1970.
pub type Millis = i64;

/// A place at the table. It stays the same when a rematch swaps the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Opened the room.
    Host,
    /// Joined it.
    Guest,
}

impl Seat {
    /// The host, then the guest.
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    /// 0 for the host and 1 for the guest.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// A line of a room's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// When it happened, by the server's clock.
    pub at: Millis,
    /// What happened.
    #[serde(flatten, with = "super::unknown")]
    pub event: Event,
    /// What the clocks show after it, where that does not follow from the log's times.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Clock>,
}

impl Entry {
    /// The line for `event`. Only [`Room::record`](super::Room::record) can tell if it is possible.
    pub fn new(at: Millis, event: Event) -> Self {
        Self { at, event, clocks: None }
    }
}

/// Something that happened in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// The first event of every room.
    Opened(Opening),
    /// A guest of this name sat down, and the first game began.
    Joined {
        #[serde(flatten, with = "super::name::in_message")]
        name: Name,
    },
    /// The player in this seat did something.
    Acted { seat: Seat, action: Action },
    /// The side to move ran out of time.
    TimedOut,
    /// A server is back after a time in which none ran, and the clock goes on from where it stood.
    Resumed,
    /// Something of a later version. It changes nothing here.
    #[serde(skip)]
    Unknown(UnknownEvent),
}

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Make a move.
    Move(Move),
    /// Give up the game.
    Resign,
    /// Ask for something. When both ask for a draw or a rematch, they have it.
    Offer(Proposal),
    /// Grant what the opponent asked for.
    Accept(Proposal),
    /// Turn it down.
    Decline(Proposal),
    /// Say one of a few fixed things.
    React(Reaction),
    /// Close a room that nobody has joined.
    Close,
    /// Close the room, with no result, before both sides have made their first move.
    CallOff,
}

/// What takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proposal {
    /// End the game in a draw.
    Draw,
    /// Go back to before the last move of the player who asks.
    TakeBack,
    /// Play again, with the colours swapped.
    Rematch,
}

/// What a player can say. Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each says what it is")]
pub enum Reaction {
    Hello,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
}
