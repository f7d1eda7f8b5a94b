//! Making the engine's data, and measuring how well it plays.

mod arena;
mod distil;
mod measure;
mod proof;

use std::path::PathBuf;

use anyhow::Result;
use arena::{Contestant, MatchOptions};
use coganh_core::engine::Level;
use coganh_core::rules::Rules;
use measure::{TestOptions, accuracy, beginners, conversion, habits, ladder, resistance, review};

use crate::solution;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Make the network, the book and the proof from the solution
    Distil(distil::Args),
    /// Check that level 12 wins as Blue against every defence, which needs no table
    Prove {
        /// The proof to check [default: the one that ships]
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
    },
    /// Play a match, over both colours and varied openings
    Match {
        /// random, a level, a changed level such as 7,nodes=900,eval=material,reply=5,squeeze=0, or ugi:COMMAND
        first: Contestant,
        /// Its opponent
        second: Contestant,
        #[command(flatten)]
        options: MatchOptions,
    },
    /// Play each level against the one below, under both rule sets
    Ladder {
        /// How many games a step
        #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..))]
        games: u64,
        /// Decides the openings and the players' seeds
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// The last level to measure
        #[arg(long, value_name = "LEVEL", default_value_t = Level::TOP)]
        up_to: Level,
        /// Measure only standard or traditional
        #[arg(long)]
        rules: Option<Rules>,
        /// Also draw the ladder in this file
        #[arg(long, value_name = "SVG")]
        plot: Option<PathBuf>,
    },
    /// Play scripted beginners against the first levels, under both rule sets
    Beginners(beginners::Options),
    /// Measure how often level 12 keeps the value of the start, against defences that know the solution
    #[command(alias = "siege")]
    Conversion {
        /// How many games
        #[arg(long, default_value_t = 1000)]
        games: u64,
        /// Decides the defences' choices
        #[arg(long, default_value_t = 2)]
        seed: u64,
        #[command(flatten)]
        table: solution::Args,
    },
    /// Measure how often players keep the outcome, in positions that were never taught
    Accuracy {
        #[command(flatten)]
        options: TestOptions,
        #[command(flatten)]
        table: solution::Args,
    },
    /// Measure how players defend lost positions
    Resistance {
        #[command(flatten)]
        options: TestOptions,
        #[command(flatten)]
        table: solution::Args,
    },
    /// Count the traps, chẹt, double gánh and oversights of players
    Habits(TestOptions),
    /// Compare the review's verdicts with the solution
    Review(review::Options),
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Distil(args) => distil::run(&args),
            Self::Prove { file } => proof::check(file.as_deref()),
            Self::Match { first, second, options } => {
                println!(
                    "{first} against {second}: {}",
                    arena::play_match(&first, &second, options)?
                );
                Ok(())
            }
            Self::Ladder { games, seed, up_to, rules, plot } => {
                ladder::run(games, seed, up_to, rules, plot.as_deref())
            }
            Self::Beginners(options) => beginners::run(&options),
            Self::Conversion { games, seed, table } => conversion::run(games, seed, &table.open()?),
            Self::Accuracy { options, table } => accuracy::run(&options, &table.open()?),
            Self::Resistance { options, table } => resistance::run(&options, &table.open()?),
            Self::Habits(options) => habits::run(&options),
            Self::Review(options) => review::run(&options),
        }
    }
}
