//! Games over a network: the protocol, and a client that does no I/O.
//!
//! A [`Room`] is a log of events. The server judges what a player attempts and appends it; every
//! client replays the same log through the same code, and so sees the same game.
//!
//! ```
//! use coganh_core::room::{Action, Attempt, Opening, Room, Seat};
//! use coganh_core::rules::{Rules, Side};
//!
//! let mut room = Room::open(Opening::new("An".parse()?, Side::Blue, Rules::Standard, None), 0);
//! room.record(room.admit("Bình".parse()?, 1_000)?)?;
//!
//! let attempt = Attempt::new(room.log().len(), Action::Move("a2a3".parse()?));
//! let entry = room.judge(Seat::Host, attempt, 2_000)?.expect("it is new");
//! room.record(entry)?;
//! // Sending it again is harmless.
//! assert_eq!(room.judge(Seat::Host, attempt, 3_000), Ok(None));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod answer;
mod client;
mod code;
mod event;
mod invitation;
mod message;
mod name;
mod opening;
mod protocol;
mod referee;
mod refusal;
mod replay;
mod request;
mod retelling;
mod round;
mod state;
mod token;
mod unknown;

pub use address::{Address, ParseAddressError};
pub(crate) use answer::Answer;
pub use client::{Client, Setback};
pub use code::{Code, ParseCodeError};
pub use event::{Action, Entry, Event, Millis, Proposal, Reaction, Seat};
pub use invitation::Invitation;
pub(crate) use invitation::{app_link, find_link};
pub use message::{Attempt, Challenge, Joining, LONGEST_WAIT, Lobby, Presence, Update};
pub use name::{Name, NameTooLong};
pub use opening::Opening;
pub use protocol::Protocol;
pub use refusal::Refusal;
pub use request::Request;
#[doc(hidden)]
pub use retelling::Retelling;
pub(crate) use round::Round;
pub use state::Room;
pub use token::{ParseTokenError, Token};
pub use unknown::UnknownEvent;
