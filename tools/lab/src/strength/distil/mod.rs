//! `cargo lab distil`: makes the network, the book and the proof from the solution.

mod book;
mod dense;
mod matrix;
mod network;
mod samples;
mod strip;
mod trainer;
mod weights;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use coganh_core::data::Pack;
use coganh_core::engine::lab::{Book, Canonical, Proof};
use coganh_core::rules::Rules;
pub(super) use samples::is_held_out;

use super::proof;
use crate::solution::{self, Value};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    table: solution::Args,
    /// The folder for the files
    #[arg(long, value_name = "DIR", default_value = "core/data")]
    out: PathBuf,
    /// How many million samples to learn from
    #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u16).range(1..))]
    millions: u16,
    /// Make only the book and the proof
    #[arg(long, conflicts_with = "millions")]
    book_only: bool,
    /// Has no effect, and is accepted for the scripts that give it
    #[arg(long = "games", hide = true)]
    _games: Option<u64>,
    /// Decides every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// `value` as it is packed into samples and the book.
fn payload(value: Value) -> i16 {
    value.plies().map_or(Book::DRAWN, u16::cast_signed)
}

/// The words of a [`Book`] with these entries.
fn words(entries: &BTreeMap<Canonical, Value>) -> Vec<[u8; 8]> {
    entries.iter().map(|(form, &value)| form.pack(payload(value)).to_le_bytes()).collect()
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("can't write {}", path.display()))?;
    println!("wrote {}, {} bytes", path.display(), bytes.len());
    Ok(())
}

pub(super) fn run(args: &Args) -> Result<()> {
    let table = args.table.open()?;
    fs::create_dir_all(&args.out).with_context(|| format!("can't make {}", args.out.display()))?;
    let (rules, file) = (table.rules(), |pack: Pack| args.out.join(pack.file_name()));
    if rules == Rules::Standard {
        write(&file(Pack::Proof), &Proof::bytes(Book(&words(&proof::lost_positions(&table)))))?;
    }
    write(&file(Pack::Book(rules)), words(&book::build(&table)).as_flattened())?;
    if args.book_only {
        return Ok(());
    }
    let network = network::train(&table, usize::from(args.millions) * 1_000_000, args.seed)?;
    write(&file(Pack::Network(rules)), &network.to_bytes())
}
