//! Makes a puzzle of any position, by a search of every line.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::solution::Solution;
use crate::engine::{GaveUp, Prover, Stop, awkwardness};
use crate::rules::{Move, Position, SortFew};

const MOST_MOVES: u8 = 10;
/// A solution is kept whole, so it may pass through no more positions.
const MOST_POSITIONS: usize = 1_000;
/// For each of the three searches: about a second of a computer's time.
const BUDGET: u32 = 400_000;

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum NoPuzzle {
    /// A side has already lost.
    #[error("the game is already over")]
    GameOver,
    /// The side to move can't force a win with so many moves. A longer one was not looked for.
    #[error("there is no win within {0} moves")]
    NoWin(u8),
    /// There is no wrong move.
    #[error("every move wins")]
    EveryMoveWins,
    /// It is a win, but the fastest ones pass through over 1,000 positions, or take too long to list.
    #[error("it is a win, but there are too many lines to work out")]
    TooManyLines,
}

impl Puzzle {
    /// Proves that the side to move wins within 10 moves, and that not every move does. Only the
    /// fastest moves of this puzzle have a [grade](Self::grade). There is no answer if it was stopped.
    ///
    /// ```
    /// use coganh_core::engine::Stop;
    /// use coganh_core::learn::puzzle::Puzzle;
    ///
    /// let [_, known, _] = Puzzle::daily("2027-01-01".parse()?);
    /// let made = Puzzle::prove(known.position(), &Stop::default()).ok_or("stopped")??;
    /// assert_eq!((made.moves(), made.solutions()), (known.moves(), known.solutions()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prove(position: Position, stop: &Stop) -> Option<Result<Self, NoPuzzle>> {
        let puzzle = |solution: Solution| solution.puzzle(position).expect("its moves are legal");
        let proven = Solution::prove(&position, stop).map(puzzle);
        (!stop.is_stopped()).then_some(proven)
    }
}

impl Solution {
    /// About as much work as so many nodes of the engine.
    #[cfg(feature = "screens")]
    pub(crate) const NODES: u64 = 10 * BUDGET as u64;

    /// As [`Puzzle::prove`]. It means nothing after a stop.
    pub(crate) fn prove(position: &Position, stop: &Stop) -> Result<Self, NoPuzzle> {
        if position.is_lost() || position.theirs().is_empty() {
            return Err(NoPuzzle::GameOver);
        }
        let mut prover = Prover::new(BUDGET, stop);
        let moves = fewest_moves(position, &mut prover).map_err(NoPuzzle::NoWin)?;
        if every_move_wins(position, prover.renewed(BUDGET)).unwrap_or(false) {
            return Err(NoPuzzle::EveryMoveWins);
        }
        let mut room = MOST_POSITIONS;
        Self::fastest(position, moves, prover.renewed(BUDGET), &mut room)
            .map_err(|GaveUp| NoPuzzle::TooManyLines)
    }

    /// That of a win which is known to take just so many `moves`.
    #[cfg(feature = "screens")]
    pub(crate) fn of_win(position: &Position, moves: u8) -> Option<Self> {
        let (stop, mut room) = (Stop::default(), usize::MAX);
        Self::fastest(position, moves, &mut Prover::new(BUDGET, &stop), &mut room).ok()
    }

    /// Every fastest way to a win that takes just so many `moves`, against the longest defence.
    fn fastest(
        position: &Position,
        moves: u8,
        prover: &mut Prover<'_>,
        room: &mut usize,
    ) -> Result<Self, GaveUp> {
        *room = room.checked_sub(1).ok_or(GaveUp)?;
        let mut answers = Vec::new();
        for mv in position.legal_moves() {
            if prover.wins_by(position, mv, moves)? {
                let (after, mut defence) = (position.after(mv), None);
                if let Some(reply) = longest_defence(&after, moves - 1, prover)? {
                    let rest = Self::fastest(&after.after(reply), moves - 1, prover, room)?;
                    defence = Some((reply, rest));
                }
                answers.push((mv, defence));
            }
        }
        Ok(Self(answers))
    }
}

/// How many moves the win takes, or else how many are known to be too few.
fn fewest_moves(position: &Position, prover: &mut Prover<'_>) -> Result<u8, u8> {
    for moves in 1..=MOST_MOVES {
        if prover.wins(position, moves).map_err(|GaveUp| moves - 1)? {
            return Ok(moves);
        }
    }
    Err(MOST_MOVES)
}

fn every_move_wins(position: &Position, prover: &mut Prover<'_>) -> Result<bool, GaveUp> {
    let mut open = position.legal_moves().to_vec();
    for moves in 1..=MOST_MOVES {
        for mv in std::mem::take(&mut open) {
            if prover.wins(&position.after(mv), moves - 1)? {
                return Ok(false);
            } else if !prover.wins_by(position, mv, moves)? {
                if moves == MOST_MOVES {
                    return Ok(false);
                }
                open.push(mv);
            }
        }
    }
    Ok(true)
}

/// A reply after which the winner needs all the `moves` that are left: the top level's, near the end.
fn longest_defence(
    position: &Position,
    moves: u8,
    prover: &mut Prover<'_>,
) -> Result<Option<Move>, GaveUp> {
    let mut replies = position.legal_moves().to_vec();
    replies.sort_few(|&reply| (awkwardness(&position.after(reply)), reply));
    for reply in replies.into_iter().rev() {
        if !prover.wins(&position.after(reply), moves - 1)? {
            return Ok(Some(reply));
        }
    }
    Ok(None)
}
