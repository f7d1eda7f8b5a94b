//! Loads what the next occupancy will read while this one is worked on. It goes a little at a time,
//! because the processor drops most of a burst.

use std::slice;

use super::Pass;
use super::cube::Cube;
use super::moves::Step;
use super::plane::{BLOCK_BITS, Offset, Plane};
use super::vector::Vector;

/// The bit in which two blocks that are loaded together differ.
const PAIR: u16 = 1 << BLOCK_BITS;

pub(super) struct Prefetch<'a> {
    plane: &'a Plane,
    first: Offset,
    free: Offset,
    rest: Offset,
    /// The steps to come, and the planes that they read.
    queue: (slice::Iter<'a, Step>, &'a [Plane]),
    then: (slice::Iter<'a, Step>, &'a [Plane]),
}

impl<'a> Prefetch<'a> {
    /// For the occupancy after the one with this number.
    #[inline(always)]
    pub(super) fn new(pass: &Pass<'a>, number: usize) -> Self {
        let next = &pass.moves[(number + 1) % pass.moves.len()];
        Self {
            plane: &pass.own[number],
            first: Offset::ZERO,
            free: Offset::of(!PAIR),
            rest: Offset::ZERO,
            queue: (next.steps.iter(), pass.other),
            then: (next.replies.iter(), pass.own),
        }
    }

    #[inline(always)]
    pub(super) fn advance<V: Vector>(&mut self) {
        let block = self.first ^ self.rest;
        V::prefetch(block.block(self.plane));
        V::prefetch((block ^ Offset::of(PAIR)).block(self.plane));
        self.rest = self.rest.next_within(self.free);
        if self.rest == Offset::ZERO {
            self.start_next_plane();
        }
    }

    #[inline(always)]
    fn start_next_plane(&mut self) {
        if self.queue.0.len() == 0 {
            std::mem::swap(&mut self.queue, &mut self.then);
        }
        // With nothing left it goes round the last plane, which costs less than a test.
        let mut read = Cube::ALL;
        if let Some(step) = self.queue.0.next() {
            (self.plane, read) = (&self.queue.1[step.child as usize], step.gather.read);
        }
        (self.first, self.free) = (Offset::of(read.ours), Offset::of(!(read.fixed() | PAIR)));
    }
}
