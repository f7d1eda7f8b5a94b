//! Bit planes: one bit for each colouring of an occupancy.

use std::ops::BitXor;

use anyhow::{Context, Result};
use memmap2::MmapMut;

use super::vector::Vector;
use crate::solution::layout::COLOURINGS;
use crate::solution::memory::in_huge_pages;

/// The low bits of a colouring choose a bit of a block, and the others choose the block.
pub(super) const BLOCK_BITS: usize = 9;
pub(super) const BLOCKS: usize = COLOURINGS >> BLOCK_BITS;

/// What one vector holds.
pub(super) type Block = [u8; 64];
pub(super) type Plane = [Block; BLOCKS];

/// A plane to work in, with each block on a cache line of its own.
#[repr(align(64))]
pub(super) struct Scratch(pub(super) Plane);

impl Scratch {
    pub(super) const EMPTY: Self = Self([[0; 64]; BLOCKS]);
}

/// Where a block starts in its plane. Counting in bytes spares the inner loops a shift.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Offset(usize);

impl Offset {
    pub(super) const ZERO: Self = Self(0);

    /// That of the block which holds `colouring`.
    #[inline(always)]
    pub(super) fn of(colouring: u16) -> Self {
        Self(usize::from(colouring >> BLOCK_BITS) * size_of::<Block>())
    }

    /// Its lowest bit, and the others.
    #[inline(always)]
    pub(super) fn split_lowest(self) -> (Self, Self) {
        (Self(self.0 & self.0.wrapping_neg()), Self(self.0 & self.0.wrapping_sub(1)))
    }

    /// The next of those that have only bits of `free`, or 0 after the last.
    #[inline(always)]
    pub(super) fn next_within(self, free: Self) -> Self {
        Self(self.0.wrapping_sub(free.0) & free.0)
    }

    #[inline(always)]
    pub(super) fn block(self, plane: &Plane) -> &Block {
        #[allow(unsafe_code)]
        // SAFETY: an offset has only the bits that `of` can set, so it is that of a whole block.
        unsafe {
            &*plane.as_ptr().byte_add(self.0)
        }
    }

    #[inline(always)]
    pub(super) fn block_mut(self, plane: &mut Plane) -> &mut Block {
        #[allow(unsafe_code)]
        // SAFETY: as in `block`.
        unsafe {
            &mut *plane.as_mut_ptr().byte_add(self.0)
        }
    }
}

impl BitXor for Offset {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

#[inline(always)]
pub(super) fn contains(plane: &Plane, colouring: u16) -> bool {
    plane.as_flattened()[usize::from(colouring / 8)] >> (colouring % 8) & 1 == 1
}

pub(super) fn insert(plane: &mut Plane, colouring: u16) {
    plane.as_flattened_mut()[usize::from(colouring / 8)] |= 1 << (colouring % 8);
}

/// The plane as 64 colourings at a time.
#[inline(always)]
pub(super) fn words(plane: &Plane) -> impl Iterator<Item = u64> {
    plane.as_flattened().as_chunks().0.iter().copied().map(u64::from_le_bytes)
}

pub(super) fn members(plane: &Plane) -> Vec<u16> {
    let mut members = Vec::new();
    for (index, mut word) in words(plane).enumerate() {
        while word != 0 {
            members.push(index as u16 * 64 + word.trailing_zeros() as u16);
            word &= word - 1;
        }
    }
    members
}

/// Leaves in `found` only what is not in `known`, and counts that.
#[inline(always)]
pub(super) fn keep_new<V: Vector>(known: &Plane, found: &mut Plane) -> u32 {
    for (known, found) in known.iter().zip(found.iter_mut()) {
        V::load(known).select(V::splat(0), V::load(found)).store(found);
    }
    words(found).map(u64::count_ones).sum()
}

/// Adds `found` to `known`.
#[inline(always)]
pub(super) fn settle<V: Vector>(known: &mut Plane, found: &Plane) {
    for (known, found) in known.iter_mut().zip(found) {
        V::load(known).or(V::load(found)).store(known);
    }
}

/// A plane for each occupancy.
pub(super) struct Planes(MmapMut);

impl Planes {
    pub(super) fn empty(count: usize) -> Result<Self> {
        in_huge_pages(count * size_of::<Plane>()).map(Self).context("out of memory")
    }

    pub(super) fn all(&self) -> &[Plane] {
        self.0.as_chunks().0.as_chunks().0
    }

    pub(super) fn all_mut(&mut self) -> &mut [Plane] {
        self.0.as_chunks_mut().0.as_chunks_mut().0
    }
}
