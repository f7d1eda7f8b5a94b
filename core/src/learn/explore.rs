//! The opening, as the solution has it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::engine::{Score, book_score};
use crate::rules::{Move, Position, SortFew};

/// What a move leads to with best play, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solved {
    /// It wins in this many plies, itself included.
    Win(u32),
    /// Neither side can force a win after it.
    Draw,
    /// It loses in this many plies, itself included.
    Loss(u32),
}

impl Solved {
    fn of(exact: Score) -> Self {
        let end = exact.plies_to_win().map(Self::Win).or(exact.plies_to_loss().map(Self::Loss));
        end.unwrap_or(Self::Draw)
    }
}

/// Every legal move with its exact value, best first, if all are known. They are for the first five
/// plies of a game. The Traditional values leave out the draws by repetition and by 100 quiet plies.
///
/// ```
/// use coganh_core::learn::{Solved, explore};
/// use coganh_core::rules::{Position, Rules};
///
/// let moves = explore(&Position::start(Rules::Standard)).ok_or("not known")?;
/// assert_eq!(moves[0], ("c2c3".parse()?, Solved::Win(79)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explore(position: &Position) -> Option<Vec<(Move, Solved)>> {
    let scored = position.legal_moves().into_iter().map(|mv| Some((mv, book_score(position, mv)?)));
    let mut scored: Vec<_> = scored.collect::<Option<_>>()?;
    scored.sort_few(|&(mv, score)| (Reverse(score), mv.to_string()));
    Some(scored.into_iter().map(|(mv, score)| (mv, Solved::of(score))).collect())
}
