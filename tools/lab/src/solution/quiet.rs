//! Where the Traditional draw after 100 plies without a flip changes the result.
//!
//! It can change only a win that takes longer. Such a win is a row of stretches that each end in a
//! flip, and each stretch is the first of some won position. So only first stretches are looked at.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use coganh_core::rules::{Move, Position};
use rand::prelude::*;
use rayon::prelude::*;

use super::{Table, Value};
use crate::random::seeded;

/// A flip must come within this many plies.
const QUIET_PLIES: u16 = 100;
/// A search that has met this many positions gives up.
const MAX_POSITIONS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stretch {
    /// The fastest moves force a flip in time.
    InTime,
    /// They do not, and it is open whether slower ones win.
    Open,
    /// No moves force a flip that keeps the win, so the rule draws the game.
    Drawn,
}

/// Prints the first stretches of an even sample of the longer wins, and of one of the longest.
pub(super) fn run(table: &Table, count: usize, seed: u64) -> Result<()> {
    let is_longer = |value: Value| value > Value::Draw && value < Value::Win(QUIET_PLIES);
    let (mut random, occupancies) = (seeded(seed, 0), table.layout().occupancies());
    let any = || Some(occupancies.choose(&mut random)?.position(table.rules(), random.random()));
    let even = std::iter::from_fn(any).filter(|position| is_longer(table.probe(position)));
    let even: Vec<_> = even.take(count).collect();
    let longest = table.long_games().filter(|&(_, value)| is_longer(value));
    let longest = longest.map(|(position, _)| position).sample(&mut random, count);

    for (name, positions) in [("over 100 plies", even), ("over 254 plies", longest)] {
        let stretches: Vec<_> = positions.par_iter().map(|it| stretch(table, it)).collect();
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for (stretch, position) in stretches.into_iter().zip(positions) {
            kinds.entry(stretch).or_default().push(position);
        }
        for (stretch, positions) in kinds {
            let (count, example) = (positions.len(), positions[0]);
            println!("{name}\t{stretch:?}\t{count}\tsuch as {example}\t{}", table.probe(&example));
        }
    }
    Ok(())
}

fn stretch(table: &Table, won: &Position) -> Stretch {
    let forces =
        |hurries| Search { table, hurries, known: HashMap::new() }.forces(won, QUIET_PLIES);
    match forces(true) {
        Some(true) => Stretch::InTime,
        _ if forces(false) == Some(false) => Stretch::Drawn,
        _ => Stretch::Open,
    }
}

struct Search<'a> {
    table: &'a Table,
    /// Whether the winner makes only its fastest moves.
    hurries: bool,
    /// The most plies that were too few for each position, and the fewest that were enough.
    known: HashMap<Position, (u16, u16)>,
}

impl Search<'_> {
    /// Whether the winner can force a flip that keeps the win within `plies`, unless it gives up.
    fn forces(&mut self, position: &Position, plies: u16) -> Option<bool> {
        let (too_few, enough) = self.known.get(position).copied().unwrap_or((0, u16::MAX));
        if plies <= too_few || plies >= enough {
            return Some(plies >= enough);
        }
        let value = self.table.probe(position);
        if value.plies()? <= plies {
            return Some(true);
        }
        if self.known.len() > MAX_POSITIONS {
            return None;
        }
        let (is_winner, flips) =
            (value > Value::Draw, |mv: Move| !position.flips(mv).all().is_empty());
        let mut moves = self.table.moves(position);
        moves.retain(|&(_, after)| {
            !is_winner || after == value || !self.hurries && after > Value::Draw
        });
        moves.sort_by_key(|&(mv, after)| std::cmp::Reverse((flips(mv), after)));
        // The winner needs one move that is in time, and the loser one that is not.
        let mut is_forced = !is_winner;
        for (mv, _) in moves {
            if (flips(mv) || self.forces(&position.after(mv), plies - 1)?) == is_winner {
                is_forced = is_winner;
                break;
            }
        }
        self.known.insert(*position, if is_forced { (too_few, plies) } else { (plies, enough) });
        Some(is_forced)
    }
}
