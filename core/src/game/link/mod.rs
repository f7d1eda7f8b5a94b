//! A game, a position, a puzzle or a study in the fragment of a link, which no server is sent.
//!
//! `docs/developers/links.md` has the format.

mod fields;
mod find;
mod frame;

pub(crate) use find::find;

use super::{Game, ReadError, Record};
use crate::rules::Position;

/// Where a link leads if no web app is known: to the installed app.
const APP_ADDRESS: &str = "coganh://open";
/// In bytes of text. A chat would cut the link of a longer study.
pub(crate) const LONGEST_STUDY: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    /// Without moves, it is a position.
    Game(Record),
    Turn(Turn),
    Puzzle(Position),
    /// Its text.
    Study(String),
}

/// A game between two friends, as one of them hands it to the other.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    /// Letters and digits, the same in every link of the game.
    pub(crate) id: String,
    pub(crate) record: Record,
    pub(crate) offers_draw: bool,
}

impl Record {
    /// The link that opens this game in the web app at `site`, or else in the installed app.
    /// Whatever reads a game's text reads the link too.
    ///
    /// ```
    /// use coganh_core::game::Record;
    ///
    /// let record: Record = "1. a2a3 c4c3".parse()?;
    /// let link = record.link(Some("https://example.org/"));
    /// assert_eq!(format!("Look at this: {link}").parse(), Ok(record));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn link(&self, site: Option<&str>) -> String {
        Link::Game(self.clone()).to(site)
    }
}

impl Link {
    pub(crate) fn to(&self, site: Option<&str>) -> String {
        let (kind, fields) = match self {
            Self::Game(record) => ("g", fields::of_record(record).into()),
            Self::Turn(Turn { id, record, offers_draw }) => {
                let own = [id.clone(), u8::from(*offers_draw).to_string()];
                ("t", [&own[..], &fields::of_record(record)].concat())
            }
            Self::Puzzle(position) => ("p", vec![fields::of_start(*position)]),
            Self::Study(text) => ("s", vec![fields::of_long_text(text)]),
        };
        format!("{}#{}", site.unwrap_or(APP_ADDRESS), frame::close(kind, &fields))
    }

    fn read(fragment: &str) -> Result<Self, ReadError> {
        let link = match frame::open(fragment)?[..] {
            ["g", ref record @ ..] => fields::record(record).map(Self::Game),
            ["t", id, offer, ref record @ ..] => fields::record(record)
                .map(|record| Turn { id: id.to_owned(), record, offers_draw: offer == "1" })
                .map(Self::Turn),
            ["p", start] => fields::start(start).map(Self::Puzzle),
            ["s", text] => fields::long_text(text).map(Self::Study),
            _ => None,
        };
        link.ok_or(ReadError::LinkDamaged)
    }

    /// Its game, which for a study is the main line.
    pub(super) fn into_record(self) -> Result<Record, ReadError> {
        match self {
            Self::Game(record) | Self::Turn(Turn { record, .. }) => Ok(record),
            Self::Puzzle(position) => Ok(Game::from_position(position).into()),
            Self::Study(text) => Record::only_in_text(&text, None),
        }
    }
}
