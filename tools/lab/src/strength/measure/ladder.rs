//! Each level against the one below it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use coganh_core::engine::Level;
use coganh_core::rules::Rules;

use super::{heading, plot};
use crate::strength::arena::{Contestant, MatchOptions, play_match};

/// Traditional games stay in doubt for long, and in doubt the top level is slow.
const TRADITIONAL_TOP_GAMES: u64 = 80;

fn options_for(level: Level, options: MatchOptions) -> MatchOptions {
    match (level, options.rules) {
        (Level::TOP, Rules::Traditional) => {
            MatchOptions { games: options.games.min(TRADITIONAL_TOP_GAMES), ..options }
        }
        _ => options,
    }
}

/// Prints the steps, and gives each level's Elo above random moves, with its margin.
fn measure(options: MatchOptions, up_to: Level) -> Result<Vec<(f64, f64)>> {
    println!("\n{}:\n", options.rules);
    heading(&["level", "won", "drawn", "lost", "score", "step in Elo", "Elo"]);
    let (mut below, mut rating, mut total_margin) = (Contestant::Random, 0.0, 0_f64);
    let step = |level: Level| {
        let tally = play_match(&level.into(), &below, options_for(level, options))?;
        let ([won, drawn, lost], (step, margin)) = (tally.counts(), tally.elo());
        (below, rating, total_margin) = (level.into(), rating + step, total_margin.hypot(margin));
        let score = format!("{:.1}% ± {:.1}", 100.0 * tally.score(), 100.0 * tally.margin());
        println!(
            "| {level} | {won} | {drawn} | {lost} | {score} | {step:.0} ± {margin:.0} | {rating:.0} |"
        );
        Ok((rating, total_margin))
    };
    Level::all().take(up_to.number().into()).map(step).collect()
}

pub(crate) fn run(
    games: u64,
    seed: u64,
    up_to: Level,
    only: Option<Rules>,
    picture: Option<&Path>,
) -> Result<()> {
    let ladders = Rules::BOTH
        .into_iter()
        .filter(|&rules| only.is_none_or(|only| rules == only))
        .map(|rules| Ok((rules, measure(MatchOptions { rules, games, seed }, up_to)?)));
    let ladders: Vec<_> = ladders.collect::<Result<_>>()?;
    let Some(path) = picture else { return Ok(()) };
    fs::write(path, plot::svg(&ladders)).with_context(|| format!("can't write {}", path.display()))
}
