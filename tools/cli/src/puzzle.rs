//! `coganh puzzle`.

use std::io::Write;

use anyhow::{Context, Result};
use coganh_core::engine::Stop;
use coganh_core::game::Game;
use coganh_core::learn::puzzle::Puzzle;
use coganh_core::rules::{BySide, Move, Position, Rules};
use jiff::ZonedDateTime;
use jiff::civil::Date;
use serde::Serialize;

use crate::board::Board;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The day [default: today, in your time zone]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Prove that this position is a puzzle, and print that alone
    #[arg(long, value_name = "TEXT", conflicts_with = "date")]
    position: Option<String>,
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
    let puzzles = match &options.position {
        Some(text) => vec![("Proven", prove(Position::parse(text, rules)?)?)],
        None => {
            ["Easy", "Medium", "Hard"].into_iter().zip(Puzzle::daily_under(rules, day)).collect()
        }
    };
    let mut out = anstream::stdout();
    if options.json {
        let entries = puzzles.iter().map(|(_, puzzle)| Entry {
            position: puzzle.position().to_string(),
            moves: puzzle.moves(),
            solutions: puzzle.solutions(),
        });
        return Ok(writeln!(out, "{}", serde_json::to_string(&Vec::from_iter(entries))?)?);
    }
    let mut paragraphs =
        Vec::from_iter(options.position.is_none().then(|| format!("Puzzles for {day}")));
    for (title, puzzle) in puzzles {
        let (position, moves) = (puzzle.position(), puzzle.moves());
        let (game, near) = (&Game::from_position(position), position.turn());
        let board = Board { game, near, names: BySide::from_fn(|side| side.to_string()) };
        paragraphs
            .push(format!("{title}: {near} to move and win in {moves}\n{position}\n\n{board}"));
    }
    Ok(writeln!(out, "{}", paragraphs.join("\n\n"))?)
}

fn prove(position: Position) -> Result<Puzzle> {
    let proof = Puzzle::prove(position, &Stop::default()).expect("nothing stops it");
    proof.context("this is no puzzle")
}
