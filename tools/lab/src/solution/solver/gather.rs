//! Reads a child's plane in the order of its parent's colourings.
//!
//! That permutes the 16 bits of the index, and inverts them because the turn passes. Bits that
//! choose a block on both sides only change an address, and bits within a block take a shuffle.
//! The order of the points lets few bits cross between those kinds. Each that *arrives* in the
//! parent's blocks takes the *place* of one that *leaves* the child's.

use std::array;

use arrayvec::ArrayVec;
use coganh_core::rules::Position;

use super::cube::Cube;
use super::plane::{BLOCK_BITS, Offset, Plane};
use super::prefetch::Prefetch;
use super::vector::Vector;

const HIGH_BITS: usize = Position::PIECES - BLOCK_BITS;
/// Two for a step, and one more for its reply.
const MAX_CROSSINGS: usize = 3;

/// The high bits of a colouring, which choose a block.
type High = u8;

fn high(colouring: u16) -> High {
    (colouring >> BLOCK_BITS) as High
}

#[inline(always)]
fn offset(high: High) -> Offset {
    Offset::of(u16::from(high) << BLOCK_BITS)
}

#[inline(always)]
fn offsets([parent, child]: [High; 2]) -> [Offset; 2] {
    [offset(parent), offset(child)]
}

/// A bit that chooses a block on one side, and the number of the bit within the child's blocks.
#[derive(Clone, Copy)]
struct Crossing {
    block: High,
    place: u8,
}

/// How to read the part of a child that a step needs.
pub(super) struct Gather {
    /// The colourings of the child that are read.
    pub(super) read: Cube,
    /// For each bit within the parent's blocks, its place.
    sources: [u8; BLOCK_BITS],
    /// The parent's first block, and the child's.
    first: [High; 2],
    /// What changes in both with each further bit. From the third on they add up, as in counting.
    strides: [[High; 2]; HIGH_BITS],
    /// How many times four blocks the strides reach.
    fours: u8,
    /// The places that are set in the first block that is read, and where that part must go.
    slide: [u16; 2],
    /// Those whose colour is not fixed.
    leaving: ArrayVec<Crossing, MAX_CROSSINGS>,
    arriving: ArrayVec<Crossing, MAX_CROSSINGS>,
}

impl Gather {
    /// For the colourings of `wanted`, where bit `n` is bit `bits[n]` of the child.
    pub(super) fn new(bits: [u8; Position::PIECES], wanted: Cube) -> Self {
        let has = |set: u16, bit: usize| set >> bit & 1 == 1;
        let in_child = |set| (0..bits.len()).filter(|&n| has(set, n)).map(|n| 1 << bits[n]).sum();
        let is_high = |&bit: &usize| usize::from(bits[bit]) >= BLOCK_BITS;
        let mut gather = Self {
            read: Cube { ours: in_child(wanted.theirs), theirs: in_child(wanted.ours) },
            sources: array::from_fn(|bit| bits[bit]),
            first: [high(wanted.ours), high(in_child(!wanted.ours))],
            strides: [[0; 2]; HIGH_BITS],
            fours: 1,
            slide: [0; 2],
            leaving: ArrayVec::new(),
            arriving: ArrayVec::new(),
        };

        let (staying, leaving): (Vec<_>, Vec<_>) = (BLOCK_BITS..bits.len()).partition(is_high);
        let mut sum = [0; 2];
        for (index, &bit) in staying.iter().filter(|&&bit| !has(wanted.fixed(), bit)).enumerate() {
            gather.strides[index] = [high(1 << bit), high(1 << bits[bit])];
            if index >= 2 {
                sum = array::from_fn(|side| sum[side] ^ gather.strides[index][side]);
                (gather.strides[index], gather.fours) = (sum, 2 * gather.fours);
            }
        }
        for (arrives, leaves) in (0..BLOCK_BITS).filter(is_high).zip(leaving) {
            let place = bits[leaves];
            gather.sources[arrives] = place;
            gather.slide[0] |= u16::from(!has(wanted.ours, leaves)) << place;
            gather.slide[1] |= u16::from(!has(wanted.ours, arrives)) << place;
            if !has(wanted.fixed(), leaves) {
                gather.leaving.push(Crossing { block: high(1 << leaves), place });
            }
            if !has(wanted.fixed(), arrives) {
                gather.arriving.push(Crossing { block: high(1 << bits[arrives]), place });
            }
        }
        gather
    }

    /// Gives each wanted colouring of `out` its bit of `child`.
    #[inline(always)]
    pub(super) fn run<V: Vector>(&self, child: &Plane, out: &mut Plane, ahead: &mut Prefetch) {
        let shuffle = &V::plan(self.sources);
        for setting in 0..1 << self.leaving.len() {
            let (target, left) = changed(&self.leaving, setting);
            let part = Part { target, from: self.slide[0] ^ left, shuffle, child };
            match self.arriving.len() {
                0 if part.from == self.slide[1] => self.fill::<V, 0>(&part, out, ahead),
                0 => self.fill::<V, 1>(&part, out, ahead),
                1 => self.fill::<V, 2>(&part, out, ahead),
                2 => self.fill::<V, 4>(&part, out, ahead),
                _ => self.fill::<V, 8>(&part, out, ahead),
            }
        }
    }

    /// Makes each block of `part` from `N` blocks of the child, or from one as it is if `N` is 0.
    #[inline(always)]
    fn fill<V: Vector, const N: usize>(
        &self,
        part: &Part<V>,
        out: &mut Plane,
        ahead: &mut Prefetch,
    ) {
        let places = if N > 1 { changed(&self.arriving, N - 1).1 } else { 0 };
        let mut sources = [(Offset::ZERO, 0, V::splat(0)); N];
        for (setting, source) in sources.iter_mut().enumerate() {
            let (block, arrived) = changed(&self.arriving[..N.ilog2() as usize], setting);
            let mask = Cube { ours: places ^ arrived, theirs: arrived }.mask();
            *source = (block, self.slide[1] ^ arrived, mask);
        }
        let (a, b) = (offsets(self.strides[0]), offsets(self.strides[1]));
        let [mut to, mut from] = offsets(self.first);
        to = to ^ part.target;
        for count in 1..self.fours + 1 {
            ahead.advance::<V>();
            for stride in [[Offset::ZERO; 2], a, b, [a[0] ^ b[0], a[1] ^ b[1]]] {
                let mut merged = V::load((from ^ stride[1]).block(part.child));
                for (index, &(block, place, mask)) in sources.iter().enumerate() {
                    let source = if index == 0 { Offset::ZERO } else { block };
                    let source = V::load((from ^ stride[1] ^ source).block(part.child));
                    let slid = source.slide(part.from, place);
                    merged = if index == 0 { slid } else { mask.select(slid, merged) };
                }
                merged.shuffle(part.shuffle).store((to ^ stride[0]).block_mut(out));
            }
            let bit = (2 + count.trailing_zeros() as usize).min(HIGH_BITS - 1);
            let stride = offsets(self.strides[bit]);
            (to, from) = (to ^ stride[0], from ^ stride[1]);
        }
    }
}

/// The parent's blocks that agree in the bits which leave.
struct Part<'a, V: Vector> {
    target: Offset,
    /// The same pieces, as places.
    from: u16,
    shuffle: &'a V::Shuffle,
    child: &'a Plane,
}

/// The blocks and the places of those `crossings` that have a bit in `setting`.
#[inline(always)]
fn changed(crossings: &[Crossing], setting: usize) -> (Offset, u16) {
    let (mut block, mut places) = (0, 0);
    for (index, crossing) in crossings.iter().enumerate() {
        let is_set = (setting >> index & 1) as u8;
        block |= crossing.block * is_set;
        places |= u16::from(is_set) << crossing.place;
    }
    (offset(block), places)
}
