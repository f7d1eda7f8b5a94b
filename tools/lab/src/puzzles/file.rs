//! The file of puzzles: the mined records, one for each day's easy puzzle, and the defences.

use std::iter;

use anyhow::{Context, Result};
use coganh_core::learn::puzzle::Puzzle;
use coganh_core::rules::{Position, Rules, Side};

use super::easy;

const VERSION: u8 = 3;

pub(super) fn record(position: &Position, answers: &[u8]) -> Vec<u8> {
    let [blue, red] = Side::BOTH.map(|side| u64::from(position.pieces(side).bits()));
    let bits = blue | red << 25 | (position.turn().index() as u64) << 50;
    [&bits.to_le_bytes()[..7], answers].concat()
}

pub(super) fn bytes(
    rules: Rules,
    mined: &[Vec<u8>],
    defences: &[Vec<u8>],
    seed: u64,
) -> Result<Vec<u8>> {
    let mut bytes = vec![VERSION];
    for record in mined.iter().chain(&easy::choose(rules, mined, seed)?).chain(defences) {
        bytes.push(record.len().try_into().context("a proof has too many positions")?);
        bytes.extend(record);
    }
    Ok(bytes)
}

/// The mined records of a file, which every version starts with, and its defences.
pub(super) fn parts(file: &[u8]) -> Result<[Vec<Vec<u8>>; 2]> {
    let mut bytes = file.get(1..).unwrap_or_default();
    let next = || {
        let length = *bytes.split_off_first()?;
        Some(bytes.split_off(..usize::from(length))?.to_vec())
    };
    let records = Vec::from_iter(iter::from_fn(next));
    let (mined, rest) =
        records.split_at_checked(Puzzle::MINED).context("the file of puzzles is cut short")?;
    Ok([mined, rest.get(Puzzle::DAYS..).unwrap_or_default()].map(<[_]>::to_vec))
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
            let [mined, defences] = parts(shipped).unwrap();
            assert!(bytes(rules, &mined, &defences, 1).unwrap() == shipped, "{rules}");
            assert!(parts(&shipped[..1000]).is_err());
        }
    }
}
