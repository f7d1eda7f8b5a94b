use std::fmt;

use crate::room::{Address, Code, find_link};

/// The way to a tournament: `SERVER/t/CODE`, and then perhaps `/PASS`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Address,
    pub code: Code,
    /// Makes the device that opens the link a player's, or the organiser's.
    pub pass: Option<Code>,
}

impl Link {
    /// The first in a text, such as a message from a chat.
    pub fn find(text: &str) -> Option<Self> {
        find_link(text, "/t/").map(|(server, code, pass)| Self { server, code, pass })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/t/{}", self.server, self.code)?;
        self.pass.map_or(Ok(()), |pass| write!(f, "/{pass}"))
    }
}
