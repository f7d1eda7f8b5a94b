//! How a player fights on when the game is lost.

use anyhow::Result;
use coganh_core::rules::{Move, Position};

use super::accuracy::is_unseen;
use super::{Rate, TestOptions, choices, heading, positions};
use crate::solution::{Table, Value};

fn report(name: &str, positions: &[Position], moves: &[Move], table: &Table) {
    let (mut kept, mut mistakes, mut is_longest) = (0.0, 0.0, Vec::new());
    for (position, &mv) in positions.iter().zip(moves) {
        let next = position.after(mv);
        let plies = |value: Value| f64::from(value.plies().unwrap_or_default());
        let (longest, chosen) = (table.probe(position), table.probe(&next).parent());
        kept += 100.0 * plies(chosen) / plies(longest);
        is_longest.push(chosen == longest);
        mistakes += table
            .moves(&next)
            .iter()
            .map(|&(_, value)| value <= Value::Draw)
            .collect::<Rate>()
            .percent();
    }
    let (longest, count) = (Rate::from_iter(is_longest).percent(), positions.len() as f64);
    println!("| {name} | {longest:.1}% | {:.1}% | {:.1}% |", kept / count, mistakes / count);
}

pub(crate) fn run(options: &TestOptions, table: &Table) -> Result<()> {
    let is_lost = |position: &Position| {
        is_unseen(position)
            && position.legal_move_count() > 1
            && table.probe(position) < Value::Draw
    };
    let positions = positions(table.rules(), options.sample, is_lost)?;
    heading(&["", "plays a longest defence", "plies kept", "replies that let the win go"]);
    let longest =
        |position| Some(table.moves(position).into_iter().max_by_key(|&(_, value)| value)?.0);
    report(
        "the solution",
        &positions,
        &positions.iter().filter_map(longest).collect::<Vec<_>>(),
        table,
    );
    for player in &options.players {
        report(&player.to_string(), &positions, &choices(player, &positions)?, table);
    }
    Ok(())
}
