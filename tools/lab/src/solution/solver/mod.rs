//! Retrograde analysis: pass `n` finds the positions that end in `n` plies.
//!
//! An odd pass adds to the won positions and an even pass to the lost ones, but only when it is
//! over, so it never reads what it has found itself. What no pass finds is drawn.

mod captures;
mod cube;
mod dense;
mod distances;
mod gather;
mod journal;
mod moves;
mod pack;
mod passes;
mod plane;
mod prefetch;
mod sparse;
#[cfg(test)]
mod tests;
mod vector;

use std::path::Path;

use anyhow::Result;
use indicatif::ProgressBar;

use self::journal::{BATCH, Journal};
use self::passes::{Goal, Pass, Solver};
use self::vector::Kernels;
use super::layout::Layout;
use super::table::DISTANCES;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Use neither AVX-512 nor AVX2, even if the processor has them
    #[arg(long)]
    portable: bool,
    /// Go sparse after two passes that found at most this many entries for each occupancy
    #[arg(long, value_name = "N", default_value_t = 15)]
    sparse_below: u64,
    /// Stop when this many passes are finished; a later run goes on from there
    #[arg(long, value_name = "N")]
    passes: Option<usize>,
}

/// Solves the occupancies of `layout` into `dir`. A move that leaves them does not count.
pub(super) fn solve(dir: &Path, layout: &Layout, options: &Options) -> Result<()> {
    if dir.join(DISTANCES).exists() {
        eprintln!("{} holds the solution already", dir.display());
        return Ok(());
    }
    let count = layout.occupancies().len();
    let kernels = if options.portable { Kernels::PORTABLE } else { Kernels::best() };
    let mut journal = Journal::open(dir, count)?;
    let (threads, name) = (rayon::current_num_threads(), kernels.name);
    eprintln!("{count} occupancies, {threads} threads, {name}, from pass {}", journal.passes());

    if !journal.is_complete() {
        Solver::resume(layout, kernels, &journal)?.run(&mut journal, options)?;
    }
    if journal.is_complete() {
        eprintln!("writing the table");
        let progress = ProgressBar::new(count.div_ceil(BATCH) as u64);
        distances::write(dir, &journal, count, kernels, &progress)?;
        journal.delete()?;
    }
    Ok(())
}
