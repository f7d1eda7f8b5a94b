//! The finished solution, on disk.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::{array, iter};

use anyhow::{Context, Result, ensure};
use coganh_core::rules::{Move, Points, Position, Rules};
#[cfg(unix)]
use memmap2::Advice;
use memmap2::{Mmap, MmapMut};
use rayon::iter::Either;
use rayon::prelude::*;

use super::Value;
use super::layout::{COLOURINGS, Layout, Occupancy, View};
use super::memory::in_huge_pages;

/// A byte for each entry: [`DRAWN`], [`LONG`], or one more than the plies to the end.
pub(super) const DISTANCES: &str = "distances.v1";
/// For each [`LONG`] entry, in order, `entry << 16 | plies` in 8 bytes, little-endian.
pub(super) const LONG_DISTANCES: &str = "long-distances.v1";

pub(super) const DRAWN: u8 = 0;
pub(super) const LONG: u8 = u8::MAX;

/// The most bytes that one read fetches.
const STRETCH: usize = 1 << 23;

/// The value that a byte of [`DISTANCES`] stands for, unless it is [`LONG`].
pub(super) fn short_value(byte: u8) -> Option<Value> {
    match byte {
        DRAWN => Some(Value::Draw),
        LONG => None,
        _ => Some(Value::ending_in(u16::from(byte - 1))),
    }
}

/// The options that say which solution is meant.
#[derive(clap::Args)]
#[group(id = "solution")]
pub(crate) struct Args {
    /// The folder of the solutions [default: ~/.cache/coganh/solution]
    #[arg(long, value_name = "DIR")]
    table: Option<PathBuf>,
    /// standard or traditional
    #[arg(long, default_value_t)]
    pub(crate) rules: Rules,
}

impl Args {
    pub(crate) fn dir(&self) -> Result<PathBuf> {
        let default = || Some(std::env::home_dir()?.join(".cache/coganh/solution"));
        let dir = self.table.clone().or_else(default);
        let dir = dir.context("there is no home folder: give --table")?;
        Ok(match self.rules {
            Rules::Standard => dir,
            Rules::Traditional => dir.join("traditional"),
        })
    }

    pub(crate) fn open(&self) -> Result<Table> {
        Table::open(&self.dir()?, Layout::whole(self.rules))
    }
}

/// A bit for each entry of a table. At 2.1 GB it fits in memory, which the table may not.
pub(crate) struct Subset<'a> {
    table: &'a Table,
    bits: MmapMut,
}

impl Subset<'_> {
    /// Whether it holds `position` without its open point.
    pub(crate) fn contains(&self, position: &Position) -> bool {
        let entry = self.table.entry(position);
        self.bits[entry / 8] >> (entry % 8) & 1 == 1
    }
}

/// The value of every position under one rule set. Threads can share one table.
pub(crate) struct Table {
    layout: Layout,
    path: PathBuf,
    distances: Mmap,
    long: Vec<u64>,
}

impl Table {
    /// Maps the table that `cargo lab solve` left in `dir`.
    pub(super) fn open(dir: &Path, layout: Layout) -> Result<Self> {
        let solve = format!("run `cargo lab solve --rules {}`", layout.rules());
        let missing = || format!("{} holds no solution: {solve}", dir.display());
        let path = dir.join(DISTANCES);
        let file = File::open(&path).with_context(missing)?;
        #[allow(unsafe_code)]
        // SAFETY: the solver gives the file this name only when it is complete, and never opens
        // it for writing again.
        let distances = unsafe { Mmap::map(&file) }?;
        let long = fs::read(dir.join(LONG_DISTANCES)).with_context(missing)?;
        let (long, rest) = long.as_chunks();
        ensure!(
            distances.len() == layout.occupancies().len() * COLOURINGS && rest.is_empty(),
            "the solution in {} has the wrong size: delete it and {solve}",
            dir.display()
        );
        #[cfg(unix)]
        distances.advise(Advice::Random)?;
        let long = long.iter().copied().map(u64::from_le_bytes).collect();
        Ok(Self { layout, path, distances, long })
    }

    /// The value of `position` for the side to move.
    ///
    /// # Panics
    /// If it is played by other rules.
    pub(crate) fn probe(&self, position: &Position) -> Value {
        if position.open_point().is_some() {
            return Value::best(replies(position).map(|reply| self.probe(&reply)));
        }
        let entry = self.entry(position);
        self.decode(entry, self.distances[entry])
    }

    /// The value of each of `positions`. For millions of them this is far quicker than probing
    /// one by one, because it reads the file in order.
    pub(crate) fn probe_all(&self, positions: &[Position]) -> io::Result<Vec<Value>> {
        let stored = positions.par_iter().flat_map_iter(|position| match position.open_point() {
            Some(_) => Either::Left(replies(position)),
            None => Either::Right(iter::once(*position)),
        });
        let mut values =
            self.read(stored.map(|position| self.entry(&position)).collect())?.into_iter();
        let value = |position: &Position| match position.open_point() {
            Some(_) => Some(Value::best(values.by_ref().take(replies(position).count()))),
            None => values.next(),
        };
        Ok(positions.iter().filter_map(value).collect())
    }

    fn read(&self, entries: Vec<usize>) -> io::Result<Vec<Value>> {
        let mut wanted: Vec<_> = entries.into_iter().zip(0u32..).collect();
        wanted.par_sort_unstable();
        let (mut values, mut bytes) = (vec![Value::Draw; wanted.len()], Vec::new());
        let mut file = File::open(&self.path)?;
        for stretch in wanted.chunk_by(|a, b| a.0 / STRETCH == b.0 / STRETCH) {
            for run in stretch.chunk_by(|a, b| b.0 - a.0 <= COLOURINGS) {
                let (first, last) = (run[0].0, run[run.len() - 1].0);
                bytes.resize(last + 1 - first, 0);
                file.seek(SeekFrom::Start(first as u64))?;
                file.read_exact(&mut bytes)?;
                for &(entry, index) in run {
                    values[index as usize] = self.decode(entry, bytes[entry - first]);
                }
            }
        }
        Ok(values)
    }

    /// The positions whose value is `wanted`. It is asked of distances up to 254 plies only, and
    /// that answer holds for the longer ones.
    pub(crate) fn subset(&self, wanted: impl Fn(Value) -> bool) -> io::Result<Subset<'_>> {
        let value = |byte| short_value(byte).unwrap_or(Value::ending_in(u16::from(LONG - 1)));
        let answers: [u8; 256] = array::from_fn(|byte| wanted(value(byte as u8)).into());
        let mut bits = in_huge_pages(self.distances.len() / 8)?;
        let mut blanks = bits.iter_mut();
        self.scan(|_, bytes| {
            for (eight, blank) in bytes.as_chunks::<8>().0.iter().zip(&mut blanks) {
                *blank =
                    eight.iter().rfold(0, |bits, &byte| bits << 1 | answers[usize::from(byte)]);
            }
        })?;
        Ok(Subset { table: self, bits })
    }

    /// Each legal move, and what it is worth to the side that makes it.
    pub(crate) fn moves(&self, position: &Position) -> Vec<(Move, Value)> {
        let worth = |&mv| (mv, self.probe(&position.after(mv)).parent());
        position.legal_moves().iter().map(worth).collect()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.layout.rules()
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The positions whose distance does not fit in a byte.
    pub(super) fn long_games(&self) -> impl Iterator<Item = (Position, Value)> {
        self.long.iter().map(|&long| {
            let occupancy = self.layout.occupancies()[(long >> 32) as usize];
            (occupancy.position(self.rules(), (long >> 16) as u16), Value::ending_in(long as u16))
        })
    }

    /// Reads the whole file, and hands `visit` the bytes of each occupancy.
    pub(super) fn scan(&self, mut visit: impl FnMut(Occupancy, &[u8])) -> io::Result<()> {
        let (mut file, mut bytes) = (File::open(&self.path)?, vec![0; COLOURINGS]);
        for &occupancy in self.layout.occupancies() {
            file.read_exact(&mut bytes)?;
            visit(occupancy, &bytes);
        }
        Ok(())
    }

    /// Asks the system to read all the colourings of `occupied` at once, and not page by page.
    pub(super) fn preload(&self, occupied: Points) {
        #[cfg(unix)]
        if let Some(number) = self.layout.number(View::of(occupied)) {
            // Without the hint, probes are only slower.
            let _ = self.distances.advise_range(Advice::WillNeed, number * COLOURINGS, COLOURINGS);
        }
    }

    fn entry(&self, position: &Position) -> usize {
        assert_eq!(position.rules(), self.rules(), "the table is for other rules");
        self.layout.entry(position).expect("the table covers every occupancy")
    }

    fn decode(&self, entry: usize, byte: u8) -> Value {
        short_value(byte).unwrap_or_else(|| {
            let found = self.long.binary_search_by_key(&(entry as u64), |long| long >> 16);
            Value::ending_in(self.long[found.expect("every long distance is listed")] as u16)
        })
    }
}

/// Where the moves into an open point lead. Each is a gánh, and so opens no other.
fn replies(position: &Position) -> impl Iterator<Item = Position> {
    let into = |to| position.movable().into_iter().map(move |from| Move { from, to });
    position.open_point().into_iter().flat_map(into).map(|mv| position.after(mv))
}
