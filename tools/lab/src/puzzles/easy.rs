//! Chooses the easy daily puzzles among the endings of those that are proved. It needs no table.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter;

use anyhow::{Result, ensure};
use coganh_core::engine::lab::Canonical;
use coganh_core::learn::puzzle::{Grade, Puzzle};
use coganh_core::rules::Rules;
use rand::seq::SliceRandom;

use super::file;
use super::mine::{MIN_CHOICES, MIN_DEFENDERS};
use crate::random::seeded;

const MOST_MOVES: usize = 2;
/// How many days back the app offers puzzles.
const PAST_DAYS: usize = 365;
/// The days of January 2027 keep their mined Standard puzzles.
const KEPT_DAYS: usize = 31;

/// What is left of a record after some moves of its solution.
struct Ending<'a> {
    record: u16,
    skipped: u8,
    puzzle: &'a Puzzle,
}

/// `puzzle`, and what is left after each move and reply. Of two solutions the core follows the
/// first legal move.
fn line(puzzle: &Puzzle) -> impl Iterator<Item = &Puzzle> {
    iter::successors(Some(puzzle), |puzzle| {
        puzzle.position().legal_moves().iter().find_map(|&mv| Some(puzzle.defence(mv)?.1))
    })
}

fn has_one_idea(puzzle: &Puzzle) -> bool {
    puzzle.moves() <= MOST_MOVES
        && puzzle.themes().len() == 1
        && line(puzzle).all(|rest| rest.solutions().len() == 1)
}

fn can_go_wrong(puzzle: &Puzzle) -> bool {
    let lets_go = |&mv| matches!(puzzle.grade(mv), Some(Grade::Draws | Grade::Loses));
    puzzle.position().legal_moves().iter().any(lets_go)
}

/// Whether players meet this record anyway: in practice, or as the easy puzzle of an earlier day.
fn is_in_use(rules: Rules, record: usize) -> bool {
    let is_earlier =
        rules == Rules::Standard && !(KEPT_DAYS..Puzzle::DAYS - PAST_DAYS).contains(&(record / 3));
    record >= 3 * Puzzle::DAYS || record.is_multiple_of(3) && is_earlier
}

/// For each day, the record that points to its easy puzzle in `mined`.
pub(super) fn choose(rules: Rules, mined: &[Vec<u8>], seed: u64) -> Result<Vec<Vec<u8>>> {
    let puzzles = file::puzzles(rules, mined)?;
    let mut endings = Vec::new();
    for (record, puzzle) in (0..).zip(&puzzles) {
        let all =
            (0..).zip(line(puzzle)).map(|(skipped, puzzle)| Ending { record, skipped, puzzle });
        endings.extend(all.skip(is_in_use(rules, record.into()).into()).filter(
            |Ending { puzzle, .. }| {
                has_one_idea(puzzle) && puzzle.position().legal_move_count() >= MIN_CHOICES
            },
        ));
    }
    // The best are those that can go wrong, and then those with the most pieces to take.
    endings.sort_by_key(|Ending { puzzle, .. }| {
        Reverse((can_go_wrong(puzzle), puzzle.position().theirs().len()))
    });

    let shape = |puzzle: &Puzzle| Canonical::of(&puzzle.position());
    let in_use = puzzles.iter().enumerate().filter(|&(record, _)| is_in_use(rules, record));
    let mut seen: HashSet<_> = in_use.map(|(_, puzzle)| shape(puzzle)).collect();
    endings.retain(|ending| line(ending.puzzle).all(|rest| seen.insert(shape(rest))));
    ensure!(endings.len() >= Puzzle::DAYS, "only {} endings have one idea", endings.len());
    endings.truncate(Puzzle::DAYS);
    let count = |holds: fn(&Puzzle) -> bool| endings.iter().filter(|it| holds(it.puzzle)).count();
    eprintln!(
        "of the easy puzzles {} take two moves, {} have three defenders or more, and {} can go wrong",
        count(|puzzle| puzzle.moves() == 2),
        count(|puzzle| puzzle.position().theirs().len() >= MIN_DEFENDERS),
        count(can_go_wrong),
    );
    endings.shuffle(&mut seeded(seed, 0));
    let pointer = |ending: &Ending| [&ending.record.to_le_bytes()[..], &[ending.skipped]].concat();
    Ok(endings.iter().map(pointer).collect())
}
