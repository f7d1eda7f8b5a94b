use std::fmt;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// A score inside the search, where it is added to and compared in every node.
pub(super) type Value = i32;

/// The value of having won. Each ply before the win takes one off.
pub(super) const WIN: Value = 30_000;
/// No estimate is larger than this, and every proven win is.
pub(super) const MAX_EVAL: Value = 20_000;

/// The estimate of a win that is beyond doubt, but far off.
pub const KNOWN_WIN: Value = 1_000;

pub(super) const fn is_proven(value: Value) -> bool {
    value.abs() > MAX_EVAL
}

/// The value of a move for the side that plays it. Greater is better: a fast win, a slow win, the
/// estimates, a slow loss, a fast loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Score(pub(super) Value);

/// The expected result in thousandths, at estimates of 0, `STEP`, 2 × `STEP` and so on.
const EXPECTED: [Value; 9] = [500, 605, 710, 815, 910, 970, 988, 995, 999];
const STEP: Value = KNOWN_WIN / 4;

impl Score {
    pub(crate) const DRAW: Self = Self(0);

    /// If the search has proved a win: in at most how many plies, the move itself included.
    pub const fn plies_to_win(self) -> Option<u32> {
        if self.0 > MAX_EVAL { Some((WIN - self.0).unsigned_abs()) } else { None }
    }

    /// If the search has proved a loss: in at most how many plies, the move itself included.
    pub const fn plies_to_loss(self) -> Option<u32> {
        Self(-self.0).plies_to_win()
    }

    /// The expected result in thousandths, where a draw counts 500. Only a proven loss gives 0,
    /// and only a proven win 1000. Above 750 a win is likelier than not, and below 250 a loss.
    pub fn expected_permille(self) -> u16 {
        let size = self.0.abs();
        let ahead = match EXPECTED.get((size / STEP) as usize..) {
            _ if is_proven(size) => 1000,
            Some([low, high, ..]) => low + (high - low) * (size % STEP) / STEP,
            _ => 999,
        };
        (if self.0 < 0 { 1000 - ahead } else { ahead }) as u16
    }

    /// The score on the scale of chess programs, where 1,000 is a sure win; none if it is proven.
    pub const fn estimate(self) -> Option<i32> {
        if is_proven(self.0) { None } else { Some(self.0) }
    }
}

impl Neg for Score {
    type Output = Self;

    /// The same score as the opponent sees it.
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    /// `win in 5`, `loss in 2` or `62%`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.plies_to_win(), self.plies_to_loss()) {
            (Some(plies), _) => write!(f, "win in {plies}"),
            (_, Some(plies)) => write!(f, "loss in {plies}"),
            _ => write!(f, "{}%", self.expected_permille() / 10),
        }
    }
}
