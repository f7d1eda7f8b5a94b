//! The few operations on 512 bits that the solver is written in.

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::plane::{BLOCK_BITS, Block, Plane};
use super::sparse::Frontiers;
use super::{Pass, dense, pack, plane, sparse};

/// 512 bits, which are also 8 lanes or 64 bytes.
///
/// Generic code must be `#[inline(always)]`, to be compiled with its caller's instructions.
pub(super) trait Vector: Copy {
    /// A prepared [`shuffle`](Self::shuffle).
    type Shuffle;

    fn load(block: &Block) -> Self;
    fn store(self, block: &mut Block);
    fn prefetch(block: &Block);

    /// `word` in those lanes that have a bit in `lanes`, and 0 in the others.
    fn splat_in(lanes: u8, word: u64) -> Self;
    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::splat_in(u8::MAX, word)
    }

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `set` where this has a 1, and `clear` elsewhere.
    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        clear.xor(self.and(set.xor(clear)))
    }

    /// Moves bit `n | from` to `n | to`, for each `n` that shares no bit with either. The rest of
    /// the result means nothing.
    fn slide(self, from: u16, to: u16) -> Self;

    /// Prepares to give bit `x` the value of bit `y`, where bit `sources[n]` of `y` is the opposite
    /// of bit `n` of `x`.
    fn plan(sources: [u8; BLOCK_BITS]) -> Self::Shuffle;
    fn shuffle(self, plan: &Self::Shuffle) -> Self;

    /// Gives bit `n` the value of bit `sources[n]` of `word`.
    #[inline(always)]
    fn pick(word: u16, sources: [u8; 16]) -> u16 {
        sources.iter().rfold(0, |picked, source| picked << 1 | word >> source & 1)
    }

    /// A bit for each byte that is not 0.
    fn nonzero(self) -> u64;
    /// The bytes that have a bit in `mask`, moved to the front.
    fn compress(self, mask: u64) -> Self;
    /// The first of `bytes`, spread over the places that have a bit in `mask`.
    fn expand(bytes: &[u8], mask: u64) -> Self;
    /// Sets the bytes that have a bit in `mask`.
    fn paint(self, mask: u64, byte: u8) -> Self;
}

/// The solver's inner loops, compiled for one instruction set.
#[derive(Clone, Copy)]
pub(super) struct Kernels {
    pub(super) name: &'static str,
    pub(super) decide: fn(&Pass, usize, &mut Plane),
    pub(super) candidates: fn(&Pass, usize, &Frontiers) -> Vec<u16>,
    pub(super) decide_among: fn(&Pass, usize, &mut Vec<u16>),
    pub(super) keep_new: fn(&Plane, &mut Plane) -> u32,
    pub(super) settle: fn(&mut Plane, &Plane),
    pub(super) pack: fn(&Plane, &mut Vec<u8>),
    pub(super) unpack: fn(&mut &[u8], &mut Plane),
    pub(super) paint: fn(&Plane, u8, &mut [Block]),
}

impl Kernels {
    pub(super) const PORTABLE: Self = Self {
        name: "portable",
        decide: dense::decide::<portable::Words>,
        candidates: sparse::candidates::<portable::Words>,
        decide_among: sparse::decide::<portable::Words>,
        keep_new: plane::keep_new::<portable::Words>,
        settle: plane::settle::<portable::Words>,
        pack: pack::pack::<portable::Words>,
        unpack: pack::unpack::<portable::Words>,
        paint: pack::paint::<portable::Words>,
    };

    /// All that this processor runs, the fastest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let special = std::iter::empty();
        #[cfg(target_arch = "x86_64")]
        let special = special.chain(x86::kernels());
        special.chain([Self::PORTABLE])
    }

    pub(super) fn best() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }
}
