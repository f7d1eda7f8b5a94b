//! [`Vector::shuffle`] with instructions that reach no further than 16 bytes.

use std::arch::x86_64::*;
use std::array;

use super::{EACH_BYTE, Halves};
use crate::solution::solver::plane::BLOCK_BITS;
use crate::solution::solver::vector::Vector;

/// Bit `n` of entry `bit` is that bit of `n`.
const INDEX_BITS: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// Bytes move freely, which permutes index bits 3 to 8, but bits move only within a word. So the
/// three that are wanted lowest are put in place first, and the bytes are sorted last.
pub(super) struct Shuffle {
    lowest: Lowest,
    sort: Reorder,
}

/// The way to those three, by how far away they are.
#[expect(clippy::large_enum_variant, reason = "one at a time, on the stack of the inner loop")]
enum Lowest {
    /// What becomes of a byte's low and high 4 bits.
    InByte([__m256i; 2]),
    InWord([Exchange; 3]),
    /// They are fetched into the word first.
    Beyond(Reorder, [Exchange; 3]),
}

impl Shuffle {
    #[inline(always)]
    pub(super) fn new(sources: [u8; BLOCK_BITS]) -> Self {
        // Which bit of the old index is in each place by now, and which of them are inverted.
        let (mut holds, mut inverted): ([u8; BLOCK_BITS], u16) = (array::from_fn(|n| n as u8), 0);
        let wanted = &sources[..3];
        let spare = (3..6).filter(|bit| !wanted.contains(bit));
        for (&far, spare) in wanted.iter().filter(|&&bit| bit >= 6).zip(spare) {
            holds.swap(far.into(), spare.into());
        }
        let fetched = array::from_fn(|bit| holds[bit + 3] - 3);

        // Swaps are their own inverse.
        let mut places = holds;
        let exchanges = array::from_fn(|low| {
            let (bit, evicted) = (sources[low], holds[low]);
            let high = places[usize::from(bit)];
            (holds[usize::from(high)], places[usize::from(evicted)]) = (evicted, high);
            if inverted >> bit & 1 == 1 {
                return Exchange::plain(low, high.into());
            }
            inverted ^= 1 << bit | 1 << evicted;
            Exchange::inverting(low, high.into())
        });

        let order = array::from_fn(|bit| places[usize::from(sources[bit + 3])] - 3);
        let upright = (0..6).map(|bit| u8::from(inverted >> holds[bit + 3] & 1 == 0) << bit);
        let lowest = match sources[0].max(sources[1]).max(sources[2]) {
            ..3 => {
                let nibbles = |lane| {
                    (0x0706_0504_0302_0100 + 8 * EACH_BYTE * (lane as u64 & 1)) << (lane & 4)
                };
                Lowest::InByte(exchange(Halves::of_words(array::from_fn(nibbles)), &exchanges).0)
            }
            3..6 => Lowest::InWord(exchanges),
            6.. => Lowest::Beyond(Reorder::new(fetched, 0), exchanges),
        };
        Self { lowest, sort: Reorder::new(order, upright.sum()) }
    }

    #[inline(always)]
    pub(super) fn apply(&self, bits: Halves) -> Halves {
        self.sort.apply(match &self.lowest {
            &Lowest::InByte([for_low, for_high]) => {
                let (nibble, four) = (Halves::splat_byte(15), Halves::splat(4));
                let (low, high) =
                    (bits.and(nibble), both!(_mm256_srlv_epi64(bits, four)).and(nibble));
                let low = both!(_mm256_shuffle_epi8(Halves([for_low; 2]), low));
                low.or(both!(_mm256_shuffle_epi8(Halves([for_high; 2]), high)))
            }
            Lowest::InWord(exchanges) => exchange(bits, exchanges),
            Lowest::Beyond(fetch, exchanges) => exchange(fetch.apply(bits), exchanges),
        })
    }
}

/// Moves bytes anywhere. Each quarter of them has its turn.
struct Reorder([Halves; 4]);

impl Reorder {
    /// Takes bit `n` of a byte's index from bit `sources[n]`, and inverts the old index's bits
    /// `inverted`.
    #[inline(always)]
    fn new(sources: [u8; 6], inverted: u8) -> Self {
        let mut order = Halves::splat_byte(inverted);
        for (bytes, source) in INDEX_BITS.into_iter().zip(sources) {
            order = order.xor(Halves::bytes_in(bytes).and(Halves::splat_byte(1 << source)));
        }
        let lanes = Halves::bytes_in(INDEX_BITS[4]).and(Halves::splat_byte(16));
        let mut turns = [order.xor(lanes); 4];
        for (turn, quarter) in turns.iter_mut().zip([0, 16, 32, 48]) {
            // An index that is out of reach gets its top bit set, and so gives 0.
            let (near, limit) = (turn.xor(Halves::splat_byte(quarter)), Halves::splat_byte(0x70));
            *turn = both!(_mm256_adds_epu8(near, limit));
        }
        Self(turns)
    }

    #[inline(always)]
    fn apply(&self, Halves([low, high]): Halves) -> Halves {
        let crossed = |half| simd!(_mm256_permute2x128_si256::<1>(half, half));
        let mut sum = Halves::splat(0);
        for (half, turn) in [low, crossed(low), high, crossed(high)].into_iter().zip(&self.0) {
            sum = sum.or(both!(_mm256_shuffle_epi8(Halves([half; 2]), turn)));
        }
        sum
    }
}

/// Exchanges the bits of `mask` with those `distance` above them.
#[derive(Clone, Copy)]
struct Exchange {
    mask: u64,
    distance: u64,
}

impl Exchange {
    /// Exchanges two of the index's lowest 6 bits, which may be the same.
    #[inline(always)]
    fn plain(low: usize, high: usize) -> Self {
        Self { mask: INDEX_BITS[low] & !INDEX_BITS[high], distance: (1 << high) - (1 << low) }
    }

    /// Also inverts them.
    #[inline(always)]
    fn inverting(low: usize, high: usize) -> Self {
        Self { mask: !INDEX_BITS[low] & !INDEX_BITS[high], distance: 1 << high | 1 << low }
    }

    #[inline(always)]
    fn apply(self, bits: Halves) -> Halves {
        let (mask, distance) = (Halves::splat(self.mask), Halves::splat(self.distance));
        let differing = both!(_mm256_srlv_epi64(bits, distance)).xor(bits).and(mask);
        both!(_mm256_sllv_epi64(differing, distance)).xor(bits.xor(differing))
    }
}

#[inline(always)]
fn exchange(mut bits: Halves, exchanges: &[Exchange; 3]) -> Halves {
    for exchange in exchanges {
        bits = exchange.apply(bits);
    }
    bits
}
