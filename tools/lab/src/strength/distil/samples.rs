//! Positions to learn from: those that a search would ask about in games.
//!
//! A search sees through the network's mistakes near the end, and hardly ever through those far
//! from it. So the games linger among *long* positions, and few others are kept.

use arrayvec::ArrayVec;
use coganh_core::engine::lab::{Book, Canonical, KNOWN_WIN, MAX_MOVES, Network};
use coganh_core::rules::{Points, Position, Rules, Side};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::random::seeded;

/// A position is long if it is drawn, or the end is at least this many plies away.
pub(super) const LONG: u16 = 68;
/// One in this many of the other positions is kept.
const SHORT_KEPT: u32 = 8;
/// How many positions one stream of random numbers gathers.
const STREAM: usize = 1 << 13;
const MAX_PLIES: usize = 100;
/// Nearly all that comes this early has come before.
const OPENING_PLIES: usize = 6;
/// Forced gánh can go round in a circle.
const MAX_EXCHANGE_PLIES: u32 = 12;
/// How far a game's players misjudge each move: from masters to beginners.
const NOISES: [i32; 4] = [30, 100, 300, 700];
const WIN: i32 = 2 * KNOWN_WIN;

/// One position in 16 is never learnt from, and is kept for measuring.
pub(in crate::strength) fn is_held_out(form: Canonical) -> bool {
    form.hashed() >> 60 == 0
}

type Children = ArrayVec<Position, MAX_MOVES>;
/// Tells whether a position is long.
type IsLong<'a> = &'a (dyn Fn(&Position) -> bool + Sync);

struct Sampler<'a> {
    rules: Rules,
    network: &'a Network,
    is_long: IsLong<'a>,
    random: ChaCha8Rng,
    found: Vec<Canonical>,
}

impl Sampler<'_> {
    /// The usual start, or now and then pieces strewn anyhow, as in the board editor.
    fn start(&mut self) -> Position {
        if self.random.random_ratio(5, 6) {
            return Position::start(self.rules);
        }
        let mut points: Vec<_> = Points::ALL.into_iter().collect();
        points.shuffle(&mut self.random);
        let sides = points[..Position::PIECES].split_at(self.random.random_range(6..=10));
        let [blue, red] = <[_; 2]>::from(sides).map(|side| side.iter().copied().collect());
        Position::new(self.rules, blue, red, Side::Blue).expect("there are 16 pieces")
    }

    fn play_a_game(&mut self) {
        let mut position = self.start();
        let noise = NOISES[self.random.random_range(..NOISES.len())];
        let opening = self.random.random_range(2..=OPENING_PLIES);
        // For how many plies the game goes on without a long position in sight.
        let mut patience = if self.random.random_ratio(1, 8) { MAX_PLIES } else { 4 };
        for ply in 0..self.random.random_range(opening..MAX_PLIES) {
            let (long, all) = self.children(&position);
            if ply >= OPENING_PLIES || self.random.random_ratio(1, 16) {
                for child in &all {
                    self.consider(*child, long.contains(child));
                }
            }
            patience -= usize::from(long.is_empty());
            let next = if ply < opening || self.random.random_ratio(1, 12) {
                all.choose(&mut self.random)
            } else if long.is_empty() {
                all.iter().min_by_key(|child| {
                    quiesce(self.network, child, 0, -WIN, WIN) + self.random.random_range(0..noise)
                })
            } else {
                long.choose(&mut self.random)
            };
            match next {
                Some(&next) if patience > 0 => position = next,
                _ => break,
            }
        }
    }

    /// The long positions that one move leads to, and all that it does.
    fn children(&self, position: &Position) -> (Children, Children) {
        let all: Children = position.legal_moves().iter().map(|&mv| position.after(mv)).collect();
        (all.iter().copied().filter(self.is_long).collect(), all)
    }

    /// Perhaps keeps `position`, or one that its forced gánh lead to.
    fn consider(&mut self, mut position: Position, is_long: bool) {
        if !is_long && !self.random.random_ratio(1, SHORT_KEPT) {
            return;
        }
        for _ in 0..MAX_EXCHANGE_PLIES {
            if position.compulsory_points().is_empty() {
                return self.found.extend((!position.is_lost()).then(|| Canonical::of(&position)));
            }
            let (long, all) = self.children(&position);
            let replies = if long.is_empty() { all } else { long };
            position = *replies.choose(&mut self.random).expect("a compulsory gánh is a move");
        }
    }
}

/// What `network` makes of `position` once the forced gánh are played out.
fn quiesce(network: &Network, position: &Position, ply: u32, mut alpha: i32, beta: i32) -> i32 {
    if position.is_lost() {
        return -WIN;
    }
    if position.compulsory_points().is_empty() {
        return network.value(Canonical::of(position));
    }
    if ply == MAX_EXCHANGE_PLIES {
        return 0;
    }
    for &mv in position.legal_moves().iter() {
        alpha = alpha.max(-quiesce(network, &position.after(mv), ply + 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// About `count` positions without a forced gánh, sorted. Common ones come more than once.
pub(super) fn gather(
    rules: Rules,
    network: &Network,
    is_long: IsLong,
    count: usize,
    seed: u64,
) -> Vec<Canonical> {
    let stream = |number| {
        let mut sampler = Sampler {
            rules,
            network,
            is_long,
            random: seeded(seed, number as u64),
            found: Vec::new(),
        };
        while sampler.found.len() < STREAM {
            sampler.play_a_game();
        }
        sampler.found
    };
    let mut forms: Vec<_> =
        (0..count.div_ceil(STREAM)).into_par_iter().flat_map_iter(stream).collect();
    forms.par_sort_unstable();
    forms
}

/// The share of these packed positions whose outcome the network names.
pub(super) fn agreement(network: &Network, samples: &[u64]) -> f64 {
    let agrees = |&&sample: &&u64| {
        let (form, payload) = Canonical::unpack(sample);
        let outcome = if payload == Book::DRAWN { 0 } else { i32::from(payload % 2 * 2 - 1) };
        (network.value(form) / (KNOWN_WIN / 2)).signum() == outcome
    };
    samples.iter().filter(agrees).count() as f64 / samples.len() as f64
}
