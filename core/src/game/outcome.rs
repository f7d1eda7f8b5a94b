use serde::{Deserialize, Serialize};

use crate::rules::Side;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
pub struct Outcome {
    /// Who won; nobody in a draw.
    pub winner: Option<Side>,
    /// What ended it.
    pub ending: Ending,
}

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "app", derive(uniffi::Enum))]
#[non_exhaustive]
pub enum Ending {
    /// The loser has no piece left.
    NoPieces,
    /// The loser has pieces, but none can move.
    NoMoves,
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Timeout,
    /// The players agreed to a draw.
    Agreement,
    /// Traditional, or in a tournament: the same position came for the third time.
    Repetition,
    /// Traditional, or in a tournament: 100 plies in a row flipped nothing.
    NoFlips,
}

impl Outcome {
    pub(super) const fn win(winner: Side, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    pub(super) const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// `1-0` if Blue won, `0-1` if Red won, and `1/2-1/2` for a draw.
    pub const fn score(self) -> &'static str {
        match self.winner {
            Some(Side::Blue) => "1-0",
            Some(Side::Red) => "0-1",
            None => "1/2-1/2",
        }
    }
}
