//! Games between careless players, in whose positions puzzles are looked for.
//!
//! They do not use the engine, so the same seed gives the same puzzles whatever it becomes.

use std::iter;

use coganh_core::rules::{Position, Rules};
use rand::prelude::*;

use crate::random::seeded;

const MAX_PLIES: usize = 80;

/// The positions of one game from the start.
pub(super) fn game(rules: Rules, seed: u64, number: u64) -> impl Iterator<Item = Position> {
    let mut random = seeded(seed, number);
    let greedy_share = random.random_range(0.3..0.9);
    let next = move |position: &Position| {
        let mut moves = position.legal_moves();
        moves.shuffle(&mut random);
        let mut children = moves.iter().map(|&mv| position.after(mv));
        if random.random_bool(greedy_share) {
            children.min_by_key(pieces_after_reply)
        } else {
            children.next()
        }
    };
    iter::successors(Some(Position::start(rules)), next).take(MAX_PLIES)
}

/// How many pieces the side to move has after its best gánh, if it has one. Like a beginner's
/// glance, this overlooks a lone chẹt.
fn pieces_after_reply(position: &Position) -> usize {
    let taken = if position.carrying_points().is_empty() {
        None
    } else {
        position.legal_moves().iter().map(|&mv| position.flips(mv).all().len()).max()
    };
    position.ours().len() + taken.unwrap_or(0)
}
