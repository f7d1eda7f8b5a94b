use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::Score;
use crate::game::Game;

/// What a move is worth to the side that plays it. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Worth {
    /// It is proven to lose within this many plies, itself included.
    Loses(u32),
    /// Nothing is proven, and the expected result is this many thousandths. A draw counts 500.
    Chance(u16),
    /// It is proven to win within this many plies, itself included.
    Wins(u32),
}

impl Worth {
    pub(super) const DRAW: Self = Self::Chance(500);

    /// The expected result in thousandths.
    pub(super) const fn permille(self) -> u16 {
        match self {
            Self::Loses(_) => 0,
            Self::Chance(permille) => permille,
            Self::Wins(_) => 1000,
        }
    }

    pub(super) const fn is_proven(self) -> bool {
        !matches!(self, Self::Chance(_))
    }

    /// The worth of the move before, if this is the best answer to it.
    pub(super) const fn one_ply_earlier(self) -> Self {
        match self {
            Self::Loses(plies) => Self::Wins(plies + 1),
            Self::Chance(permille) => Self::Chance(1000 - permille),
            Self::Wins(plies) => Self::Loses(plies + 1),
        }
    }

    /// The `score` of a move at the end of `game`. A search knows nothing of the past, so its proof
    /// counts only if no rule can draw the game first.
    pub(crate) fn in_game(score: Score, game: &Game) -> Self {
        let is_in_time = |plies: u32| plies as usize <= game.plies_safe_from_draw();
        match (score.plies_to_win(), score.plies_to_loss()) {
            (Some(plies), _) if is_in_time(plies) => Self::Wins(plies),
            (_, Some(plies)) if is_in_time(plies) => Self::Loses(plies),
            _ => Self::Chance(score.expected_permille().clamp(1, 999)),
        }
    }

    fn rank(self) -> (u16, i64) {
        match self {
            Self::Loses(plies) => (0, plies.into()),
            Self::Chance(permille) => (1, permille.into()),
            Self::Wins(plies) => (2, -i64::from(plies)),
        }
    }
}

impl Ord for Worth {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Worth {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Worth {
    /// `wins in 3` or `loses in 2`, which count the winner's moves, or `62%`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Loses(plies) => format!("loses in {}", plies.div_ceil(2)),
            Self::Chance(permille) => format!("{}%", permille / 10),
            Self::Wins(plies) => format!("wins in {}", plies.div_ceil(2)),
        })
    }
}
