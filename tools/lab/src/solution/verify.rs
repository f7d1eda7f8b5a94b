//! Checks the table against the core's rules, and against results found without it.

use anyhow::{Context, Result, ensure};
use coganh_core::rules::{Move, Position, Rules};
use indicatif::ProgressBar;
use rand::prelude::*;
use rand::seq::index;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::layout::{COLOURINGS, after_traps, neighbours};
use super::{Table, Value};
use crate::random::seeded;

const KNOWN_WINS: &str = include_str!("../../../../tests/vectors/wins.tsv");

/// An occupancy's children fill 2 MB of the table, so each read of them is shared by many samples.
const SAMPLES_PER_OCCUPANCY: usize = COLOURINGS / 4;

/// Long games are scattered, so each costs reads of its own: one for this many other samples.
const SAMPLES_PER_LONG_GAME: usize = 5000;

pub(super) fn run(table: &Table, entries: usize, seed: u64) -> Result<()> {
    if table.rules() == Rules::Standard {
        println!("{} known wins agree", known_wins(table)?);
    }
    let long = tail(table, entries / SAMPLES_PER_LONG_GAME, seed)?;
    println!("{long} of the longest games agree with their children");
    println!("{} entries agree with their children", sample(table, entries, seed)?);
    Ok(())
}

/// Checks that each of the known wins has the same length and the same fastest moves.
fn known_wins(table: &Table) -> Result<usize> {
    let check = |line: &str| {
        let [position, plies, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            anyhow::bail!("it does not have three fields");
        };
        let (position, win) =
            (Position::parse(position, Rules::Standard)?, Value::Win(plies.parse()?));
        ensure!(table.probe(&position) == win, "the table says {}", table.probe(&position));
        let mut listed = moves.split(' ').map(str::parse).collect::<Result<Vec<Move>, _>>()?;
        let fastest = table.moves(&position).into_iter().filter(|&(_, value)| value == win);
        let mut fastest: Vec<_> = fastest.map(|(mv, _)| mv).collect();
        listed.sort();
        fastest.sort();
        ensure!(fastest == listed, "the table's fastest moves are {fastest:?}");
        Ok(())
    };
    let lines = KNOWN_WINS.lines().skip(1);
    lines.clone().try_for_each(|line| check(line).with_context(|| format!("wins.tsv: {line}")))?;
    Ok(lines.count())
}

/// Checks at least `entries` different entries, drawn evenly from the table.
fn sample(table: &Table, entries: usize, seed: u64) -> Result<usize> {
    let all = table.layout().occupancies();
    let count = entries.div_ceil(SAMPLES_PER_OCCUPANCY).min(all.len());
    let mut numbers =
        index::sample(&mut ChaCha8Rng::seed_from_u64(seed), all.len(), count).into_vec();
    numbers.sort_unstable();
    let progress = ProgressBar::new(count as u64);
    numbers.par_iter().try_for_each(|&number| {
        let mut random = seeded(seed, 1 + number as u64);
        let occupied = all[number].points();
        neighbours(occupied).chain([occupied]).for_each(|occupied| table.preload(occupied));
        if table.rules() == Rules::Traditional {
            after_traps(occupied).for_each(|occupied| table.preload(occupied));
        }
        progress.inc(1);
        let mut colourings =
            index::sample(&mut random, COLOURINGS, SAMPLES_PER_OCCUPANCY).into_iter();
        colourings
            .try_for_each(|bits| check(table, &all[number].position(table.rules(), bits as u16)))
    })?;
    Ok(count * SAMPLES_PER_OCCUPANCY)
}

/// Checks at most `entries` of the longest games, which an even sample hardly meets.
fn tail(table: &Table, entries: usize, seed: u64) -> Result<usize> {
    let long = table.long_games().map(|(position, _)| position);
    let mut long = long.sample(&mut ChaCha8Rng::seed_from_u64(seed), entries);
    long.sort_by_cached_key(|position| table.layout().entry(position));
    long.par_iter().try_for_each(|position| check(table, position))?;
    Ok(long.len())
}

fn check(table: &Table, position: &Position) -> Result<()> {
    let best =
        Value::best(position.legal_moves().iter().map(|&mv| table.probe(&position.after(mv))));
    let stored = table.probe(position);
    ensure!(stored == best, "{position} is stored as a {stored}, but its moves make it a {best}");
    Ok(())
}
