//! Plain words, for any processor. The compiler vectorises what it can.

use std::array;

use arrayvec::ArrayVec;

use super::Vector;
use crate::solution::solver::cube::Cube;
use crate::solution::solver::plane::{BLOCK_BITS, Block};

#[derive(Clone, Copy)]
pub(super) struct Words([u64; 8]);

/// Exchanges two bits of the index.
pub(super) struct Swap {
    bits: [u16; 2],
    /// Where the index has the one bit and not the other.
    masks: [Words; 2],
}

impl Words {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn bytes(self) -> Block {
        let mut block = [0; 64];
        self.store(&mut block);
        block
    }
}

fn places(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}

impl Vector for Words {
    type Shuffle = ArrayVec<Swap, BLOCK_BITS>;

    #[inline(always)]
    fn load(block: &Block) -> Self {
        Self(array::from_fn(|lane| u64::from_le_bytes(block.as_chunks().0[lane])))
    }

    #[inline(always)]
    fn store(self, block: &mut Block) {
        block.copy_from_slice(self.0.map(u64::to_le_bytes).as_flattened());
    }

    /// Stable Rust has no portable prefetch.
    fn prefetch(_: &Block) {}

    #[inline(always)]
    fn splat_in(lanes: u8, word: u64) -> Self {
        Self(array::from_fn(|lane| word * u64::from(lanes >> lane & 1)))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }

    #[inline(always)]
    fn slide(self, from: u16, to: u16) -> Self {
        let lanes = usize::from((from ^ to) >> 6 & 7);
        let turn = u32::from(from.wrapping_sub(to) & 63);
        Self(array::from_fn(|lane| self.0[lane ^ lanes].rotate_right(turn)))
    }

    fn plan(mut sources: [u8; BLOCK_BITS]) -> Self::Shuffle {
        let mut swaps = ArrayVec::new();
        for bit in 0..BLOCK_BITS as u8 {
            let source = sources[usize::from(bit)];
            if source != bit {
                let bits @ [a, b] = [1 << bit, 1 << source];
                let masks = [(a, b), (b, a)].map(|(ours, theirs)| Cube { ours, theirs }.mask());
                swaps.push(Swap { bits, masks });
                sources = sources.map(|other| if other == bit { source } else { other });
            }
        }
        swaps
    }

    #[inline(always)]
    fn shuffle(self, swaps: &Self::Shuffle) -> Self {
        let reversed = Self(array::from_fn(|lane| self.0[7 - lane].reverse_bits()));
        swaps.iter().fold(reversed, |words, &Swap { bits: [a, b], masks: [only_a, only_b] }| {
            only_a.select(words.slide(b, a), only_b.select(words.slide(a, b), words))
        })
    }

    fn nonzero(self) -> u64 {
        self.bytes().iter().rev().fold(0, |mask, &byte| mask << 1 | u64::from(byte != 0))
    }

    fn compress(self, mask: u64) -> Self {
        let (bytes, mut front) = (self.bytes(), [0; 64]);
        front.iter_mut().zip(places(mask)).for_each(|(byte, place)| *byte = bytes[place]);
        Self::load(&front)
    }

    fn expand(bytes: &[u8], mask: u64) -> Self {
        let mut block = [0; 64];
        places(mask).zip(bytes).for_each(|(place, &byte)| block[place] = byte);
        Self::load(&block)
    }

    fn paint(self, mask: u64, byte: u8) -> Self {
        let mut block = self.bytes();
        places(mask).for_each(|place| block[place] = byte);
        Self::load(&block)
    }
}
