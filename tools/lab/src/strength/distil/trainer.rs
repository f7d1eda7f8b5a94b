//! Fits the network to labelled positions.

use std::array;

use coganh_core::engine::lab::{
    Book, Canonical, FIRST, Network, PATTERNS, SECOND, THIRD, UNIT_LOG_ODDS, UNIT_NEARNESS,
    WINDOWS, patterns,
};
use rand::Rng;
use rayon::prelude::*;

use super::dense::{CHUNK, Dense, SUM, Signals};
use super::matrix::{Aligned, TILE_COLUMNS, vectorised, zeros};
use super::strip::{Features, STRIP, Strip};

/// How many samples make one step.
pub(super) const BATCH: usize = 512 * CHUNK;
/// At this many plies from the end, nearness has fallen to 0.
const FARTHEST: f32 = 255.0;
/// How much the squared error in nearness counts beside the cross-entropy of the outcome.
const NEARNESS_WEIGHT: f32 = 12.0;

pub(super) struct Trainer {
    first: [Strip; FIRST / STRIP],
    first_slopes: Box<Aligned<Signals<FIRST>>>,
    second: Dense<FIRST, SECOND>,
    third: Dense<SECOND, THIRD>,
    /// Padded to a whole tile.
    heads: Dense<THIRD, TILE_COLUMNS>,
}

fn features(sample: u64) -> Features {
    let patterns = patterns(Canonical::unpack(sample).0);
    array::from_fn(|window| (window * PATTERNS) as u16 + patterns[window])
}

/// The slope of the loss at each head's sum, for a position with this payload.
#[inline(always)]
fn slopes(sums: &[f32; TILE_COLUMNS], payload: i16) -> [f32; TILE_COLUMNS] {
    let (to_log_odds, to_nearness) = (SUM / UNIT_LOG_ODDS as f32, SUM / UNIT_NEARNESS as f32);
    let mut slopes = [0.0; _];
    for (head, parity) in [1, 0].into_iter().enumerate() {
        let is_so = payload != Book::DRAWN && payload % 2 == parity;
        let chance = 1.0 / (1.0 + (-sums[head] * to_log_odds).clamp(-15.0, 15.0).exp());
        slopes[head] = (chance - f32::from(is_so)) * to_log_odds;
        if is_so {
            let nearness = 1.0 - f32::from(payload + 1).ln() / (FARTHEST + 1.0).ln();
            let error = sums[head + 2] * to_nearness - nearness;
            slopes[head + 2] = 2.0 * NEARNESS_WEIGHT * error * to_nearness;
        }
    }
    slopes
}

impl Trainer {
    pub(super) fn new(random: &mut impl Rng) -> Self {
        let mut trainer = Self {
            first: array::from_fn(|_| Strip::new(random)),
            first_slopes: zeros(),
            second: Dense::new(random),
            third: Dense::new(random),
            heads: Dense::new(random),
        };
        trainer.learn(&[], 0.0);
        trainer
    }

    /// Takes over the weights of `network`.
    pub(super) fn start_from(&mut self, network: &Network) {
        for (number, row) in network.rows.as_flattened().iter().enumerate() {
            for (strip, &part) in self.first.iter_mut().zip(row.as_chunks().0) {
                strip.start_from(number, part);
            }
        }
        self.second.start_from(&network.second);
        self.third.start_from(&network.third);
        self.heads.start_from(&network.heads);
        self.learn(&[], 0.0);
    }

    /// The weights as they stand, in integers.
    pub(super) fn network(&self) -> Network {
        let mut rows = vec![[[0; FIRST]; PATTERNS]; WINDOWS];
        for (number, row) in rows.as_flattened_mut().iter_mut().enumerate() {
            row.copy_from_slice(
                self.first.each_ref().map(|strip| strip.shipped(number)).as_flattened(),
            );
        }
        Network {
            rows: rows.into(),
            second: self.second.shipped(),
            third: self.third.shipped(),
            heads: self.heads.shipped(),
        }
    }

    /// Fixes the rows of this many windows as they will be shipped. The number may only grow.
    pub(super) fn freeze(&mut self, windows: usize) {
        for strip in &mut self.first {
            strip.freeze(windows);
        }
    }

    /// Takes one step, of size `rate`, towards the labels of at most a [`BATCH`] of packed positions.
    pub(super) fn learn(&mut self, samples: &[u64], rate: f32) {
        let chunks = samples.as_chunks().0;
        let batch: Vec<_> =
            chunks.as_flattened().par_iter().map(|&sample| features(sample)).collect();
        self.first.par_iter_mut().for_each(|strip| {
            vectorised(
                #[inline(always)]
                || strip.forward(&batch),
            );
        });
        vectorised(
            #[inline(always)]
            || {
                for (number, chunk) in chunks.iter().enumerate() {
                    self.add_gradient(chunk, number * CHUNK);
                }
                self.second.descend(rate);
                self.third.descend(rate);
                self.heads.descend(rate);
            },
        );
        self.first.par_iter_mut().for_each(|strip| {
            vectorised(
                #[inline(always)]
                || strip.descend(&batch, rate),
            );
        });
    }

    /// Passes the `samples` from `start` on through the dense layers, and back.
    #[inline(always)]
    fn add_gradient(&mut self, samples: &[u64; CHUNK], start: usize) {
        for (sample, input) in (start..).zip(&mut self.second.input.0) {
            for (part, strip) in input.as_chunks_mut().0.iter_mut().zip(&self.first) {
                *part = strip.activations(sample);
            }
        }
        self.second.activations(&mut self.third.input.0);
        self.third.activations(&mut self.heads.input.0);
        let mut sums = [[0.0; _]; _];
        self.heads.sums(&mut sums);

        for ((slope, sums), &sample) in self.heads.slopes.0.iter_mut().zip(&sums).zip(samples) {
            *slope = slopes(sums, Canonical::unpack(sample).1);
        }
        self.heads.backward(&mut self.third.slopes.0);
        self.third.backward(&mut self.second.slopes.0);
        self.second.backward(&mut self.first_slopes.0);
        for (sample, slopes) in (start..).zip(&self.first_slopes.0) {
            for (part, strip) in slopes.as_chunks().0.iter().zip(&mut self.first) {
                strip.slopes.0[sample] = *part;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use coganh_core::rules::Rules;

    use super::super::samples;
    use super::*;
    use crate::random::seeded;

    #[test]
    fn training_can_start_from_a_network() {
        let (mut trainer, network) =
            (Trainer::new(&mut seeded(1, 0)), Network::shipped(Rules::Standard));
        trainer.start_from(network);
        assert!(trainer.network().to_bytes() == network.to_bytes());
    }

    /// The core's integers judge what the trainer's floats have learnt, so the two must agree.
    #[test]
    fn the_shipped_network_learns_what_it_is_taught() {
        let mut trainer = Trainer::new(&mut seeded(1, 0));
        let payload = |form: Canonical| match form.position(Rules::Standard).ours().len() {
            ..8 => 10,
            8 => Book::DRAWN,
            _ => 11,
        };
        let forms = samples::gather(Rules::Standard, &trainer.network(), &|_| true, 1, 1);
        let samples: Vec<_> = forms.into_iter().map(|form| form.pack(payload(form))).collect();
        assert!(samples::agreement(&trainer.network(), &samples) < 0.6);
        for (step, batch) in samples.chunks(4 * CHUNK).cycle().take(120).enumerate() {
            trainer.freeze(step.saturating_sub(80).min(WINDOWS));
            trainer.learn(batch, 0.002);
        }
        assert!(samples::agreement(&trainer.network(), &samples) > 0.9);
    }
}
