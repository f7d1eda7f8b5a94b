//! `coganh puzzle`.

use std::io::Write;

use anyhow::Result;
use coganh_core::game::Game;
use coganh_core::learn::puzzle::Puzzle;
use coganh_core::rules::{BySide, Move, Rules};
use jiff::ZonedDateTime;
use jiff::civil::Date;
use serde::Serialize;

use crate::board::Board;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The day [default: today, in your time zone]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Print a JSON list, with the solutions
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    position: String,
    moves: usize,
    solutions: Vec<Move>,
}

pub(crate) fn run(options: &Options, rules: Rules) -> Result<()> {
    let day = options.date.unwrap_or_else(|| ZonedDateTime::now().date());
    let (puzzles, mut out) = (Puzzle::daily_under(rules, day), anstream::stdout());
    if options.json {
        let entries = puzzles.map(|puzzle| Entry {
            position: puzzle.position().to_string(),
            moves: puzzle.moves(),
            solutions: puzzle.solutions(),
        });
        return Ok(writeln!(out, "{}", serde_json::to_string(&entries)?)?);
    }
    writeln!(out, "Puzzles for {day}")?;
    for (tier, puzzle) in ["Easy", "Medium", "Hard"].into_iter().zip(puzzles) {
        let (position, moves) = (puzzle.position(), puzzle.moves());
        let (game, near) = (&Game::from_position(position), position.turn());
        let board = Board { game, near, names: BySide::from_fn(|side| side.to_string()) };
        writeln!(out, "\n{tier}: {near} to move and win in {moves}\n{position}\n\n{board}")?;
    }
    Ok(())
}
