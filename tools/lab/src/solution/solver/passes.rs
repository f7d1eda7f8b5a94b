//! Runs the passes, and keeps what they have found.

use std::panic::resume_unwind;
use std::thread;
use std::time::Instant;

use anyhow::Result;
use indicatif::HumanCount;
use rayon::prelude::*;

use super::Options;
use super::journal::{BATCH, Journal, Page};
use super::moves::Moves;
use super::plane::{self, Plane, Planes, Scratch};
use super::sparse::{Frontier, Frontiers};
use super::vector::Kernels;
use crate::solution::layout::Layout;

/// What a pass looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Losses,
    Wins,
}

impl Goal {
    fn of(pass: usize) -> Self {
        if pass.is_multiple_of(2) { Self::Losses } else { Self::Wins }
    }
}

/// What a pass reads. Each list has an element for each occupancy.
pub(super) struct Pass<'a> {
    pub(super) goal: Goal,
    pub(super) moves: &'a [Moves],
    /// What is known of its own goal: the won positions, if it looks for wins.
    pub(super) own: &'a [Plane],
    /// What is known of the other goal.
    pub(super) other: &'a [Plane],
}

pub(super) struct Solver {
    kernels: Kernels,
    moves: Vec<Moves>,
    /// The positions that are known, by [`Goal`].
    known: [Planes; 2],
    /// What the last pass of each goal found, if that has been listed.
    frontiers: [Option<Frontier>; 2],
}

impl Solver {
    /// A solver that knows all that `journal` does.
    pub(super) fn resume(layout: &Layout, kernels: Kernels, journal: &Journal) -> Result<Self> {
        let count = layout.occupancies().len();
        let moves = layout.occupancies().par_iter().map(|&kept| Moves::of(kept, layout)).collect();
        let known = [Planes::empty(count)?, Planes::empty(count)?];
        let mut solver = Self { kernels, moves, known, frontiers: [None, None] };
        (0..journal.passes()).try_for_each(|pass| solver.settle(journal, pass))?;
        Ok(solver)
    }

    pub(super) fn run(mut self, journal: &mut Journal, options: &Options) -> Result<()> {
        let few = options.sparse_below.saturating_mul(self.moves.len() as u64);
        while !journal.is_complete() && options.passes.is_none_or(|last| journal.passes() < last) {
            let (pass, started) = (journal.passes(), Instant::now());
            let is_sparse = journal.frontier().is_some_and(|found| found <= few);
            // The disk saves one pass while the processors work on the next.
            let (pages, frontier) = thread::scope(|scope| {
                let saving = scope.spawn(|| journal.checkpoint());
                let found = if is_sparse { self.sparse(journal) } else { self.dense(journal) };
                saving.join().unwrap_or_else(|panic| resume_unwind(panic)).and(found)
            })?;
            journal.finish_pass(pages);
            self.frontiers[Goal::of(pass) as usize] = frontier;
            self.settle(journal, pass)?;
            let found = HumanCount(journal.found(pass)).to_string();
            let kind = if is_sparse { "sparse" } else { "dense" };
            eprintln!("pass {pass:>3} {found:>13} entries  {kind:<6} {:.2?}", started.elapsed());
        }
        journal.checkpoint()
    }

    fn pass(&self, number: usize) -> Pass<'_> {
        let [own, other] = [number, number + 1].map(|it| self.known[Goal::of(it) as usize].all());
        Pass { goal: Goal::of(number), moves: &self.moves, own, other }
    }

    /// Adds what the last pass, which has this number, found to what is known.
    fn settle(&mut self, journal: &Journal, pass: usize) -> Result<()> {
        let (goal, kernels) = (Goal::of(pass) as usize, self.kernels);
        let known = self.known[goal].all_mut();
        let Some(frontier) = &self.frontiers[goal] else {
            return replay(journal, pass, kernels, known, kernels.settle);
        };
        known.par_iter_mut().enumerate().for_each(|(number, known)| {
            frontier.of(number).iter().for_each(|&colouring| plane::insert(known, colouring));
        });
        Ok(())
    }

    fn dense(&self, journal: &Journal) -> Result<(Vec<Page>, Option<Frontier>)> {
        let (pass, kernels) = (self.pass(journal.passes()), self.kernels);
        let pages = self.write_pages(journal, |number, found| {
            (kernels.decide)(&pass, number, found);
            (kernels.keep_new)(&pass.own[number], found)
        });
        Ok((pages?, None))
    }

    fn sparse(&mut self, journal: &Journal) -> Result<(Vec<Page>, Option<Frontier>)> {
        let number = journal.passes();
        let (own, other) =
            (self.frontier(journal, number - 2)?, self.frontier(journal, number - 1)?);
        let (frontiers, pass) = (Frontiers { own, other }, self.pass(number));
        let search = |number| {
            let mut found = (self.kernels.candidates)(&pass, number, &frontiers);
            (self.kernels.decide_among)(&pass, number, &mut found);
            found.shrink_to_fit();
            found
        };
        let found: Vec<_> = (0..self.moves.len()).into_par_iter().map(search).collect();
        let pages = self.write_pages(journal, |number, plane| {
            if !found[number].is_empty() {
                plane.fill([0; 64]);
                found[number].iter().for_each(|&colouring| plane::insert(plane, colouring));
            }
            found[number].len() as u32
        })?;
        self.frontiers[Goal::of(number - 1) as usize] = Some(frontiers.other);
        Ok((pages, Some(Frontier::new(&found, &self.moves))))
    }

    /// Takes what one of the last two passes found.
    fn frontier(&mut self, journal: &Journal, pass: usize) -> Result<Frontier> {
        if let Some(frontier) = self.frontiers[Goal::of(pass) as usize].take() {
            return Ok(frontier);
        }
        let mut found = vec![Vec::new(); self.moves.len()];
        replay(journal, pass, self.kernels, &mut found, |list, plane| {
            *list = plane::members(plane);
        })?;
        Ok(Frontier::new(&found, &self.moves))
    }

    /// Writes the plane that `find` fills in for each occupancy, unless it counts no entries.
    fn write_pages(
        &self,
        journal: &Journal,
        find: impl Fn(usize, &mut Plane) -> u32 + Sync,
    ) -> Result<Vec<Page>> {
        let batches = self.moves.par_chunks(BATCH).enumerate();
        let pages = batches.map_init(Vec::new, |page, (batch, moves)| {
            let (Scratch(found), mut total) = (&mut { Scratch::EMPTY }, 0);
            page.clear();
            for place in 0..moves.len() {
                let count = find(batch * BATCH + place, found);
                if count > 0 {
                    page.push(place as u8);
                    (self.kernels.pack)(found, page);
                    total += u64::from(count);
                }
            }
            journal.append(page, total)
        });
        pages.collect()
    }
}

/// Hands `visit` each plane that `pass` found, with its occupancy's element of `slots`.
fn replay<T: Send>(
    journal: &Journal,
    pass: usize,
    kernels: Kernels,
    slots: &mut [T],
    visit: impl Fn(&mut T, &Plane) + Sync,
) -> Result<()> {
    slots.par_chunks_mut(BATCH).enumerate().try_for_each(|(batch, slots)| {
        let (page, Scratch(found)) = (journal.read(pass, batch)?, &mut { Scratch::EMPTY });
        let mut rest = page.as_slice();
        while let Some(&place) = rest.split_off_first() {
            (kernels.unpack)(&mut rest, found);
            visit(&mut slots[usize::from(place)], found);
        }
        Ok(())
    })
}
