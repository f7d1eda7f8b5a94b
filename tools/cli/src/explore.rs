//! `coganh explore`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use coganh_core::game::{Game, Record};
use coganh_core::learn::{Solved, explore};
use coganh_core::rules::{Move, Rules};
use serde::Serialize;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The moves so far, such as a2a3 c4c3
    moves: Vec<String>,
    /// Print a JSON list
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    #[serde(rename = "move")]
    mv: Move,
    result: &'static str,
    plies: Option<u32>,
}

impl From<(Move, Solved)> for Entry {
    fn from((mv, solved): (Move, Solved)) -> Self {
        let (result, plies) = match solved {
            Solved::Win(plies) => ("win", Some(plies)),
            Solved::Draw => ("draw", None),
            Solved::Loss(plies) => ("loss", Some(plies)),
        };
        Self { mv, result, plies }
    }
}

pub(crate) fn run(options: &Options, rules: Rules) -> Result<()> {
    let game = match options.moves.join(" ").trim() {
        "" => Game::new(rules),
        moves => Record::read(moves.as_bytes(), rules)?.game,
    };
    let values = explore(&game.position())
        .context("the exact values are known for the first five plies, and not here")?;
    let (entries, mut out) = (Vec::from_iter(values.into_iter().map(Entry::from)), io::stdout());
    if options.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&entries)?)?);
    }
    writeln!(out, "{} to move", game.position().turn())?;
    for Entry { mv, result, plies } in entries {
        let end = plies.map(|plies| format!(" in {plies} plies")).unwrap_or_default();
        writeln!(out, "{mv}  {result}{end}")?;
    }
    Ok(())
}
