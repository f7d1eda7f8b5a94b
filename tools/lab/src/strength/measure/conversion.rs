//! Whether the top level gets in real games what the start is worth in theory.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use coganh_core::engine::Level;
use coganh_core::engine::lab::Bot;
use rayon::prelude::*;

use super::heading;
use crate::solution::Table;
use crate::strength::arena::Defence;

pub(crate) fn run(games: u64, seed: u64, table: &Table) -> Result<()> {
    let bot = Bot::of(Level::TOP, table.rules());
    let conversion = |number| Defence::of(number).play_against(&bot, table, seed, number);
    let conversions: Vec<_> = (0..games).into_par_iter().map(conversion).collect();
    heading(&["defence", "games", "different", "kept", "won", "mean plies", "most plies"]);
    for defence in Defence::ALL {
        let met = (0..).zip(&conversions).filter(|&(number, _)| Defence::of(number) == defence);
        let kept = met.clone().filter(|(_, it)| it.is_kept).count();
        let games: Vec<_> = met.map(|(_, it)| &it.game).collect();
        let different = games.iter().map(|game| game.moves()).collect::<HashSet<_>>().len();
        let won = games.iter().filter_map(|game| game.outcome()?.winner).count();
        let plies = games.iter().map(|game| game.moves().len());
        let (mean, most) =
            (plies.clone().sum::<usize>() / games.len().max(1), plies.max().unwrap_or_default());
        let count = games.len();
        println!("| {defence:?} | {count} | {different} | {kept} | {won} | {mean} | {most} |");
    }
    let escapes: Vec<_> = (0..).zip(&conversions).filter(|(_, it)| !it.is_kept).collect();
    for (number, conversion) in &escapes {
        println!("\ngame {number}:");
        for (position, mv) in conversion.game.positions().iter().zip(conversion.game.moves()) {
            println!("{position}\t{}\t{mv}", table.probe(position));
        }
    }
    ensure!(escapes.is_empty(), "level 12 fell short in {} of {games} games", escapes.len());
    Ok(())
}
