//! A few activations of the first layer, in training. The whole layer is too large for the cache,
//! so a batch passes through it one strip at a time.
//!
//! It learns with finer weights than are shipped: rounded from the start, they are so noisy that
//! nearly all activations die. In the end one window after another is rounded and frozen, and the
//! rest make up for it.

use std::array;

use coganh_core::engine::lab::{MAX_FACTOR, MAX_WEIGHT, PATTERNS, WINDOWS, row_byte, row_weights};
use rand::Rng;

use super::dense::ACTIVATION;
use super::matrix::{Aligned, zeros};
use super::trainer::BATCH;
use super::weights::{Weights, rounded};

/// How many activations a strip has.
pub(super) const STRIP: usize = 16;
/// Their left factors, then their right ones.
const WIDTH: usize = 2 * STRIP;
const ROWS: usize = WINDOWS * PATTERNS;
/// How many fine steps make one step of a shipped weight.
const FINE: i16 = 8;
/// How many fine steps make a weight of 1.
const UNIT: f32 = 128.0;
const MAX_FINE_FACTOR: i16 = MAX_FACTOR as i16 * FINE;
/// The gradient is summed in integers, which halves its size. This scales a slope to suit them.
const GAIN: f32 = 1.5;

/// The row that each window of a sample selects.
pub(super) type Features = [u16; WINDOWS];

pub(super) struct Strip {
    weights: Weights<ROWS, WIDTH>,
    fine: Box<Aligned<[[i8; WIDTH]; ROWS]>>,
    gradient: Box<Aligned<[[i16; WIDTH]; ROWS]>>,
    /// How many of the first rows learn no more.
    frozen: usize,
    factors: Box<Aligned<[[i16; WIDTH]; BATCH]>>,
    /// For each sample, the slope of the loss at each activation.
    pub(super) slopes: Box<Aligned<[[f32; STRIP]; BATCH]>>,
}

/// `value` in steps of a shipped weight.
fn coarse(value: f32) -> i8 {
    rounded(value * (UNIT / f32::from(FINE))) as i8
}

impl Strip {
    pub(super) fn new(random: &mut impl Rng) -> Self {
        let bound = (f32::from(MAX_WEIGHT) + 0.4) * f32::from(FINE) / UNIT;
        let weights = Weights::new(0.017, 0.04, bound, random);
        Self {
            weights,
            fine: zeros(),
            gradient: zeros(),
            frozen: 0,
            factors: zeros(),
            slopes: zeros(),
        }
    }

    /// Takes over its part of a row that was shipped.
    pub(super) fn start_from(&mut self, row: usize, shipped: [u8; STRIP]) {
        let weight = |index: usize| row_weights(shipped[index % STRIP])[index / STRIP];
        self.weights.values.0[row] =
            array::from_fn(|index| f32::from(weight(index)) * f32::from(FINE) / UNIT);
    }

    /// Rounds the first `windows` as they will be shipped, and keeps them so.
    pub(super) fn freeze(&mut self, windows: usize) {
        for row in self.frozen..windows * PATTERNS {
            self.fine.0[row] = self.weights.values.0[row].map(|value| coarse(value) * FINE as i8);
        }
        self.frozen = windows * PATTERNS;
    }

    /// Its part of this row, as it is shipped.
    pub(super) fn shipped(&self, row: usize) -> [u8; STRIP] {
        let weights = self.weights.values.0[row].map(coarse);
        array::from_fn(|index| row_byte(weights[index], weights[STRIP + index]))
    }

    #[inline(always)]
    pub(super) fn forward(&mut self, batch: &[Features]) {
        for (factors, features) in self.factors.0.iter_mut().zip(batch) {
            let mut sums = [0_i16; WIDTH];
            for &row in features {
                let row = self.fine.0[usize::from(row)];
                sums = array::from_fn(|index| sums[index].wrapping_add(row[index].into()));
            }
            *factors = array::from_fn(|index| sums[index].clamp(0, MAX_FINE_FACTOR));
        }
    }

    /// The activations of one sample, which are the shipped ones once all windows are frozen.
    #[inline(always)]
    pub(super) fn activations(&self, sample: usize) -> [f32; STRIP] {
        let factors = self.factors.0[sample];
        array::from_fn(|index| {
            let product = factors[index].wrapping_mul(factors[STRIP + index]);
            let half = product.wrapping_add(FINE * FINE) >> (2 * FINE * FINE).ilog2();
            f32::from(half) * ACTIVATION.recip()
        })
    }

    /// Takes a step down the [slopes](Self::slopes) of the batch.
    #[inline(always)]
    pub(super) fn descend(&mut self, batch: &[Features], rate: f32) {
        for ((factors, slopes), features) in self.factors.0.iter().zip(&self.slopes.0).zip(batch) {
            let terms = at_factors(*factors, *slopes);
            for &row in features {
                let sums = &mut self.gradient.0[usize::from(row)];
                *sums = array::from_fn(|index| sums[index].saturating_add(terms[index]));
            }
        }
        self.weights.descend(&mut self.gradient.0, self.frozen, rate);
        let values = self.weights.values.0[self.frozen..].as_flattened();
        for (fine, value) in self.fine.0[self.frozen..].as_flattened_mut().iter_mut().zip(values) {
            *fine = rounded(value * UNIT) as i8;
        }
    }
}

/// The slopes at the `factors`, from those at their products.
#[inline(always)]
fn at_factors(factors: [i16; WIDTH], slopes: [f32; STRIP]) -> [i16; WIDTH] {
    let slope = |own: i16, other: i16, slope: f32| {
        let is_free = (own > 0) & (own < MAX_FINE_FACTOR);
        rounded(slope * GAIN * f32::from(other)) & -i16::from(is_free)
    };
    let mut terms = [0; WIDTH];
    for index in 0..STRIP {
        let (left, right) = (factors[index], factors[STRIP + index]);
        terms[index] = slope(left, right, slopes[index]);
        terms[STRIP + index] = slope(right, left, slopes[index]);
    }
    terms
}
