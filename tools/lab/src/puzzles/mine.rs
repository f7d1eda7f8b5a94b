//! Finds the positions of many games that make good puzzles.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use coganh_core::engine::lab::Canonical;
use coganh_core::rules::{Move, Position};
use rayon::prelude::*;

use super::play;
use super::proof::Proof;
use crate::solution::{Table, Value};

/// The longest puzzle, in the winner's moves.
pub(super) const LONGEST: usize = 7;
pub(super) const MIN_CHOICES: usize = 3;
/// When no more of the first moves win, a puzzle is as sharp as it need be.
pub(super) const SHARP_PERCENT: usize = 50;
/// Against fewer pieces the game is decided, and only tidying up is left.
pub(super) const MIN_DEFENDERS: usize = 3;
/// How many positions a proof may have beside those of one line.
const MAX_SIDE_POSITIONS: usize = 3;

/// For each length from 1 to [`LONGEST`], as many puzzles as `wanted` says.
pub(super) fn mine(
    table: &Table,
    games: u64,
    seed: u64,
    wanted: [usize; LONGEST],
) -> Result<Vec<Vec<Proof>>> {
    let candidates = sharp(table, wins(table, games, seed)?)?;
    let (mut seen, mut puzzles) = (HashSet::new(), Vec::new());
    // The longest come first: they are the hardest to replace.
    for moves in (1..=LONGEST).rev() {
        let won = Value::Win(2 * moves as u16 - 1);
        let pool = candidates.iter().filter(|&&(_, value)| value == won);
        let pool: Vec<_> = pool.map(|&(position, _)| position).collect();
        let prove = |&position: &Position| Proof::of(position, table, moves + MAX_SIDE_POSITIONS);
        let proofs =
            pool.chunks(256).flat_map(|some| some.par_iter().filter_map(prove).collect::<Vec<_>>());
        // No puzzle starts where another one passes.
        let is_new = |proof: &Proof| {
            let is_new = !seen.contains(&Canonical::of(&proof.positions[0]));
            if is_new {
                seen.extend(proof.positions.iter().map(Canonical::of));
            }
            is_new
        };
        let found: Vec<_> = proofs.filter(is_new).take(wanted[moves - 1]).collect();
        eprintln!("wins in {moves}: {} taken of {} candidates", found.len(), pool.len());
        puzzles.insert(0, found);
    }
    let is_enough = puzzles.iter().map(Vec::len).eq(wanted);
    ensure!(is_enough, "{games} games hold too few puzzles: give more --games");
    Ok(puzzles)
}

/// The different positions of the games that offer a choice, and are won soon enough.
fn wins(table: &Table, games: u64, seed: u64) -> Result<Vec<(Position, Value)>> {
    let offers_choice = |position: &Position| {
        position.open_point().is_none()
            && position.legal_move_count() >= MIN_CHOICES
            && position.theirs().len() >= MIN_DEFENDERS
    };
    let played =
        (0..games).into_par_iter().flat_map_iter(|number| play::game(table.rules(), seed, number));
    let positions: Vec<_> = played.filter(offers_choice).collect();
    let (values, mut seen) = (table.probe_all(&positions)?, HashSet::new());
    eprintln!("{} positions offer a choice", positions.len());
    let is_wanted = |(position, value): &(Position, Value)| {
        *value > Value::Win(2 * LONGEST as u16 + 1) && seen.insert(Canonical::of(position))
    };
    Ok(positions.into_iter().zip(values).filter(is_wanted).collect())
}

/// Those of `wins` whose first move has to be found, the sharpest first.
fn sharp(table: &Table, wins: Vec<(Position, Value)>) -> Result<Vec<(Position, Value)>> {
    let children = |&(position, _): &(Position, Value)| {
        position.legal_moves().iter().map(|&mv| position.after(mv)).collect::<Vec<_>>()
    };
    let values = table.probe_all(&wins.iter().flat_map(children).collect::<Vec<_>>())?;
    eprintln!("{} of them are won in at most {LONGEST} moves", wins.len());
    let mut values = values.into_iter().map(Value::parent);
    let with_percent = |(position, best): (Position, Value)| {
        let moves: Vec<_> = position.legal_moves().iter().copied().zip(values.by_ref()).collect();
        Some((winning_percent(&moves)?.max(SHARP_PERCENT), (position, best)))
    };
    let mut sharp: Vec<_> = wins.into_iter().filter_map(with_percent).collect();
    sharp.sort_by_key(|&(percent, _)| percent);
    Ok(sharp.into_iter().map(|(_, win)| win).collect())
}

/// How many of 100 `moves` win, fast or slowly. There is no answer if they make no puzzle: some
/// move must throw the win away, and the fastest win must be one idea, that is one move, or one
/// of two pieces going to the same point.
pub(super) fn winning_percent(moves: &[(Move, Value)]) -> Option<usize> {
    let best = moves.iter().map(|&(_, value)| value).max()?;
    let fastest: Vec<_> = moves.iter().filter(|&&(_, value)| value == best).collect();
    let has_one_idea = match fastest[..] {
        [_] => true,
        [(a, _), (b, _)] => a.to == b.to,
        _ => false,
    };
    let winning = moves.iter().filter(|&&(_, value)| value > Value::Draw).count();
    let is_puzzle = moves.len() >= MIN_CHOICES && has_one_idea && winning < moves.len();
    is_puzzle.then(|| (100 * winning).div_ceil(moves.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_has_a_choice_one_idea_and_a_way_to_go_wrong() {
        let (fast, slow, lost) = (Value::Win(3), Value::Win(9), Value::Loss(20));
        let percent = |values: &[Value]| {
            let moves = ["a2b3", "b2b3", "c2c3", "e2e3"].map(|mv| mv.parse().unwrap());
            winning_percent(&moves.into_iter().zip(values.iter().copied()).collect::<Vec<_>>())
        };
        assert_eq!(percent(&[fast, lost, Value::Draw]), Some(34));
        assert_eq!(percent(&[fast, fast, slow, lost]), Some(75));
        assert_eq!(percent(&[fast, lost]), None);
        assert_eq!(percent(&[fast, lost, fast, lost]), None);
        assert_eq!(percent(&[fast, slow, slow, slow]), None);
    }
}
