//! A place in a study, with the game that leads there. A step takes the same time at any depth.

use std::iter;

use super::tree::{Node, Study};
use crate::game::Game;
use crate::rules::{IllegalMove, Move};

pub(crate) struct Cursor {
    game: Game,
    node: Node,
    /// The place before each move of the game.
    earlier: Vec<Node>,
    /// The indices of the moves that start a variation.
    departures: Vec<usize>,
}

impl Cursor {
    /// At `node`, or at the start if the study has no such place.
    pub(crate) fn at(study: &Study, node: Node) -> Self {
        let (game, (earlier, departures)) =
            (Game::from_position(study.start()), Default::default());
        let mut cursor = Self { game, node: Node::START, earlier, departures };
        let way_back = iter::successors(study.origin(node), |&(node, _)| study.origin(node));
        for (_, mv) in Vec::from_iter(way_back).into_iter().rev() {
            if cursor.forward(study, mv).is_err() {
                break;
            }
        }
        cursor
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn node(&self) -> Node {
        self.node
    }

    /// How many moves lead here.
    pub(crate) fn ply(&self) -> usize {
        self.earlier.len()
    }

    /// The moves on the way here that start a variation, first to last.
    pub(crate) fn departures(&self) -> impl DoubleEndedIterator<Item = (Node, Move)> {
        self.departures.iter().map(|&ply| (self.earlier[ply], self.game.moves()[ply]))
    }

    /// Whether the move at index `ply` of this [line](Self::line) is part of the main line.
    pub(crate) fn is_main(&self, ply: usize) -> bool {
        self.departures.first().is_none_or(|&first| ply < first)
    }

    /// The moves from index `ply` up to here and then on along the line, each after its place.
    pub(crate) fn line(&self, study: &Study, ply: usize) -> impl Iterator<Item = (Node, Move)> {
        let past =
            self.earlier[ply..].iter().copied().zip(self.game.moves()[ply..].iter().copied());
        let first = |node| Some((node, *study.moves(node).first()?));
        past.chain(iter::successors(first(self.node), move |&(node, mv)| first(node.after(mv))))
    }

    pub(crate) fn forward(&mut self, study: &Study, mv: Move) -> Result<(), IllegalMove> {
        self.game.play(mv)?;
        if study.moves(self.node).first().is_some_and(|&first| first != mv) {
            self.departures.push(self.ply());
        }
        self.earlier.push(self.node);
        self.node = self.node.after(mv);
        Ok(())
    }

    /// Gives the move that it takes back.
    pub(crate) fn back(&mut self) -> Option<Move> {
        self.node = self.earlier.pop()?;
        self.departures.pop_if(|ply| *ply == self.earlier.len());
        self.game.undo()
    }

    /// Goes along the [line](Self::line) to the place after so many moves, or to its end.
    pub(crate) fn go_to(&mut self, study: &Study, ply: usize) {
        while self.ply() > ply {
            self.back();
        }
        while self.ply() < ply
            && let Some(&mv) = study.moves(self.node).first()
            && self.forward(study, mv).is_ok()
        {}
    }

    /// Goes back to where the line has left the main one.
    pub(crate) fn leave_variations(&mut self, study: &Study) {
        self.go_to(study, self.departures.first().copied().unwrap_or(self.ply()));
    }
}
