//! Reads games as people paste them.

use std::borrow::Cow;
use std::str::FromStr;

use super::Record;
use super::encoding::decode;
use super::reader::transcripts;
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
        let text = text(bytes)?;
        let mut games = transcripts(&text).into_iter();
        let record = games.next().ok_or(ReadError::Empty)?.record(Some(rules))?;
        match games.next() {
            Some(second) => Err(ReadError::SecondGame { line: second.line.unwrap_or(1) }),
            None => Ok(record),
        }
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
            Ok(text) => transcripts(&text).into_iter().map(|game| game.record(rules)).collect(),
            Err(error) => vec![Err(error)],
        }
    }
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
