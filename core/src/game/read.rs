//! Reads games as people paste them.

use std::borrow::Cow;
use std::str::FromStr;

use super::encoding::decode;
use super::reader::{Transcript, transcripts};
use super::{Record, link};
use crate::rules::{IllegalMove, ParsePositionError, ParseRulesError, Rules, Side};

/// Why a text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what its fields hold")]
pub enum ReadError {
    #[error("a game may be at most 1 MB long")]
    TooLarge,
    #[error("this is not text in UTF-8, or in UTF-16 with a byte-order mark")]
    Encoding,
    #[error("there is no game in this text")]
    Empty,
    #[error("line {line}: this {bracket} is never closed")]
    Unclosed { line: usize, bracket: char },
    #[error("line {line}: {text:?} is not a move; put remarks in {{braces}}")]
    NotAMove { line: usize, text: String },
    #[error("move {number} for {side}, {text}, is illegal: {reason}")]
    Illegal { number: usize, side: Side, text: String, reason: IllegalMove },
    #[error("line {line}: more follows the end of the game; give one game at a time")]
    SecondGame { line: usize },
    #[error("line {line}: a start position belongs in a tag: [Position \"…\"]")]
    BarePosition { line: usize },
    #[error("the Rules tag: {0}")]
    Rules(ParseRulesError),
    #[error("the Position tag: {0}")]
    Position(ParsePositionError),
    #[error("{text:?} is not a result: write 1-0, 0-1, 1/2-1/2 or *")]
    NotAResult { text: String },
    #[error("the result that the text gives contradicts {by}")]
    WrongResult { by: &'static str },
    #[error(
        "line {line}: {text:?} looks like a move, but is not among the moves; put remarks in {{braces}}"
    )]
    MoveInProse { line: usize, text: String },
    #[error(
        "line {line}: {text:?} may change the game, and is not understood; \
         write a tag such as [Result \"1-0\"] or [Rules \"standard\"], or put it in {{braces}}"
    )]
    Unclear { line: usize, text: String },
    #[error("line {line}: this contradicts an earlier tag")]
    Contradiction { line: usize },
    #[error("the link was cut short")]
    LinkCutShort,
    #[error("the link is damaged")]
    LinkDamaged,
    #[error("the link is from a newer version")]
    LinkTooNew,
}

// By hand, because `#[from]` would make each a source too, and a report would give it twice.
impl From<ParseRulesError> for ReadError {
    fn from(error: ParseRulesError) -> Self {
        Self::Rules(error)
    }
}

impl From<ParsePositionError> for ReadError {
    fn from(error: ParsePositionError) -> Self {
        Self::Position(error)
    }
}

impl Record {
    /// The longest text that is read, in bytes.
    pub const MAX_BYTES: usize = 1_000_000;

    /// Reads a file with one game, in UTF-8, or in UTF-16 with a byte-order mark. `rules` apply
    /// unless the text names its own.
    ///
    /// # Errors
    /// With the first thing in the text that is not part of a legal game.
    pub fn read(bytes: &[u8], rules: Rules) -> Result<Self, ReadError> {
        only(games(&text(bytes)?, Some(rules)))
    }

    /// As [`Record::read`], but a link in `text` is not followed.
    pub(super) fn only_in_text(text: &str, rules: Option<Rules>) -> Result<Self, ReadError> {
        only(transcripts(text).into_iter().map(|game| judged(game, rules)).collect())
    }

    /// Reads a file with any number of games, and gives an answer for each, in its order. There is
    /// always at least one.
    ///
    /// `rules` apply to a game that names none. Without them its moves decide: it is Standard if
    /// they allow that, and a bad game is refused by the rule set that gets furthest.
    ///
    /// ```
    /// use coganh_core::game::Record;
    ///
    /// let games = Record::read_all(b"1. a1b2 a5b4\n\n1. e1d2 oops", None);
    /// assert!(matches!(games[..], [Ok(_), Err(_)]));
    /// ```
    pub fn read_all(bytes: &[u8], rules: Option<Rules>) -> Vec<Result<Self, ReadError>> {
        match text(bytes) {
            Ok(text) => games(&text, rules).into_iter().map(|(_, game)| game).collect(),
            Err(error) => vec![Err(error)],
        }
    }
}

/// A game or what is wrong with it, after the line on which it starts.
type Found = (usize, Result<Record, ReadError>);

fn judged(game: Transcript<'_>, rules: Option<Rules>) -> Found {
    (game.line.unwrap_or(1), game.record(rules))
}

/// Those of the links come first. Beside a link, words without moves are only a message.
fn games(text: &str, rules: Option<Rules>) -> Vec<Found> {
    let (links, rest) = link::find(text);
    let mut written = transcripts(&rest);
    written.retain(|game| links.is_empty() || game.has_moves());
    let linked = links.into_iter().map(|link| (1, link.and_then(link::Link::into_record)));
    linked.chain(written.into_iter().map(|game| judged(game, rules))).collect()
}

fn only(games: Vec<Found>) -> Result<Record, ReadError> {
    let mut games = games.into_iter();
    let record = games.next().ok_or(ReadError::Empty)?.1?;
    games.next().map_or(Ok(record), |(line, _)| Err(ReadError::SecondGame { line }))
}

pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    // NULs are valid UTF-8, but no text has them.
    decode(bytes).filter(|text| !text.contains('\0')).ok_or(ReadError::Encoding)
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), Rules::Standard)
    }
}
