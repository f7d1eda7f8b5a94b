//! How often a player keeps the outcome.

use std::ops::RangeInclusive;

use anyhow::Result;
use coganh_core::engine::lab::{Book, Canonical, Proof};
use coganh_core::rules::Position;

use super::{Rate, TestOptions, choices, heading, positions};
use crate::solution::{Table, Value};
use crate::strength::distil::is_held_out;

const DISTANCES: [RangeInclusive<u16>; 5] = [1..=10, 11..=20, 21..=40, 41..=80, 81..=u16::MAX];

/// Whether neither the network, the book nor the proof has been taught `position`.
pub(super) fn is_unseen(position: &Position) -> bool {
    let is_answered = |mv| Proof::shipped().book().probe(&position.after(mv)).is_some();
    is_held_out(Canonical::of(position))
        && Book::shipped(position.rules()).probe(position).is_none()
        && !position.legal_moves().into_iter().any(is_answered)
}

/// Whether `position` is unseen and not lost, and some move lets its outcome go.
pub(super) fn choice_matters(position: &Position, table: &Table) -> bool {
    is_unseen(position) && {
        let value = table.probe(position);
        table.moves(position).iter().any(|&(_, after)| after.points() < value.points())
    }
}

pub(crate) fn run(options: &TestOptions, table: &Table) -> Result<()> {
    let keeps =
        |position: &Position, after: Value| table.probe(position).points() == after.points();
    let positions = positions(table.rules(), options.sample, |it| choice_matters(it, table))?;
    let distances: Vec<_> =
        positions.iter().map(|position| table.probe(position).plies()).collect();
    let row = |name: &str, kept: &[bool], cell: fn(Rate) -> String| {
        let among = |is_meant: &dyn Fn(Option<u16>) -> bool| {
            cell(
                kept.iter()
                    .zip(&distances)
                    .filter(|(_, plies)| is_meant(**plies))
                    .map(|(&kept, _)| kept)
                    .collect(),
            )
        };
        let wins = DISTANCES
            .map(|range| among(&|plies| plies.is_some_and(|plies| range.contains(&plies))));
        println!(
            "| {name} | {} | {} | {} |",
            among(&|_| true),
            wins.join(" | "),
            among(&|plies| plies.is_none())
        );
    };
    heading(&["", "all", "won in 1–10 plies", "11–20", "21–40", "41–80", "over 80", "drawn"]);
    row("positions", &vec![true; positions.len()], |rate| rate.tries.to_string());
    for player in &options.players {
        let moves = choices(player, &positions)?;
        let kept = positions
            .iter()
            .zip(moves)
            .map(|(position, mv)| keeps(position, table.probe(&position.after(mv)).parent()));
        row(&player.to_string(), &kept.collect::<Vec<_>>(), |rate| {
            format!("{:.2}%", rate.percent())
        });
    }
    Ok(())
}
