//! The vector instructions of x86-64, which are chosen when the program runs.

#![allow(unsafe_code)]

/// The [`Kernels`] for `$vector`, if this processor has all the `$features`.
macro_rules! kernels {
    ($name:literal, $vector:ty, $features:tt) => {{
        use crate::solution::solver::plane::{Block, Plane};
        use crate::solution::solver::sparse::Frontiers;
        use crate::solution::solver::{Pass, dense, pack, plane, sparse};

        detected!($features).then_some(Kernels {
            name: $name,
            decide: compiled!(
                $features, dense::decide::<$vector>, (pass: &Pass, number: usize, out: &mut Plane)
            ),
            candidates: compiled!(
                $features,
                sparse::candidates::<$vector>,
                (pass: &Pass, number: usize, frontiers: &Frontiers) -> Vec<u16>
            ),
            decide_among: compiled!(
                $features,
                sparse::decide::<$vector>,
                (pass: &Pass, number: usize, list: &mut Vec<u16>)
            ),
            keep_new: compiled!(
                $features, plane::keep_new::<$vector>, (known: &Plane, found: &mut Plane) -> u32
            ),
            settle: compiled!(
                $features, plane::settle::<$vector>, (known: &mut Plane, found: &Plane)
            ),
            pack: compiled!($features, pack::pack::<$vector>, (plane: &Plane, out: &mut Vec<u8>)),
            unpack: compiled!(
                $features, pack::unpack::<$vector>, (input: &mut &[u8], plane: &mut Plane)
            ),
            paint: compiled!(
                $features, pack::paint::<$vector>, (plane: &Plane, byte: u8, out: &mut [Block])
            ),
        })
    }};
}

macro_rules! detected {
    ([$($feature:tt),+]) => { ($(is_x86_feature_detected!($feature))&&+) };
}

macro_rules! compiled {
    ([$($feature:tt),+], $generic:path, ($($name:ident: $type:ty),+) $(-> $result:ty)?) => {{
        $(#[target_feature(enable = $feature)])+
        fn kernel($($name: $type),+) $(-> $result)? {
            $generic($($name),+)
        }
        // SAFETY: the kernels are handed out only if these features were detected.
        |$($name),+| unsafe { kernel($($name),+) }
    }};
}

/// Calls intrinsics that take no pointer.
macro_rules! simd {
    ($call:expr) => {
        // SAFETY: each vector type is private, and only its `kernels!` puts it to use.
        unsafe { $call }
    };
}

mod avx2;
mod avx512;

use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

use super::Kernels;
use crate::solution::solver::plane::Block;

/// Those that this processor runs, the fastest first.
pub(super) fn kernels() -> impl Iterator<Item = Kernels> {
    avx512::kernels().into_iter().chain(avx2::kernels())
}

/// Into the first cache: with the hint for the second, a pass takes a third longer on Zen 5.
#[inline(always)]
fn prefetch(block: &Block) {
    // SAFETY: a prefetch is only a hint.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(block.as_ptr().cast()) }
}
