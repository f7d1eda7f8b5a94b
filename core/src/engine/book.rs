//! Exact values of positions, copied from the solution.

use super::canonical::Canonical;
use super::score::{Value, WIN, is_proven};
use crate::data::Pack;
use crate::rules::{Move, Position, Rules};

/// Sorted little-endian words, each a [packed](Canonical::pack) position. Its payload is the plies
/// to the end, odd for a win and even for a loss, or [`Book::DRAWN`].
#[derive(Clone, Copy, Debug)]
pub struct Book<'a>(pub &'a [[u8; 8]]);

fn entry(word: &[u8; 8]) -> (Canonical, i16) {
    Canonical::unpack(u64::from_le_bytes(*word))
}

impl Book<'_> {
    /// The payload of a position that neither side can win.
    pub const DRAWN: i16 = -1;

    /// The opening, and likely lines that are hard to win or to hold.
    pub fn shipped(rules: Rules) -> Self {
        Self(Pack::Book(rules).require().as_chunks().0)
    }

    /// Each position, with its payload.
    pub fn entries(self) -> impl Iterator<Item = (Canonical, i16)> + Clone {
        self.0.iter().map(entry)
    }

    /// The plies to the end from `position`, if it is in the book. None with an open point is.
    pub fn probe(self, position: &Position) -> Option<i16> {
        if position.open_point().is_some() {
            return None;
        }
        let found = self.0.binary_search_by_key(&Canonical::of(position), |word| entry(word).0);
        Some(entry(&self.0[found.ok()?]).1)
    }

    /// The value of `position` for the side to move.
    pub(super) fn value(self, position: &Position) -> Option<Value> {
        if position.open_point().is_some() {
            let best = |best: Value, &mv| Some(best.max(self.move_value(position, mv)?));
            return position.legal_moves().iter().try_fold(-WIN, best);
        }
        self.probe(position).map(|plies| match plies {
            Self::DRAWN => 0,
            _ if plies % 2 == 1 => WIN - Value::from(plies),
            _ => Value::from(plies) - WIN,
        })
    }

    /// What `mv` is worth to the side that plays it.
    pub(super) fn move_value(self, position: &Position, mv: Move) -> Option<Value> {
        let reply = self.value(&position.after(mv))?;
        Some(if is_proven(reply) { reply.signum() - reply } else { 0 })
    }

    /// Whether `mv` keeps the outcome, and is within `slack` plies of the best move.
    pub(super) fn is_near_best(self, position: &Position, mv: Move, slack: Value) -> bool {
        self.value(position)
            .zip(self.move_value(position, mv))
            .is_some_and(|(best, value)| best - value <= slack)
    }
}
