//! The solution of the game under each rule set: making it, checking it and reading it.

mod census;
mod layout;
mod memory;
mod quiet;
mod solver;
mod table;
mod value;
mod verify;

use std::cmp::Reverse;

use anyhow::Result;
use coganh_core::rules::Position;
pub(crate) use table::{Args, Table};
pub(crate) use value::Value;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Solve the game, or go on with a run that was stopped
    Solve {
        #[command(flatten)]
        table: Args,
        #[command(flatten)]
        options: solver::Options,
    },
    /// Check the solution against the core's rules and the known wins
    Verify {
        #[command(flatten)]
        table: Args,
        /// How many entries to check against their children
        #[arg(long, value_name = "N", default_value_t = 100_000_000)]
        entries: usize,
        /// Chooses the entries
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Count the won, drawn and lost positions, and find the longest win
    Census(Args),
    /// Look for wins that the draw after 100 plies without a flip would spoil
    Quiet {
        #[command(flatten)]
        table: Args,
        /// How many wins to look at, of the long and of the very long ones
        #[arg(long, value_name = "N", default_value_t = 20_000)]
        wins: usize,
        /// Chooses them
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Print the value of a position and of each of its moves, in plies
    Probe {
        #[command(flatten)]
        table: Args,
        /// The position [default: the start]
        position: Option<String>,
    },
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Solve { table, options } => {
                solver::solve(&table.dir()?, &layout::Layout::whole(table.rules), &options)
            }
            Self::Verify { table, entries, seed } => verify::run(&table.open()?, entries, seed),
            Self::Census(table) => census::print(&table.open()?),
            Self::Quiet { table, wins, seed } => quiet::run(&table.open()?, wins, seed),
            Self::Probe { table, position } => probe(&table.open()?, position.as_deref()),
        }
    }
}

fn probe(table: &Table, position: Option<&str>) -> Result<()> {
    let position = match position {
        Some(text) => Position::parse(text, table.rules())?,
        None => Position::start(table.rules()),
    };
    println!("{position}\t{}", table.probe(&position));
    let mut moves = table.moves(&position);
    moves.sort_by_key(|&(mv, value)| (Reverse(value), mv));
    for (mv, value) in moves {
        println!("{mv}\t{value}");
    }
    Ok(())
}
