//! A dense layer in training. It computes with its weights as they will be rounded for shipping,
//! so rounding them costs nothing.

use std::array;

use coganh_core::engine::lab::{Layer, MAX_ACTIVATION, UNIT_WEIGHT};
use rand::Rng;

use super::matrix::{Aligned, add_product, add_scaled, zeros};
use super::weights::{Weights, rounded};

/// How many samples pass through together: few enough to stay in the cache.
pub(super) const CHUNK: usize = 64;
/// The integer that stands for an activation of 1.
pub(super) const ACTIVATION: f32 = MAX_ACTIVATION as f32;
/// The integer that stands for a sum of 1.
pub(super) const SUM: f32 = ACTIVATION * UNIT_WEIGHT as f32;

/// `N` numbers for each sample of a chunk.
pub(super) type Signals<const N: usize> = [[f32; N]; CHUNK];

pub(super) struct Dense<const IN: usize, const OUT: usize> {
    weights: Weights<IN, OUT>,
    biases: Weights<1, OUT>,
    weight_gradient: Box<Aligned<[[f32; OUT]; IN]>>,
    bias_gradient: [[f32; OUT]; 1],
    by_input: Box<Aligned<[[f32; OUT]; IN]>>,
    by_output: Box<Aligned<[[f32; IN]; OUT]>>,
    /// The activations that come in.
    pub(super) input: Box<Aligned<Signals<IN>>>,
    /// The slope of the loss at each sum that goes out.
    pub(super) slopes: Box<Aligned<Signals<OUT>>>,
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    pub(super) fn new(random: &mut impl Rng) -> Self {
        let bound = f32::from(i8::MAX) / UNIT_WEIGHT as f32;
        let mut layer = Self {
            weights: Weights::new(0.0, (3.0 / IN as f32).sqrt(), bound, random),
            biases: Weights::new(0.2, 0.0, f32::MAX, random),
            weight_gradient: zeros(),
            bias_gradient: [[0.0; OUT]],
            by_input: zeros(),
            by_output: zeros(),
            input: zeros(),
            slopes: zeros(),
        };
        layer.descend(0.0);
        layer
    }

    /// Takes over its first `N` outputs from a layer that was shipped.
    pub(super) fn start_from<const N: usize>(&mut self, layer: &Layer<IN, N>) {
        for (output, (weights, &bias)) in layer.weights.iter().zip(&layer.biases).enumerate() {
            self.biases.values.0[0][output] = bias as f32 / SUM;
            for (row, &weight) in self.weights.values.0.iter_mut().zip(weights) {
                row[output] = f32::from(weight) / UNIT_WEIGHT as f32;
            }
        }
    }

    #[inline(always)]
    pub(super) fn sums(&self, sums: &mut Signals<OUT>) {
        sums.fill(self.biases.values.0[0]);
        let input = &self.input.0;
        add_product(sums, |sample, k| input[sample][k], &self.by_input.0);
    }

    #[inline(always)]
    pub(super) fn activations(&self, activations: &mut Signals<OUT>) {
        self.sums(activations);
        for sum in activations.as_flattened_mut() {
            *sum = (sum.clamp(0.0, 1.0) * ACTIVATION).floor() * ACTIVATION.recip();
        }
    }

    /// Adds to the gradient, and sets the slopes at the sums of the layer before.
    #[inline(always)]
    pub(super) fn backward(&mut self, before: &mut Signals<IN>) {
        let (input, slopes) = (&self.input.0, &self.slopes.0);
        add_product(&mut self.weight_gradient.0, |k, sample| input[sample][k], slopes);
        for slope in slopes {
            add_scaled(&mut self.bias_gradient[0], 1.0, slope);
        }
        before.fill([0.0; IN]);
        add_product(before, |sample, k| slopes[sample][k], &self.by_output.0);
        for (slope, &activation) in before.as_flattened_mut().iter_mut().zip(input.as_flattened()) {
            let is_free = (activation > 0.0) & (activation < 1.0 - 0.5 / ACTIVATION);
            *slope = if is_free { *slope } else { 0.0 };
        }
    }

    #[inline(always)]
    pub(super) fn descend(&mut self, rate: f32) {
        self.weights.descend(&mut self.weight_gradient.0, 0, rate);
        self.biases.descend(&mut self.bias_gradient, 0, rate);
        for input in 0..IN {
            for output in 0..OUT {
                let weight = f32::from(self.shipped_weight(input, output)) / UNIT_WEIGHT as f32;
                (self.by_input.0[input][output], self.by_output.0[output][input]) =
                    (weight, weight);
            }
        }
    }

    #[inline(always)]
    fn shipped_weight(&self, input: usize, output: usize) -> i8 {
        rounded(self.weights.values.0[input][output] * UNIT_WEIGHT as f32) as i8
    }

    /// The first `N` outputs, in integers.
    pub(super) fn shipped<const N: usize>(&self) -> Layer<IN, N> {
        Layer {
            weights: array::from_fn(|output| {
                array::from_fn(|input| self.shipped_weight(input, output))
            }),
            biases: array::from_fn(|output| (self.biases.values.0[0][output] * SUM).round() as i32),
        }
    }
}
