//! Iterative-deepening alpha-beta.

mod blend;
mod negamax;
mod ordering;
mod root;
mod transposition;

use ordering::History;
pub(super) use root::{MultiPv, RootMove};
use transposition::TranspositionTable;

use super::blind_spots::BlindSpots;
use super::eval::{Eval, Evaluator};
use super::key::Key;
use super::score::{KNOWN_WIN, Value, WIN};
use super::{Score, Stop};
use crate::rules::{Move, Position, Rules};

/// No line is followed further than this.
const MAX_PLY: usize = 120;
/// From this estimate on, a longer search hardly ever changes the outcome.
const DECISIVE: Value = KNOWN_WIN * 4 / 5;

/// When a search ends, unless it is stopped first. The first ply is always searched in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    nodes: u64,
    /// What `nodes` falls to while the outcome looks certain.
    nodes_when_decided: u64,
    depth: u32,
    pub(super) may_use_book: bool,
}

impl Limits {
    /// Until it is stopped, or has proved the outcome.
    pub const NONE: Self =
        Self { nodes: u64::MAX, nodes_when_decided: u64::MAX, depth: 100, may_use_book: false };

    /// Also ends after this many positions.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }

    /// Also ends after this many plies. Forced replies are followed beyond them.
    #[must_use]
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: self.depth.min(depth.max(1)), ..self }
    }

    /// Also ends at once where the level has a book, and knows a sure win or the best move.
    #[must_use]
    pub fn book(self) -> Self {
        Self { may_use_book: true, ..self }
    }

    /// Also ends after this many positions if the outcome looks certain.
    #[must_use]
    pub(super) fn when_decided(self, nodes: u64) -> Self {
        Self { nodes_when_decided: nodes, ..self }
    }

    /// How many positions a search may visit while its best move is worth `value`.
    fn nodes_at(self, value: Value) -> u64 {
        if value.abs() < DECISIVE { self.nodes } else { self.nodes.min(self.nodes_when_decided) }
    }
}

/// What a search has found so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The move to play.
    pub best: Move,
    /// What it is worth.
    pub score: Score,
    /// The last depth that was finished, in plies.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
}

/// The nodes are spent, or the flag is raised.
struct Aborted;

/// One search, with all that it learns on the way.
pub(super) struct Search<'a> {
    evaluator: Evaluator,
    blind_spots: BlindSpots,
    limits: Limits,
    stop: &'a Stop,
    table: TranspositionTable,
    history: History,
    /// The positions from the root to the node in hand.
    path: [Key; MAX_PLY],
    nodes: u64,
    /// Where `nodes` aborts the iteration in hand.
    node_limit: u64,
    /// Whether lines that look decided or hopeless are reduced. That can hide a fast win.
    may_reduce: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        eval: Eval,
        rules: Rules,
        blind_spots: BlindSpots,
        limits: Limits,
        stop: &'a Stop,
    ) -> Self {
        // A ply multiplies the positions worth keeping by about three.
        let size = limits.nodes.min(3_u64.saturating_pow(limits.depth + 3));
        let (table, evaluator) = (TranspositionTable::new(size), Evaluator::new(eval, rules, size));
        let (history, path) = (History::default(), [Key(0); MAX_PLY]);
        Self {
            evaluator,
            blind_spots,
            limits,
            stop,
            table,
            history,
            path,
            nodes: 0,
            node_limit: u64::MAX,
            may_reduce: eval == Eval::Network,
        }
    }

    /// The value of `position` for its side to move once the forced replies are played out.
    pub(super) fn quiesce(&mut self, position: &Position) -> Value {
        self.negamax(position, 0, 0, -WIN, WIN).unwrap_or_default()
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Aborted> {
        if self.nodes >= self.node_limit || self.stop.is_stopped() {
            return Err(Aborted);
        }
        self.nodes += 1;
        Ok(())
    }
}
