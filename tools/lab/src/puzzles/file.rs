//! The file of puzzles: the mined records, and then one for each day's easy puzzle.

use std::iter;

use anyhow::{Context, Result};
use coganh_core::learn::puzzle::Puzzle;
use coganh_core::rules::Rules;

use super::easy;

const VERSION: u8 = 2;

pub(super) fn bytes(rules: Rules, mined: &[Vec<u8>], seed: u64) -> Result<Vec<u8>> {
    let mut bytes = vec![VERSION];
    for record in mined.iter().chain(&easy::choose(rules, mined, seed)?) {
        bytes.push(record.len().try_into().context("a proof has too many positions")?);
        bytes.extend(record);
    }
    Ok(bytes)
}

/// The mined records of a file, which every version starts with.
pub(super) fn mined(file: &[u8]) -> Result<Vec<Vec<u8>>> {
    let mut bytes = file.get(1..).unwrap_or_default();
    let next = || {
        let length = *bytes.split_off_first()?;
        Some(bytes.split_off(..usize::from(length))?.to_vec())
    };
    let records = iter::repeat_with(next).take(Puzzle::MINED);
    records.collect::<Option<_>>().context("the file of puzzles is cut short")
}

/// The puzzles of the `mined` records, as the core reads them.
pub(super) fn puzzles(rules: Rules, mined: &[Vec<u8>]) -> Result<Vec<Puzzle>> {
    let puzzles = mined.iter().map(|record| Puzzle::from_record(rules, record));
    puzzles.collect::<Option<_>>().context("a record is damaged")
}

#[cfg(test)]
mod tests {
    use coganh_core::data::Pack;

    use super::*;

    #[test]
    fn the_easy_puzzles_that_ship_are_those_that_are_chosen() {
        for rules in Rules::BOTH {
            let shipped = Pack::Puzzles(rules).bytes().unwrap();
            assert!(bytes(rules, &mined(shipped).unwrap(), 1).unwrap() == shipped, "{rules}");
            assert!(mined(&shipped[..1000]).is_err());
        }
    }
}
