//! Reads a call to the rooms API.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::app::port::Call;
use crate::json;
use crate::room::{Attempt, Code, Joining, LONGEST_WAIT, Presence, Protocol, Refusal, Token};

pub(super) struct Question {
    pub(super) token: Option<Token>,
    pub(super) protocol: Protocol,
    pub(super) wish: Wish,
}

pub(super) enum Wish {
    Join(Joining),
    Act(Attempt),
    Poll(Poll),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Poll {
    pub(super) after: usize,
    pub(super) wait: Duration,
    pub(super) present: Option<Presence>,
}

fn message<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    json::read(&serde_json::from_slice::<Value>(body).map_err(Refusal::malformed)?)
        .map_err(Refusal::malformed)
}

impl Question {
    /// There is no room here but that with this `code`, and nobody can open another.
    pub(super) fn read(call: &Call, code: Code) -> Result<Self, Refusal> {
        let (path, query) = call.target.split_once('?').unwrap_or((&call.target, ""));
        let in_room = path.strip_prefix("/api/v1/rooms/").and_then(|rest| rest.split_once('/'));
        let (_, route) = in_room.filter(|it| it.0.parse() == Ok(code)).ok_or(Refusal::NoRoom)?;
        let wish = match (route, &call.body) {
            ("guest", Some(body)) => Wish::Join(message(body)?),
            ("actions", Some(body)) => Wish::Act(message(body)?),
            ("events", None) => Wish::Poll(Poll::read(query)?),
            _ => return Err(Refusal::malformed("there is no such route")),
        };
        let token = match call.authorization.split_once(' ') {
            Some((_bearer, token)) => Some(token.trim().parse().or(Err(Refusal::NoToken))?),
            None => None,
        };
        Ok(Self { token, protocol: Protocol::accepted(&call.accept), wish })
    }
}

impl Poll {
    fn read(query: &str) -> Result<Self, Refusal> {
        let mut poll = Self::default();
        for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            match name {
                "after" => poll.after = value.parse().map_err(Refusal::malformed)?,
                "wait" => {
                    poll.wait = Duration::from_secs(value.parse().map_err(Refusal::malformed)?)
                }
                "present" => {
                    poll.present = Some(json::read(&value.into()).map_err(Refusal::malformed)?)
                }
                _ => {}
            }
        }
        Ok(Self { wait: poll.wait.min(LONGEST_WAIT), ..poll })
    }
}
