//! Holds the puzzles, as the core reads them, against the table.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use coganh_core::data::Pack;
use coganh_core::learn::puzzle::Puzzle;
use rayon::prelude::*;

use super::file;
use super::mine::{SHARP_PERCENT, winning_percent};
use super::proof::grade;
use crate::solution::{Table, Value};

pub(super) fn run(table: &Table) -> Result<()> {
    // The easy puzzles that have one idea are parts of these trees.
    let [records, _] = file::parts(Pack::Puzzles(table.rules()).bytes().unwrap_or_default())?;
    let puzzles = file::puzzles(table.rules(), &records)?;
    let check = |puzzle: &Puzzle| {
        let position = puzzle.position();
        let percent = winning_percent(&table.moves(&position));
        let percent = percent.with_context(|| format!("{position} makes no puzzle"))?;
        let moves =
            check_tree(puzzle, table).with_context(|| format!("in the puzzle {position}"))?;
        Ok((moves, percent))
    };
    let checked = puzzles.par_iter().map(check).collect::<Result<Vec<_>>>()?;
    let moves: usize = checked.iter().map(|(moves, _)| moves).sum();
    println!("{} puzzles and their {moves} moves agree with the solution", puzzles.len());
    let sharp = checked.iter().filter(|&&(_, percent)| percent <= SHARP_PERCENT).count();
    println!("in {sharp} at most {SHARP_PERCENT}% of the first moves win");

    let mut themes = BTreeMap::new();
    puzzles
        .iter()
        .flat_map(Puzzle::themes)
        .for_each(|theme| *themes.entry(theme).or_insert(0) += 1);
    themes.iter().for_each(|(theme, count)| println!("{theme:?}\t{count}"));
    Ok(())
}

/// Checks the length, each move's grade and each defence, and counts the moves.
fn check_tree(puzzle: &Puzzle, table: &Table) -> Result<usize> {
    let (position, best) = (puzzle.position(), Value::Win(2 * puzzle.moves() as u16 - 1));
    ensure!(table.probe(&position) == best, "{position} is not a {best}");
    let mut count = 0;
    for (mv, value) in table.moves(&position) {
        ensure!(puzzle.grade(mv) == Some(grade(value, best)), "{mv} in {position} is a {value}");
        count += 1;
        if value == best && puzzle.moves() > 1 {
            let (reply, rest) = puzzle.defence(mv).with_context(|| format!("{mv} has no reply"))?;
            ensure!(position.play(mv)?.play(reply)? == rest.position(), "{reply} leads elsewhere");
            ensure!(rest.moves() + 1 == puzzle.moves(), "{reply} does not hold out longest");
            count += check_tree(rest, table)?;
        }
    }
    Ok(count)
}
