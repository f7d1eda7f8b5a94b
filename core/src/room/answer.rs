//! Tells a server's answer from whatever else may come back.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use crate::json;
use crate::room::Refusal;

const TOO_MANY_REQUESTS: u16 = 429;

pub(crate) enum Answer<T> {
    Granted(T),
    Refusal(Refusal),
    /// An update of a later version.
    Unreadable,
    /// Worth sending again: the server's own excuse, or a page from a proxy or a hotel's Wi-Fi.
    Again(Option<Refusal>),
}

/// What every version's update has.
#[derive(Deserialize)]
#[expect(dead_code, reason = "it matters only that they are there")]
struct AnyUpdate {
    code: IgnoredAny,
    events: IgnoredAny,
}

/// What every version's refusal has.
#[derive(Deserialize)]
struct AnyRefusal {
    error: String,
    message: String,
}

impl<T: DeserializeOwned> Answer<T> {
    pub(crate) fn read((status, body): (u16, &str)) -> Self {
        let Ok(body) = &serde_json::from_slice(body.as_bytes()) else { return Self::Again(None) };
        match (status, json::read(body)) {
            (200, Ok(granted)) => Self::Granted(granted),
            (200, _) if json::read::<AnyUpdate>(body).is_ok() => Self::Unreadable,
            (400.., _) => Self::read_refusal(status, body),
            _ => Self::Again(None),
        }
    }

    fn read_refusal(status: u16, body: &Value) -> Self {
        let is_passing = status >= 500 || status == Refusal::TooSlow.status();
        if let Ok(refusal) = json::read(body) {
            return if is_passing { Self::Again(Some(refusal)) } else { Self::Refusal(refusal) };
        }
        // A proxy's JSON has the same fields, but with a status's name, such as `Not Found`.
        let is_ours = |it: &AnyRefusal| it.error.chars().all(|c| c.is_lowercase() || c == '-');
        match json::read(body).ok().filter(is_ours) {
            None => Self::Again(None),
            Some(_) if is_passing || status == TOO_MANY_REQUESTS => {
                Self::Again(Some(Refusal::TooManyConnections))
            }
            Some(AnyRefusal { message, .. }) => Self::Refusal(Refusal::Malformed { message }),
        }
    }
}
