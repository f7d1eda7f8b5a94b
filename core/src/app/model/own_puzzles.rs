//! The puzzles that the player has made.

use serde::{Deserialize, Serialize};

use crate::app::store::{Document, Migration};
use crate::game::Game;
use crate::learn::puzzle::{Puzzle, Solution};
use crate::rules::Position;

#[derive(Clone, Serialize, Deserialize)]
struct OwnPuzzle {
    /// Without moves.
    start: Game,
    solution: Solution,
}

/// Newest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct OwnPuzzles(Vec<OwnPuzzle>);

impl Document for OwnPuzzles {
    const MIGRATIONS: &[Migration] = &[];
}

impl OwnPuzzles {
    pub(crate) const MOST: usize = 100;

    pub(crate) fn all(&self) -> impl Iterator<Item = Puzzle> {
        self.0.iter().filter_map(|own| own.solution.puzzle(own.start.position()))
    }

    pub(crate) fn get(&self, position: Position) -> Option<Puzzle> {
        self.0.iter().find(|own| own.start.position() == position)?.solution.puzzle(position)
    }

    /// Tells whether there was room.
    pub(crate) fn keep(&mut self, position: Position, solution: Solution) -> bool {
        self.remove(position);
        let has_room = self.0.len() < Self::MOST;
        if has_room {
            self.0.insert(0, OwnPuzzle { start: Game::from_position(position), solution });
        }
        has_room
    }

    pub(crate) fn remove(&mut self, position: Position) {
        self.0.retain(|own| own.start.position() != position);
    }

    /// Tells how many found no room.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        let mut left_out = 0;
        for OwnPuzzle { start, solution } in other.0.into_iter().rev() {
            if self.get(start.position()).is_none() {
                left_out += usize::from(!self.keep(start.position(), solution));
            }
        }
        left_out
    }
}
