//! The right moves of a puzzle, apart from its positions.

use serde::{Deserialize, Serialize};

use super::{Answer, Grade, Puzzle};
use crate::rules::{Move, Position};

/// Each right move, with the reply and the right moves after that, unless it is the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solution(pub(super) Vec<(Move, Option<(Move, Solution)>)>);

impl Solution {
    /// A first move, and then each reply with the move after it.
    #[cfg(feature = "screens")]
    pub(crate) fn line(first: Move, rest: &[Move]) -> Self {
        let defence = match rest {
            [reply, next, rest @ ..] => Some((*reply, Self::line(*next, rest))),
            _ => None,
        };
        Self(vec![(first, defence)])
    }

    /// The puzzle in which these moves are right, if they are legal from `position`.
    pub(crate) fn puzzle(&self, position: Position) -> Option<Puzzle> {
        let mut answers = Vec::new();
        for (mv, defence) in &self.0 {
            let after = position.play(*mv).ok()?;
            let defence = match defence {
                Some((reply, rest)) => Some((*reply, rest.puzzle(after.play(*reply).ok()?)?)),
                None => None,
            };
            answers.push(Answer { mv: *mv, grade: Grade::Fastest, defence });
        }
        (!answers.is_empty()).then_some(Puzzle { position, answers })
    }
}
