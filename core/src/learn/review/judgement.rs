//! What a review finds.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Verdict, Worth};
use crate::rules::{Move, Side};

/// From this expected result, in thousandths, a side is taken to be winning.
const WINNING: u16 = 750;
/// A longer search seldom finds an error in a move that seems to cost less than this,
const SUSPECT: u16 = 50;
/// and seldom changes the outcome outside these expected results.
const UNCLEAR: Range<u16> = 120..880;

/// One move of a game, beside the best there was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// Who moved.
    pub side: Side,
    /// The move that was played.
    pub mv: Move,
    /// What it was worth.
    pub worth: Worth,
    /// The best move found, which may be the same.
    pub best: Move,
    /// What that was worth.
    pub best_worth: Worth,
}

impl Judgement {
    /// How the move compares with the best.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.worth, self.best_worth)
    }

    /// How many thousandths of the expected result the move gave away.
    pub(crate) fn cost(&self) -> u16 {
        self.best_worth.permille() - self.worth.permille()
    }

    /// Whether a longer search may well give another verdict.
    pub(super) fn is_in_doubt(&self) -> bool {
        let is_unclear = |worth: Worth| UNCLEAR.contains(&worth.permille());
        self.cost() >= SUSPECT && (is_unclear(self.worth) || is_unclear(self.best_worth))
    }

    /// Whether `other`, from the same position, is no error and wins back most of the cost.
    #[cfg(feature = "screens")]
    pub(crate) fn is_mended_by(&self, other: &Self) -> bool {
        !other.verdict().is_error()
            && other.worth.permille() > self.worth.permille() + self.cost() / 2
    }

    fn for_blue(&self, worth: Worth) -> u16 {
        if self.side == Side::Blue { worth.permille() } else { 1000 - worth.permille() }
    }
}

/// A game, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub(super) plies: Vec<Judgement>,
}

impl Review {
    /// A judgement for each move, in the order of play.
    pub fn plies(&self) -> &[Judgement] {
        &self.plies
    }

    /// Blue's expected result in thousandths, at the start and then after each move. It is empty
    /// for a game without moves.
    pub fn chart(&self) -> Vec<u16> {
        let start = self.plies.first().map(|ply| ply.for_blue(ply.best_worth));
        start.into_iter().chain(self.plies.iter().map(|ply| ply.for_blue(ply.worth))).collect()
    }

    /// The index of the move that decided the game: the last error of the side that ends up
    /// losing, or in an open game the costliest error. There is none without an error.
    pub fn turning_point(&self) -> Option<usize> {
        let last = self.plies.last()?;
        let errors = self.plies.iter().enumerate().filter(|(_, ply)| ply.verdict().is_error());
        let loser = match last.worth.permille() {
            WINNING.. => Some(!last.side),
            permille if permille <= 1000 - WINNING => Some(last.side),
            _ => None,
        };
        let decisive = errors.clone().rfind(|(_, ply)| Some(ply.side) == loser);
        decisive.or_else(|| errors.max_by_key(|(_, ply)| ply.cost())).map(|(index, _)| index)
    }
}
