//! A player's name, in a room or anywhere else in the app.

use std::fmt;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use crate::game::{compose, is_invisible};
use crate::rules::serde_as_text;

/// A grapheme can be of any size. This is room for a name of emoji families, within a request.
const MOST_BYTES: usize = 800;

/// What a player is called: one line of plain text in Unicode's composed form, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

/// A name with more than 32 characters, as a reader counts them, or more than 800 bytes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name has at most {} characters, in at most {MOST_BYTES} bytes", Name::LONGEST)]
#[non_exhaustive]
pub struct NameTooLong;

impl Name {
    /// In graphemes.
    pub(crate) const LONGEST: usize = 32;

    /// The name in `text`. If that is too long, its start and an ellipsis.
    pub(crate) fn shortened(text: &str) -> Self {
        Self(shorten(&tidy(text), MOST_BYTES, str::len))
    }

    /// `An (2)`, for the second player of this name. It is cut where that would not fit.
    #[doc(hidden)]
    pub fn numbered(&self, number: usize) -> Self {
        let ends = self.0.grapheme_indices(true).map(|(at, _)| at).chain([self.0.len()]);
        let mut names = ends.rev().map(|end| format!("{} ({number})", &self.0[..end]).parse());
        names.find_map(Result::ok).unwrap_or_default()
    }

    /// Whether the two differ at most in their letters' case.
    #[doc(hidden)]
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// `text` composed, without what can't be seen, and with one space for each run of spaces and
/// control characters. A joiner within an emoji or a word stays.
fn tidy(text: &str) -> String {
    let is_seen = |grapheme: &&str| !grapheme.chars().all(is_invisible);
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words = words.map(|word| word.graphemes(true).filter(is_seen).collect::<String>());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    compose(&line)
}

fn fits(name: &str, most: usize, size: fn(&str) -> usize) -> bool {
    size(name) <= most && name.graphemes(true).count() <= Name::LONGEST
}

/// `name` if it fits, or else the whole graphemes that fit before an ellipsis.
fn shorten(name: &str, most: usize, size: fn(&str) -> usize) -> String {
    if fits(name, most, size) {
        return name.to_owned();
    }
    let starts = name.grapheme_indices(true).map(|(at, _)| format!("{}…", name[..at].trim_end()));
    starts.take_while(|start| fits(start, most, size)).last().unwrap_or_default()
}

impl FromStr for Name {
    type Err = NameTooLong;

    /// Each run of spaces and control characters becomes one space, and invisible characters go.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = tidy(text);
        if fits(&name, MOST_BYTES, str::len) { Ok(Self(name)) } else { Err(NameTooLong) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

serde_as_text!(Name);

/// A name in a message, for `#[serde(flatten, with)]`. Version 1.0 refuses a `name` of over 32 code
/// points, so such a name is shortened there, and stands whole in `full_name`.
pub(super) mod in_message {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Name, shorten};

    #[derive(Serialize, Deserialize)]
    struct Fields {
        #[serde(default)]
        name: Name,
        #[serde(skip_serializing_if = "Option::is_none")]
        full_name: Option<Name>,
    }

    pub(crate) fn serialize<S: Serializer>(whole: &Name, to: S) -> Result<S::Ok, S::Error> {
        let name = Name(shorten(&whole.0, Name::LONGEST, |text| text.chars().count()));
        Fields { full_name: (name != *whole).then(|| whole.clone()), name }.serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Name, D::Error> {
        Fields::deserialize(from).map(|fields| fields.full_name.unwrap_or(fields.name))
    }
}
