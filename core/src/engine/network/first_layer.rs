//! The first layer, which holds nearly all the weights: a row for each pattern of each window.

use super::FIRST;
use super::windows::{PATTERNS, WINDOWS};

/// No weight in a row is further from 0.
pub const MAX_WEIGHT: i8 = 7;
/// A factor runs from 0 to this, so that half the product of two is an activation.
pub const MAX_FACTOR: u8 = 15;
/// Makes a weight positive, so that it can be cut out of its byte without a sign.
const OFFSET: u8 = 8;
/// What a sum of rows starts from, to cancel their offsets.
pub(super) const EMPTY_SUM: u8 = (OFFSET * WINDOWS as u8).wrapping_neg();

/// What one pattern adds to the two factors of each activation, in half a byte each.
pub type Row = [u8; FIRST];
/// The rows of one window.
pub type Rows = [Row; PATTERNS];

/// The byte of a [`Row`] that holds these two weights.
pub const fn row_byte(left: i8, right: i8) -> u8 {
    OFFSET.wrapping_add_signed(left) | OFFSET.wrapping_add_signed(right) << 4
}

/// The two weights in a byte of a [`Row`].
pub const fn row_weights(byte: u8) -> [i8; 2] {
    [(byte & 15).wrapping_sub(OFFSET).cast_signed(), (byte >> 4).wrapping_sub(OFFSET).cast_signed()]
}

/// The activations for these patterns. Each is a product, which lets it say "this and that".
/// The factors are summed in bytes, which no trained network comes near to filling.
#[inline(always)]
pub(super) fn activations(rows: &[Rows], patterns: &[u16; WINDOWS]) -> [i8; FIRST] {
    let [mut left, mut right] = [[EMPTY_SUM; FIRST]; 2];
    for (rows, &pattern) in rows.iter().zip(patterns) {
        let row = &rows[usize::from(pattern)];
        for index in 0..FIRST {
            left[index] = left[index].wrapping_add(row[index] & 15);
            right[index] = right[index].wrapping_add(row[index] >> 4);
        }
    }
    let factor = |sum: u8| sum.cast_signed().max(0).cast_unsigned().min(MAX_FACTOR);
    let mut activations = [0; FIRST];
    for index in 0..FIRST {
        let product = factor(left[index]).wrapping_mul(factor(right[index]));
        activations[index] = product.div_ceil(2).cast_signed();
    }
    activations
}

#[cfg(test)]
mod tests {
    use super::super::{Network, patterns};
    use super::*;
    use crate::engine::book::Book;
    use crate::rules::Rules;

    #[test]
    fn sums_in_bytes_give_what_wide_sums_would() {
        let forms = Book::shipped(Rules::Standard).entries().step_by(64);
        for (form, rules) in forms.flat_map(|(form, _)| Rules::BOTH.map(|rules| (form, rules))) {
            let rows = &Network::shipped(rules).rows;
            let patterns = patterns(form);
            let factor = |index: usize, shift: u8| {
                let bytes =
                    rows.iter().zip(patterns).map(|(rows, it)| rows[usize::from(it)][index]);
                let weights = bytes.map(|byte| i32::from(byte >> shift & 15) - i32::from(OFFSET));
                weights.sum::<i32>().clamp(0, MAX_FACTOR.into())
            };
            let wide = std::array::from_fn(|index| (factor(index, 0) * factor(index, 4) + 1) / 2);
            assert_eq!(activations(rows, &patterns).map(i32::from), wide);
        }
    }
}
