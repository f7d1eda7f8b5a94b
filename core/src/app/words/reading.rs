//! Why a text is not a game, in words.

use super::language::Language;
use crate::game::ReadError;

impl Language {
    pub(crate) fn unreadable(self, error: &ReadError) -> String {
        match error {
            ReadError::TooLarge => t!(self, "read-too-large"),
            ReadError::Encoding => t!(self, "read-encoding"),
            ReadError::Empty => t!(self, "read-empty"),
            ReadError::Unclosed { line, bracket } => {
                t!(self, "read-unclosed", line = *line, bracket = bracket.to_string())
            }
            ReadError::NotAMove { line, text } => {
                t!(self, "read-not-a-move", line = *line, text = text)
            }
            ReadError::MoveInProse { line, text } => {
                t!(self, "read-move-in-prose", line = *line, text = text)
            }
            ReadError::Illegal { number, side, text, reason } => {
                let (side, reason) = (self.side(*side), self.illegal(reason));
                t!(
                    self,
                    "read-illegal",
                    number = *number,
                    side = side,
                    text = text,
                    reason = reason
                )
            }
            ReadError::SecondGame { line } => t!(self, "read-past-end", line = *line),
            ReadError::Unclear { line, text } => {
                t!(self, "read-unclear", line = *line, text = text)
            }
            ReadError::Contradiction { line } => t!(self, "read-contradiction", line = *line),
            ReadError::Rules(_) => t!(self, "read-rules"),
            ReadError::BarePosition { line } => t!(self, "read-bare-position", line = *line),
            ReadError::Position(_) => t!(self, "read-position"),
            ReadError::NotAResult { text } => t!(self, "read-not-a-result", text = text),
            ReadError::LinkCutShort => t!(self, "read-link-cut-short"),
            ReadError::LinkDamaged => t!(self, "read-link-damaged"),
            ReadError::LinkTooNew => t!(self, "read-link-too-new"),
            ReadError::WrongResult { .. } => t!(self, "read-wrong-result"),
        }
    }
}
