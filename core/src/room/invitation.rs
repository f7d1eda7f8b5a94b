use std::fmt;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Address, Code};

const APP_LINK: &str = "coganh://open?link=";

/// All that a friend needs to find a room. [`Display`](fmt::Display) writes it as a link.
///
/// ```
/// use coganh_core::room::Invitation;
///
/// let found = Invitation::find("Play me! (https://example.org/r/k7m-3xp)").unwrap();
/// assert_eq!(found.to_string(), "https://example.org/r/K7M3XP");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invitation {
    /// The server that holds the room.
    pub server: Address,
    /// The room's code.
    pub code: Code,
}

impl Invitation {
    /// The invitation to the room with this `code` on `server`.
    pub fn new(server: Address, code: Code) -> Self {
        Self { server, code }
    }

    /// The first invitation in a text, such as a message from a chat.
    pub fn find(text: &str) -> Option<Self> {
        find_link(text, "/r/").map(|(server, code, _)| Self { server, code })
    }
}

/// The first link in `text` with a code after this `mark`, and a second code if one follows.
pub(crate) fn find_link(text: &str, mark: &str) -> Option<(Address, Code, Option<Code>)> {
    let code = |text: &str| {
        text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?.parse().ok()
    };
    let read = |word: &str| {
        let (server, rest) = word.rsplit_once(mark)?;
        let start = server.rfind("https://").or_else(|| server.rfind("http://")).unwrap_or(0);
        let second = rest.split_once('/').and_then(|(_, rest)| code(rest));
        Some((server[start..].parse().ok()?, code(rest)?, second))
    };
    let is_in_link = |c: char| c.is_ascii_alphanumeric() || "-._:/?=%[]".contains(c);
    text.to_ascii_lowercase().split(|c| !is_in_link(c)).find_map(|word| {
        match word.split_once(APP_LINK) {
            Some((_, link)) => read(&percent_decode_str(link).decode_utf8().ok()?),
            None => read(word),
        }
    })
}

/// `link` as an installed app takes it.
pub(crate) fn app_link(link: &str) -> String {
    format!("{APP_LINK}{}", utf8_percent_encode(link, NON_ALPHANUMERIC))
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/r/{}", self.server, self.code)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn an_invitation_that_is_found_survives_both_kinds_of_link(
            text in r"(https?://)?(\[::1\]|[a-cR0-9._%ờ-]{1,6})(:[0-9+]{1,5})?/r/K7M3XP.{0,3}",
        ) {
            if let Some(found) = Invitation::find(&text) {
                prop_assert_eq!(&Invitation::find(&found.to_string()).unwrap(), &found);
                prop_assert_eq!(&Invitation::find(&app_link(&found.to_string())).unwrap(), &found);
            }
        }
    }
}
