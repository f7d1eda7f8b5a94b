//! The puzzles: mining them, and checking the ones that ship.

mod check;
mod defence;
mod easy;
mod file;
mod mine;
mod play;
mod proof;

use std::path::{Path, PathBuf};
use std::{array, fs};

use anyhow::{Context, Result};
use coganh_core::data::Pack;
use coganh_core::learn::puzzle::Puzzle;
use coganh_core::rules::Rules;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use self::mine::LONGEST;
use self::proof::Proof;
use crate::solution;

/// How many daily puzzles are wins in 1, 2, 3 and so on.
const DAILY: [usize; LONGEST] = [274, 822, 548, 548, 548, 366, 182];
const PRACTICE_PER_LENGTH: usize = Puzzle::PRACTICE_STEPS / LONGEST * Puzzle::PUZZLES_PER_STEP;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Find the daily and practice puzzles, and prove them with the solution
    MinePuzzles {
        #[command(flatten)]
        table: solution::Args,
        /// How many games to look through
        #[arg(long, value_name = "N", default_value_t = 400_000)]
        games: u64,
        /// Chooses the games, and the order of the days
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        /// Where to write them [default: their file in core/data]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Choose the easy daily puzzles anew among those that were mined, which needs no table
    #[command(name = "choose-easy-puzzles")]
    ChooseEasy(Rewrite),
    /// Find the puzzles of defence anew, which needs no table
    MineDefences(Rewrite),
    /// Check every move of the puzzles that ship against the solution
    CheckPuzzles(solution::Args),
}

#[derive(clap::Args)]
pub(crate) struct Rewrite {
    /// Chooses the games, and the order of the days
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The puzzles to read and rewrite [default: their file in core/data]
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// standard or traditional
    #[arg(long, default_value_t)]
    rules: Rules,
}

impl Rewrite {
    /// With the defences that `choose` gives in place of the file's.
    fn run(self, choose: impl FnOnce(Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>>) -> Result<()> {
        let file = path(self.file, self.rules);
        let bytes = fs::read(&file).with_context(|| format!("can't read {}", file.display()))?;
        let [mined, defences] = file::parts(&bytes)?;
        write(&file, &file::bytes(self.rules, &mined, &choose(defences)?, self.seed)?)
    }
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::MinePuzzles { table, games, seed, out } => {
                let wanted = DAILY.map(|daily| daily + PRACTICE_PER_LENGTH);
                let puzzles = arrange(mine::mine(&table.open()?, games, seed, wanted)?, seed);
                let mined = Vec::from_iter(puzzles.iter().map(Proof::record));
                let defences = defence::mine(table.rules, seed)?;
                write(&path(out, table.rules), &file::bytes(table.rules, &mined, &defences, seed)?)
            }
            Self::ChooseEasy(rewrite) => rewrite.run(Ok),
            Self::MineDefences(rewrite @ Rewrite { rules, seed, .. }) => {
                rewrite.run(|_| defence::mine(rules, seed))
            }
            Self::CheckPuzzles(table) => check::run(&table.open()?),
        }
    }
}

fn path(given: Option<PathBuf>, rules: Rules) -> PathBuf {
    given.unwrap_or_else(|| Path::new("core/data").join(Pack::Puzzles(rules).file_name()))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("can't write {}", path.display()))
}

/// Puts the puzzles of each length in the file's order: three for each day, then the steps of
/// practice. Of two steps of one length, the first leaves the defender fewer choices.
fn arrange(by_length: Vec<Vec<Proof>>, seed: u64) -> Vec<Proof> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (mut tiers, mut practice) = (array::from_fn::<Vec<_>, 3, _>(|_| Vec::new()), Vec::new());
    for (index, mut proofs) in by_length.into_iter().enumerate() {
        proofs.shuffle(&mut random);
        let mut steps = proofs.split_off(DAILY[index]);
        steps.sort_by_key(|proof| (proof.defences, proof.positions[0].legal_move_count()));
        steps.chunks_mut(Puzzle::PUZZLES_PER_STEP).for_each(|step| step.shuffle(&mut random));
        practice.extend(steps);
        tiers[(index / 2).min(2)].extend(proofs);
    }
    tiers.iter_mut().for_each(|tier| tier.shuffle(&mut random));
    let [easy, medium, hard] = tiers;
    let days = easy.into_iter().zip(medium).zip(hard);
    days.flat_map(|((easy, medium), hard)| [easy, medium, hard]).chain(practice).collect()
}
