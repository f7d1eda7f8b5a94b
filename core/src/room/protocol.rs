use serde::{Deserialize, Serialize};

use super::Refusal;

/// A version of the protocol. A client names the latest that it understands, and a server answers
/// in that or an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Protocol(u32);

impl Protocol {
    /// What a client or a server speaks that names none.
    pub const FIRST: Self = Self(1);
    /// The one that a [`Room`](super::Room) writes its log in. It adds
    /// [`Action::CallOff`](super::Action::CallOff), [`Event::Resumed`](super::Event::Resumed),
    /// [`Entry::clocks`](super::Entry::clocks), and clocks that are set freely.
    pub const LATEST: Self = Self(2);

    /// The version in which to answer a request with this `Accept` header.
    ///
    /// ```
    /// use coganh_core::room::Protocol;
    ///
    /// assert_eq!(Protocol::accepted("*/*"), Protocol::FIRST);
    /// assert_eq!(Protocol::accepted("application/json; protocol=99"), Protocol::LATEST);
    /// ```
    pub fn accepted(header: &str) -> Self {
        let named = header.split([',', ';']).filter_map(|parameter| {
            let (name, value) = parameter.trim().split_once('=')?;
            value.trim_matches('"').parse().ok().filter(|_| name.eq_ignore_ascii_case("protocol"))
        });
        named.max().map_or(Self::FIRST, Self).clamp(Self::FIRST, Self::LATEST)
    }

    /// The refusal for a client of the first version that asks for `what` only a later one has.
    pub(super) fn needed_for(what: &str) -> Refusal {
        let message = format!("{what} needs the header `Accept: {}`", Self::LATEST.header());
        Refusal::Malformed { message }
    }

    /// The `Accept` header that asks for it. Browsers send that to any server, where a header of
    /// our own would need the server's leave.
    pub(super) fn header(self) -> String {
        format!("application/json; protocol={}", self.0)
    }

    pub(super) fn is_first(&self) -> bool {
        *self == Self::FIRST
    }
}

impl Default for Protocol {
    fn default() -> Self {
        Self::FIRST
    }
}
