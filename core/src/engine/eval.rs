//! Static evaluation.

use super::canonical::Canonical;
use super::network::Network;
use super::score::Value;
use crate::rules::{Points, Position, Rules};

/// A way to evaluate a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eval {
    /// Counts the pieces, as a beginner does.
    Material,
    /// Also values room to move and the points with diagonals.
    Positional,
    /// Asks the network, whose values hold what lies beyond a search's horizon.
    Network,
}

const PIECE: Value = 50;
const FREE_POINT: Value = 12;
const STRONG_POINT: Value = 8;
/// The inner points with eight lines: b2, d2, c3, b4 and d4.
const STRONG_POINTS: Points = Points::from_bits(0b00000_01010_00100_01010_00000);
/// 512 kB.
const MAX_CACHE_SLOTS: u64 = 1 << 16;

/// How many more of `points` the side to move holds than the other.
#[inline]
fn difference(position: &Position, points: impl Fn(Points) -> Points) -> Value {
    points(position.ours()).len() as Value - points(position.theirs()).len() as Value
}

#[inline]
fn material(position: &Position) -> Value {
    PIECE * difference(position, |pieces| pieces)
}

#[inline]
fn positional(position: &Position) -> Value {
    material(position)
        + FREE_POINT * difference(position, |pieces| pieces.neighbours() & position.empty())
        + STRONG_POINT * difference(position, |pieces| pieces & STRONG_POINTS)
}

/// An [`Eval`], ready for one search.
pub(super) enum Evaluator {
    Material,
    Positional,
    Network(CachedNetwork),
}

impl Evaluator {
    /// For a search of about `nodes` positions.
    pub(super) fn new(eval: Eval, rules: Rules, nodes: u64) -> Self {
        match eval {
            Eval::Material => Self::Material,
            Eval::Positional => Self::Positional,
            Eval::Network => {
                let slots = (nodes / 2).clamp(64, MAX_CACHE_SLOTS).next_power_of_two();
                let network = Network::shipped(rules);
                Self::Network(CachedNetwork { network, cache: vec![0; slots as usize] })
            }
        }
    }

    pub(super) fn eval(&self) -> Eval {
        match self {
            Self::Material => Eval::Material,
            Self::Positional => Eval::Positional,
            Self::Network(_) => Eval::Network,
        }
    }

    /// The value for the side to move.
    #[inline]
    pub(super) fn evaluate(&mut self, position: &Position) -> Value {
        match self {
            Self::Material => material(position),
            Self::Positional => positional(position),
            Self::Network(network) => network.evaluate(position),
        }
    }
}

/// The network, with a cache of its values.
pub(super) struct CachedNetwork {
    network: &'static Network,
    cache: Vec<u64>,
}

impl CachedNetwork {
    fn evaluate(&mut self, position: &Position) -> Value {
        let form = Canonical::of(position);
        let slot = form.hashed() as usize & (self.cache.len() - 1);
        let (cached, value) = Canonical::unpack(self.cache[slot]);
        if cached == form {
            return value.into();
        }
        let value = self.network.value(form);
        self.cache[slot] = form.pack(value as i16);
        value
    }
}
