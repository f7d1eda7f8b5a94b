//! What the analysis board shows of a position: each move's value, and the best line.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Hint, Solved, Worth};
use crate::engine::{Score, Stop, analyse, best_among, book_score};
use crate::game::Game;
use crate::rules::{Move, Position, SortFew};

const LINE_PLIES: usize = 8;
/// Each later ply of the line gets this part of the nodes.
const LINE_SHARE: u64 = 30;

/// A position to appraise. It leaves out the game's past, so that asking costs the same at any depth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub(crate) from: Game,
    /// The moves that the past makes a draw.
    drawing: Vec<Move>,
    pub(crate) nodes: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    /// Best first.
    ranking: Vec<(Move, Score)>,
    /// The moves that are proven to draw.
    drawing: Vec<Move>,
    pub(crate) line: Vec<Move>,
}

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    /// A win or a loss may come sooner.
    Proven(Solved),
    /// The expected result in thousandths.
    Estimated(u16),
}

impl Question {
    /// About the end of `game`.
    pub(crate) fn new(game: &Game, nodes: u64) -> Self {
        let drawing = game.position().legal_moves().into_iter().filter(|&mv| game.is_drawn_by(mv));
        Self { from: Game::from_position(game.position()), drawing: drawing.collect(), nodes }
    }

    /// There is no answer if it was stopped.
    pub(crate) fn answer(&self, stop: &Stop) -> Option<Appraisal> {
        let position = self.from.position();
        let (mut ranking, mut drawing) = (analyse(&position, self.nodes, stop)?, Vec::new());
        for (mv, score) in &mut ranking {
            if self.drawing.contains(mv) || book_score(&position, *mv) == Some(Score::DRAW) {
                *score = Score::DRAW;
                drawing.push(*mv);
            }
        }
        ranking.sort_few(|&(_, score)| Reverse(score));
        let line = self.line(position, ranking.first()?.0, stop);
        Some(Appraisal { ranking, drawing, line })
    }

    fn line(&self, mut position: Position, best: Move, stop: &Stop) -> Vec<Move> {
        let mut line = vec![best];
        while line.len() < LINE_PLIES && !self.drawing.contains(&best) {
            position = position.after(line[line.len() - 1]);
            match best_among(&position, &position.legal_moves(), self.nodes / LINE_SHARE, stop) {
                Some((mv, _)) => line.push(mv),
                None => break,
            }
        }
        line
    }
}

/// `game` is the one that was asked about.
impl Appraisal {
    pub(crate) fn hint(&self, game: &Game) -> Option<Hint> {
        Hint::best_of(&game.position(), &self.ranking).map(|hint| hint.in_game(game))
    }

    /// Best first.
    pub(crate) fn values(&self, game: &Game) -> impl Iterator<Item = (Move, Value)> {
        self.ranking.iter().map(|&(mv, score)| {
            let value = match Worth::in_game(score, game) {
                _ if self.drawing.contains(&mv) => Value::Proven(Solved::Draw),
                Worth::Wins(plies) => Value::Proven(Solved::Win(plies)),
                Worth::Loses(plies) => Value::Proven(Solved::Loss(plies)),
                Worth::Chance(permille) => Value::Estimated(permille),
            };
            (mv, value)
        })
    }
}
