//! Decides whether a win can be forced within so many moves, by searching every line.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Stop;
use super::canonical::Canonical;
use super::sure_win::Exact;
use crate::rules::{Move, Position, SortFew};

/// A win in so few moves is quicker to search again than to look up.
const NEAR: u8 = 2;

/// A search without an evaluation, which keeps what it has learned from one question to the next.
pub struct Prover<'a> {
    near: Exact,
    known: HashMap<(Canonical, Option<Position>), Bounds>,
    /// How many more positions it may search.
    budget: u32,
    stop: &'a Stop,
}

/// In moves of the side to move.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u8,
    enough: u8,
}

/// The search has used its budget, or was stopped.
#[derive(Debug)]
pub struct GaveUp;

impl<'a> Prover<'a> {
    /// One that may search `budget` positions.
    pub fn new(budget: u32, stop: &'a Stop) -> Self {
        Self { near: Exact::default(), known: HashMap::new(), budget, stop }
    }

    /// With a new budget, and all that it knows.
    pub(crate) fn renewed(&mut self, budget: u32) -> &mut Self {
        self.budget = budget;
        self
    }

    /// Whether the side to move can force a win with at most so many `moves`.
    ///
    /// # Errors
    /// If it has given up.
    pub fn wins(&mut self, position: &Position, moves: u8) -> Result<bool, GaveUp> {
        self.budget =
            self.budget.checked_sub(1).filter(|_| !self.stop.is_stopped()).ok_or(GaveUp)?;
        if moves <= NEAR {
            return Ok(moves > 0 && self.near.wins(position, u16::from(2 * moves - 1)));
        }
        // The symmetric form leaves out an open point.
        let key = (Canonical::of(position), position.open_point().map(|_| *position));
        let unknown = Bounds { too_few: 0, enough: u8::MAX };
        let Bounds { too_few, enough } = self.known.get(&key).copied().unwrap_or(unknown);
        if moves <= too_few || moves >= enough {
            return Ok(moves >= enough);
        }
        let mut candidates = position.legal_moves();
        candidates.sort_few(|&mv| position.after(mv).legal_move_count());
        for mv in candidates {
            if self.wins_by(position, mv, moves)? {
                self.known.insert(key, Bounds { too_few, enough: moves });
                return Ok(true);
            }
        }
        self.known.insert(key, Bounds { too_few: moves, enough });
        Ok(false)
    }

    /// Whether `mv` wins with at most so many `moves`, itself included.
    pub(crate) fn wins_by(
        &mut self,
        position: &Position,
        mv: Move,
        moves: u8,
    ) -> Result<bool, GaveUp> {
        let after = position.after(mv);
        let mut defences = after.legal_moves();
        defences.sort_few(|&reply| Reverse(room(&after.after(reply))));
        for reply in defences {
            if !self.wins(&after.after(reply), moves - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// How far the side that waits looks from being caught.
fn room(position: &Position) -> usize {
    let free = position.theirs().neighbours() & position.empty();
    2 * position.theirs().len() + free.len()
}
