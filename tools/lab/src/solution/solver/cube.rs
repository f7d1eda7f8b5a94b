//! Sets of colourings that agree in a few pieces, and the blocks of a plane that hold them.

use super::plane::{BLOCK_BITS, Offset};
use super::vector::Vector;

/// The colourings in which some pieces are the mover's and some others are not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cube {
    pub(super) ours: u16,
    pub(super) theirs: u16,
}

/// Bit `n` of entry `bits` tells whether `n` has all of `bits`.
const HAVING: [u64; 64] = {
    let (mut table, mut cell) = ([0; 64], 0);
    while cell < 64 * 64 {
        let (bits, n) = (cell / 64, cell % 64);
        table[bits] |= ((n & bits == bits) as u64) << n;
        cell += 1;
    }
    table
};

impl Cube {
    pub(super) const ALL: Self = Self { ours: 0, theirs: 0 };

    /// The pieces whose colour it fixes.
    #[inline(always)]
    pub(super) fn fixed(self) -> u16 {
        self.ours | self.theirs
    }

    #[inline(always)]
    pub(super) fn contains(self, colouring: u16) -> bool {
        colouring & self.fixed() == self.ours
    }

    /// The colourings that are in both, if there are any.
    pub(super) fn and(self, other: Self) -> Option<Self> {
        let both = Self { ours: self.ours | other.ours, theirs: self.theirs | other.theirs };
        (both.ours & both.theirs == 0).then_some(both)
    }

    /// The smallest cube that holds both.
    pub(super) fn hull(self, other: Self) -> Self {
        Self { ours: self.ours & other.ours, theirs: self.theirs & other.theirs }
    }

    /// The same positions as the other side sees them.
    pub(super) fn reversed(self) -> Self {
        Self { ours: self.theirs, theirs: self.ours }
    }

    /// Visits the blocks that it reaches into, four at a time. If there are fewer, they repeat.
    #[inline(always)]
    pub(super) fn for_each_four(self, mut visit: impl FnMut([Offset; 4])) {
        let (first, free) = (Offset::of(self.ours), Offset::of(!self.fixed()));
        let (a, free) = free.split_lowest();
        let (b, free) = free.split_lowest();
        let mut rest = Offset::ZERO;
        loop {
            let block = first ^ rest;
            visit([block, block ^ a, block ^ b, block ^ a ^ b]);
            rest = rest.next_within(free);
            if rest == Offset::ZERO {
                return;
            }
        }
    }

    /// Its bits in each of those blocks.
    #[inline(always)]
    pub(super) fn mask<V: Vector>(self) -> V {
        const { assert!(BLOCK_BITS == 6 + 3) };
        let pattern = |ours: u16, theirs: u16| {
            HAVING[usize::from(ours)] & HAVING[usize::from(theirs)] >> theirs
        };
        let lanes = pattern(self.ours >> 6 & 7, self.theirs >> 6 & 7) as u8;
        V::splat_in(lanes, pattern(self.ours & 63, self.theirs & 63))
    }
}
