//! Puzzles: win in so many moves.
//!
//! Each one that ships carries what the game's solution says of every move that can come up in it.
//! [`Puzzle::prove`] makes one of any position. Nothing is guessed.
//!
//! ```
//! use coganh_core::learn::puzzle::{Grade, Puzzle};
//!
//! let [_easy, medium, _hard] = Puzzle::daily("2027-01-01".parse()?);
//! let mv = medium.solutions()[0];
//! assert_eq!(medium.grade(mv), Some(Grade::Fastest));
//! let (_reply, rest) = medium.defence(mv).ok_or("that move has won")?;
//! assert_eq!(rest.moves(), medium.moves() - 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collection;
mod make;
mod solution;
mod theme;
#[cfg(feature = "screens")]
mod topic;

pub use make::NoPuzzle;
#[cfg(feature = "screens")]
pub(crate) use solution::Solution;
pub use theme::Theme;
#[cfg(feature = "screens")]
pub(crate) use topic::Topic;

use crate::rules::{Move, Position, SortFew};

/// A position that the side to move wins by force. What is left of it after a right move and the
/// reply is a puzzle too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    answers: Vec<Answer>,
}

/// What a move leads to, with best play from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// No move wins sooner.
    Fastest,
    /// It wins too, in more moves.
    Slower,
    /// Neither side can force a win after it.
    Draws,
    /// The opponent can force a win after it.
    Loses,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Answer {
    mv: Move,
    grade: Grade,
    defence: Option<(Move, Puzzle)>,
}

impl Puzzle {
    /// The position to solve.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// How many moves of its own the side to move needs to win.
    pub fn moves(&self) -> usize {
        self.main_line().count()
    }

    /// Every first move that wins that fast, in the order of their names.
    pub fn solutions(&self) -> Vec<Move> {
        let mut solutions: Vec<_> = self.fastest().map(|answer| answer.mv).collect();
        solutions.sort_few(Move::to_string);
        solutions
    }

    /// What `mv` leads to, if it is legal. A puzzle that was [proved](Self::prove) knows only its
    /// solutions.
    pub fn grade(&self, mv: Move) -> Option<Grade> {
        Some(self.answer(mv)?.grade)
    }

    /// The reply to one of the [solutions](Self::solutions) that holds out longest, and what is
    /// left to solve after it. There is none if `mv` ends the game, or is not a solution.
    pub fn defence(&self, mv: Move) -> Option<(Move, &Self)> {
        self.answer(mv)?.defence.as_ref().map(|(reply, rest)| (*reply, rest))
    }

    fn answer(&self, mv: Move) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.mv == mv)
    }

    fn fastest(&self) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(|answer| answer.grade == Grade::Fastest)
    }

    /// One way to the win: each position of the winner's, and the move made there.
    fn main_line(&self) -> impl Iterator<Item = (Position, &Answer)> {
        let mut rest = Some(self);
        std::iter::from_fn(move || {
            let (position, answer) = (rest?.position, rest?.fastest().next()?);
            rest = answer.defence.as_ref().map(|(_, rest)| rest);
            Some((position, answer))
        })
    }
}
