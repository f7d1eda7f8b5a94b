//! A small network that has learnt the solution. Each rule set has its own.
//!
//! Each pattern on the board has a row of numbers. Their sums are multiplied in pairs, and pass
//! through two dense layers to four heads: the chances of a win and of a loss, and how near each
//! would be. It knows only positions where no gánh is compulsory, since the search plays those out.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod file;
mod first_layer;
mod layer;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod windows;

use std::borrow::Cow;
use std::sync::OnceLock;

pub use first_layer::{MAX_FACTOR, MAX_WEIGHT, Row, Rows, row_byte, row_weights};
use layer::{Kernel, Scalar};
pub use layer::{Layer, MAX_ACTIVATION, UNIT_WEIGHT};
pub use windows::{PATTERNS, WINDOWS, patterns};

use super::canonical::Canonical;
use super::score::{KNOWN_WIN, Value};
use crate::data::Pack;
use crate::rules::Rules;

/// How many outputs the first layer has.
pub const FIRST: usize = 96;
/// How many outputs the second layer has.
pub const SECOND: usize = 64;
/// How many outputs the third layer has.
pub const THIRD: usize = 32;
/// The log-odds of a win and of a loss, then the nearness of each.
pub const HEADS: usize = 4;
/// What a head reads at log-odds of 1.
pub const UNIT_LOG_ODDS: i32 = 1 << 11;
/// What a head reads when the end has come. It falls with the logarithm of the plies to go.
pub const UNIT_NEARNESS: i32 = 1 << 15;

/// The weights.
#[derive(Clone)]
pub struct Network {
    /// For each of the [`WINDOWS`]. The shipped ones are read where they lie in the program.
    pub rows: Cow<'static, [Rows]>,
    /// The first dense layer.
    pub second: Layer<FIRST, SECOND>,
    /// The next.
    pub third: Layer<SECOND, THIRD>,
    /// The last.
    pub heads: Layer<THIRD, HEADS>,
    /// Made from `second` and `third`.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    sparse: simd128::SparseLayers,
}

/// The chance, in units of [`KNOWN_WIN`], at the log-odds that a head reads.
fn chance(head: i32) -> Value {
    const STEPS: i32 = 32;
    const MAX_STEPS: i32 = 8 * STEPS;
    static CHANCES: [i16; MAX_STEPS as usize + 1] = {
        // e to the power of 1 / STEPS.
        const GROWTH: f64 = 1.031_743_407_499_103;
        let (mut chances, mut odds, mut step) = ([0; _], 1.0, 0);
        while step < chances.len() {
            chances[step] = (KNOWN_WIN as f64 * odds / (1.0 + odds) + 0.5) as i16;
            (odds, step) = (odds * GROWTH, step + 1);
        }
        chances
    };
    let steps = (head.abs() / (UNIT_LOG_ODDS / STEPS)).min(MAX_STEPS);
    let likelier = Value::from(CHANCES[steps as usize]);
    if head < 0 { KNOWN_WIN - likelier } else { likelier }
}

impl Network {
    /// The one that the levels use under `rules`.
    pub fn shipped(rules: Rules) -> &'static Self {
        static SHIPPED: [OnceLock<Network>; Rules::BOTH.len()] = [const { OnceLock::new() }; _];
        let bytes = Pack::Network(rules).require();
        let read = || Self::from_bytes(bytes).expect("a network that ships has the right length");
        SHIPPED[rules as usize].get_or_init(read)
    }

    /// The value for the side to move: 1,000 for a sure but distant win, and up to twice that
    /// for a near one, so that a search makes progress.
    #[inline]
    pub fn value(&self, form: Canonical) -> Value {
        let [win, loss, win_nearness, loss_nearness] =
            self.heads_by_vectors(form).unwrap_or_else(|| self.heads_by(Scalar, form));
        let term = |head, nearness: i32| {
            chance(head) * (UNIT_NEARNESS + nearness.clamp(0, UNIT_NEARNESS)) / UNIT_NEARNESS
        };
        term(win, win_nearness) - term(loss, loss_nearness)
    }

    /// The heads, if there is vector code for this processor.
    #[inline]
    #[allow(
        unreachable_code,
        unused_variables,
        reason = "which lines remain depends on the target"
    )]
    fn heads_by_vectors(&self, form: Canonical) -> Option<[i32; HEADS]> {
        #[cfg(target_arch = "x86_64")]
        return avx2::heads(self, form);
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        return Some(self.heads_by(neon::Neon, form));
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return Some(simd128::heads(self, form));
        None
    }

    #[inline(always)]
    fn heads_by(&self, kernel: impl Kernel, form: Canonical) -> [i32; HEADS] {
        let first = first_layer::activations(&self.rows, &patterns(form));
        let second = self.second.activations(kernel, &first);
        self.heads.sums(kernel, &self.third.activations(kernel, &second))
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::rules::Position;

    /// Random weights reach the ends of every range, which trained ones may never do.
    #[test]
    fn vector_and_scalar_arithmetic_give_the_same_numbers() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut bytes = Network::shipped(Rules::Standard).to_bytes();
        random.fill_bytes(&mut bytes);
        let mut wild = Network::from_bytes(bytes.leak()).unwrap();
        (wild.second.biases, wild.third.biases) = ([0; _], [0; _]);

        let start = Position::start(Rules::Standard);
        let mut position = start;
        for _ in 0..300 {
            position =
                position.legal_moves().choose(&mut random).map_or(start, |&mv| position.after(mv));
            let form = Canonical::of(&position);
            for network in [Network::shipped(Rules::Standard), &wild] {
                match network.heads_by_vectors(form) {
                    Some(heads) => assert_eq!(heads, network.heads_by(Scalar, form), "{position}"),
                    None => assert_ne!(std::env::consts::ARCH, "aarch64"),
                }
            }
        }
    }

    #[test]
    fn bytes_of_another_length_are_no_network() {
        let bytes = Network::shipped(Rules::Standard).to_bytes();
        assert!(bytes == Pack::Network(Rules::Standard).require());
        assert!(Network::from_bytes(bytes[1..].to_vec().leak()).is_none());
        assert!(Network::from_bytes([&bytes[..], &[0]].concat().leak()).is_none());
    }
}
