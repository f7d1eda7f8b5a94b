//! Finds positions in which every move but one loses soon. It needs no table.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use coganh_core::engine::lab::{Canonical, Prover};
use coganh_core::engine::{Stop, analyse};
use coganh_core::learn::puzzle::Puzzle;
use coganh_core::rules::{Position, Rules, Side};
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::mine::{MIN_CHOICES, MIN_DEFENDERS};
use super::{file, play};
use crate::random::seeded;

/// The opponent wins within so many moves after each wrong move,
const REFUTED_IN: u8 = 3;
/// and can't within so many after the right one.
const SAFE_FOR: u8 = 7;
/// With a win this near, it would be an attack.
const NO_WIN_IN: u8 = 3;
/// The engine must expect this many thousandths after the right move, so that it is worth finding.
const PLAYABLE: u16 = 400;
const NODES: u64 = 10_000;
const GAMES_AT_A_TIME: u64 = 4_096;
const MOST_GAMES: u64 = 4_000_000;

struct Defence {
    position: Position,
    /// Among the legal moves.
    index: u8,
    /// The moves that the refutations take together.
    depth: usize,
}

/// Their records, easiest first.
pub(super) fn mine(rules: Rules, seed: u64) -> Result<Vec<Vec<u8>>> {
    let (mut found, mut seen, mut games) = (Vec::new(), HashSet::new(), 0);
    while found.len() < Puzzle::DEFENCES {
        ensure!(games < MOST_GAMES, "{games} games hold only {} defences", found.len());
        let numbers = (games..games + GAMES_AT_A_TIME).into_par_iter();
        let some = numbers.filter_map(|number| play::game(rules, seed, number).find_map(defence));
        let some: Vec<_> = some.collect();
        found.extend(some.into_iter().filter(|it| seen.insert(Canonical::of(&it.position))));
        games += GAMES_AT_A_TIME;
        eprintln!("{games} games hold {} defences", found.len());
    }
    found.truncate(Puzzle::DEFENCES);
    found.sort_by_key(|defence| defence.depth);
    let per_step = Puzzle::DEFENCES / Puzzle::PRACTICE_STEPS;
    found.chunks_mut(per_step).for_each(|step| step.shuffle(&mut seeded(seed, 0)));
    Ok(found.iter().map(|it| file::record(&it.position, &[it.index])).collect())
}

fn defence(position: Position) -> Option<Defence> {
    let is_open = position.open_point().is_none()
        && position.legal_move_count() >= MIN_CHOICES
        && position.ours().len().min(position.theirs().len()) >= MIN_DEFENDERS;
    if !is_open {
        return None;
    }
    let stop = Stop::default();
    let mut prover = Prover::new(u32::MAX, &stop);
    let mut wins = |position: &Position, moves| prover.wins(position, moves).is_ok_and(|it| it);
    // Where no gánh is compulsory, the danger comes of a threat, which is far quicker to look for.
    if position.rules() == Rules::Traditional {
        let (ours, theirs) = (position.ours(), position.theirs());
        let passed = Position::new(position.rules(), theirs, ours, Side::Blue).ok()?;
        wins(&passed, REFUTED_IN - 1).then_some(())?;
    }
    let (mut right, mut depth) = (None, 0);
    for (index, mv) in (0..).zip(position.legal_moves()) {
        match (1..=REFUTED_IN).find(|&moves| wins(&position.after(mv), moves)) {
            Some(moves) => depth += usize::from(moves),
            None if right.replace((index, mv)).is_some() => return None,
            None => {}
        }
    }
    let (index, mv) = right?;
    let is_playable = || {
        let best = analyse(&position, NODES, &stop).and_then(|ranked| ranked.first().copied());
        best.is_some_and(|(best, score)| best == mv && score.expected_permille() >= PLAYABLE)
    };
    (!wins(&position, NO_WIN_IN) && is_playable() && !wins(&position.after(mv), SAFE_FOR))
        .then_some(Defence { position, index, depth })
}
