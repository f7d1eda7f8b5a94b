//! AVX-512 with VBMI2 and GFNI: Intel since Ice Lake, AMD since Zen 4.

use std::arch::x86_64::*;
use std::array;

use super::Kernels;
use crate::solution::solver::plane::{BLOCK_BITS, Block};
use crate::solution::solver::vector::Vector;

/// The kernels, if this processor has their instructions.
pub(super) fn kernels() -> Option<Kernels> {
    kernels!(
        "AVX-512",
        Zmm,
        [
            "avx512bitalg",
            "avx512bw",
            "avx512vl",
            "avx512vbmi",
            "avx512vbmi2",
            "avx512vpopcntdq",
            "bmi1",
            "bmi2",
            "gfni",
            "popcnt"
        ]
    )
}

#[derive(Clone, Copy)]
struct Zmm(__m512i);

impl Zmm {
    /// The byte permutation that takes bit `n` of a byte's index from bit `sources[n]`. It also
    /// inverts the bits `before` of the old index and the bits `after` of the new one.
    #[inline(always)]
    fn byte_order(sources: [u8; 6], before: i8, after: i8) -> __m512i {
        static INDICES: Block = {
            let (mut indices, mut index) = ([0; 64], 0);
            while index < 64 {
                (indices[index], index) = (index as u8, index + 1);
            }
            indices
        };
        let row = |(source, bit): (u8, u8)| 1 << (56 + bit - 8 * source);
        let matrix = Self::splat(sources.into_iter().zip(0..).map(row).sum());
        let bytes = |byte| Self(simd!(_mm512_set1_epi8(byte)));
        let indices = Self::load(&INDICES).xor(bytes(after));
        Self(simd!(_mm512_gf2p8affine_epi64_epi8::<0>(indices.0, matrix.0))).xor(bytes(before)).0
    }

    /// Reorders the bytes, then transposes each lane as 8 × 8 bits, its last byte first.
    #[inline(always)]
    fn transpose(self, order: __m512i) -> Self {
        let (identity, bytes) = (Self::splat(0x8040_2010_0804_0201), self.reorder(order));
        Self(simd!(_mm512_gf2p8affine_epi64_epi8::<0>(identity.0, bytes.0)))
    }

    #[inline(always)]
    fn reorder(self, order: __m512i) -> Self {
        Self(simd!(_mm512_permutexvar_epi8(order, self.0)))
    }
}

impl Vector for Zmm {
    type Shuffle = [__m512i; 3];

    #[inline(always)]
    fn load(block: &Block) -> Self {
        // SAFETY: a block is 64 bytes.
        Self(unsafe { _mm512_loadu_si512(block.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, block: &mut Block) {
        // SAFETY: a block is 64 bytes.
        unsafe { _mm512_storeu_si512(block.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn prefetch(block: &Block) {
        super::prefetch(block);
    }

    #[inline(always)]
    fn splat_in(lanes: u8, word: u64) -> Self {
        Self(simd!(_mm512_maskz_set1_epi64(lanes, word.cast_signed())))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(simd!(_mm512_and_si512(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(simd!(_mm512_or_si512(self.0, other.0)))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(simd!(_mm512_xor_si512(self.0, other.0)))
    }

    #[inline(always)]
    fn slide(self, from: u16, to: u16) -> Self {
        let lanes = Self(simd!(_mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7)));
        let lanes = lanes.xor(Self::splat(u64::from((from ^ to) >> 6)));
        let turn = Self::splat(u64::from(from.wrapping_sub(to)));
        Self(simd!(_mm512_rorv_epi64(_mm512_permutexvar_epi64(lanes.0, self.0), turn.0)))
    }

    /// A byte permutation moves index bits 3 to 8 freely, and a transposition exchanges bits 0 to
    /// 2 with 3 to 5. So the first transposition brings the low bits within reach, in return for
    /// three that are not wanted there, and the second puts the wanted ones in their place.
    #[inline(always)]
    fn plan(sources: [u8; BLOCK_BITS]) -> Self::Shuffle {
        let wanted = sources[..3].iter().fold(0, |set, source| set | 1 << source);
        // Where each bit of the old index is by now.
        let mut places = [3, 4, 5, 0, 0, 0, 0, 0, 0];
        let (mut first, mut parked, mut kept) = ([0; 6], 0, 3);
        for (bit, place) in places.iter_mut().enumerate().skip(3) {
            let park = parked < 3 && wanted >> bit & 1 == 0;
            let slot = if park { parked } else { kept };
            first[usize::from(slot)] = bit as u8 - 3;
            *place = if park { slot } else { slot + 3 };
            (parked, kept) = (parked + u8::from(park), kept + u8::from(!park));
        }
        let mut second: [u8; 6] = [0; 6];
        let (mut third, mut kept) = ([0; 6], 3);
        let places: [u8; BLOCK_BITS] = array::from_fn(|bit| places[usize::from(sources[bit])]);
        for bit in 0..3 {
            second[bit] = places[bit] - 3;
        }
        for (bit, &place) in places[3..].iter().enumerate() {
            third[bit] = if place < 3 { place } else { kept };
            if place >= 3 {
                second[usize::from(kept)] = place - 3;
                kept += 1;
            }
        }
        let first = Self::byte_order(first, 63, 7);
        [first, Self::byte_order(second, 7, 7), Self::byte_order(third, 0, 0)]
    }

    #[inline(always)]
    fn shuffle(self, &[first, second, third]: &Self::Shuffle) -> Self {
        self.transpose(first).transpose(second).reorder(third)
    }

    #[inline(always)]
    fn pick(word: u16, sources: [u8; 16]) -> u16 {
        // SAFETY: there are 16 bytes.
        let sources = unsafe { _mm_loadu_si128(sources.as_ptr().cast()) };
        simd!(_mm_bitshuffle_epi64_mask(_mm_set1_epi16(word.cast_signed()), sources))
    }

    #[inline(always)]
    fn nonzero(self) -> u64 {
        simd!(_mm512_test_epi8_mask(self.0, self.0))
    }

    #[inline(always)]
    fn compress(self, mask: u64) -> Self {
        Self(simd!(_mm512_maskz_compress_epi8(mask, self.0)))
    }

    #[inline(always)]
    fn expand(bytes: &[u8], mask: u64) -> Self {
        let bytes = &bytes[..mask.count_ones() as usize];
        // SAFETY: it reads one byte for each bit of the mask.
        Self(unsafe { _mm512_maskz_expandloadu_epi8(mask, bytes.as_ptr().cast()) })
    }

    #[inline(always)]
    fn paint(self, mask: u64, byte: u8) -> Self {
        Self(simd!(_mm512_mask_set1_epi8(self.0, mask, byte.cast_signed())))
    }
}
