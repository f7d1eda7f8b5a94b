//! How the player does with the puzzles of one topic.

use serde::{Deserialize, Serialize};

/// Only so many of the latest puzzles count, so that progress shows.
const COUNTED: usize = 20;
/// Fewer say too little.
const ENOUGH: usize = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Strength {
    /// As in practice.
    pub(super) step: u8,
    pub(super) round: u32,
    /// How many puzzles have been scored, wherever they were set.
    tries: u32,
    /// Whether each of the latest was solved at the first try, oldest first.
    latest: Vec<bool>,
}

/// Weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Weak,
    Untried,
    Fair,
    Strong,
}

impl Strength {
    pub(super) fn count(&mut self, is_solved: bool) {
        self.tries = self.tries.saturating_add(1);
        self.latest.push(is_solved);
        self.latest.drain(..self.latest.len().saturating_sub(COUNTED));
    }

    /// How many of the latest were solved, and of how many.
    pub(crate) fn tally(&self) -> [usize; 2] {
        [self.latest.iter().filter(|&&is_solved| is_solved).count(), self.latest.len()]
    }

    pub(crate) fn rank(&self) -> Rank {
        match self.tally() {
            [_, ..ENOUGH] => Rank::Untried,
            [solved, all] if 2 * solved < all => Rank::Weak,
            [solved, all] if 4 * solved < 3 * all => Rank::Fair,
            _ => Rank::Strong,
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        if other.tries > self.tries {
            *self = other;
        }
    }
}
