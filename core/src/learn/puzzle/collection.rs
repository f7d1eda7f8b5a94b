//! The puzzles that ship, as `cargo lab mine-puzzles` wrote them.
//! `docs/developers/puzzles.md` has the format.

use std::iter;

use jiff::civil::{Date, date};

use super::{Answer, Grade, Puzzle};
use crate::data::Pack;
use crate::rules::symmetry::Symmetry;
use crate::rules::{Points, Position, Rules, Side};

const VERSION: u8 = 3;

/// The day of the first three records.
const FIRST_DAY: Date = date(2027, 1, 1);
/// Earlier days keep their mined Standard easy puzzle, which players of version 1.0 may have solved.
const FIRST_WITH_ONE_IDEA: Date = date(2027, 2, 1);

impl Puzzle {
    /// After this many days, three years, the daily puzzles come round again.
    pub const DAYS: usize = 1096;
    /// How many steps of difficulty practice has.
    pub const PRACTICE_STEPS: usize = 14;
    /// How many different puzzles each step has.
    pub const PUZZLES_PER_STEP: usize = 100;
    /// How many records hold a puzzle with its proof.
    #[doc(hidden)]
    pub const MINED: usize = 3 * Self::DAYS + Self::PRACTICE_STEPS * Self::PUZZLES_PER_STEP;
    /// How many records hold a position with one defence.
    #[doc(hidden)]
    pub const DEFENCES: usize = 40 * Self::PRACTICE_STEPS;

    /// The [puzzles of `day`](Self::daily_under) under the Standard rules.
    pub fn daily(day: Date) -> [Self; 3] {
        Self::daily_under(Rules::Standard, day)
    }

    /// The puzzles of `day`: a win in 1 or 2 moves, one in 3 or 4, and one in 5 or more. The first
    /// has one theme and one solution, under the Standard rules from February 2027 on.
    pub fn daily_under(rules: Rules, day: Date) -> [Self; 3] {
        let number = (day - FIRST_DAY).get_days().rem_euclid(Self::DAYS as i32) as usize;
        std::array::from_fn(|place| match place {
            0 if rules == Rules::Traditional || day >= FIRST_WITH_ONE_IDEA => easy(rules, number),
            _ => mined(rules, 3 * number + place),
        })
    }

    /// A [puzzle that is no day's](Self::practice_under) under the Standard rules.
    pub fn practice(step: usize, round: usize) -> Self {
        Self::practice_under(Rules::Standard, step, round)
    }

    /// A puzzle that is no day's. Steps count from 0, and one past the last is the last. When a
    /// step's puzzles run out, later rounds show them in a mirror.
    pub fn practice_under(rules: Rules, step: usize, round: usize) -> Self {
        let (step, per_step) = (step.min(Self::PRACTICE_STEPS - 1), Self::PUZZLES_PER_STEP);
        let symmetry = Symmetry::ALL[round / per_step % Symmetry::ALL.len()];
        mined(rules, 3 * Self::DAYS + step * per_step + round % per_step).image(symmetry)
    }

    /// Reads a mined record, for the project's own tools.
    #[doc(hidden)]
    pub fn from_record(rules: Rules, record: &[u8]) -> Option<Self> {
        let (position, mut tree) = read_position(rules, record)?;
        read_tree(position, &mut tree)
    }

    pub(super) fn image(self, symmetry: Symmetry) -> Self {
        let answers = self.answers.into_iter().map(|Answer { mv, grade, defence }| {
            let defence = defence.map(|(reply, rest)| (symmetry.mv(reply), rest.image(symmetry)));
            Answer { mv: symmetry.mv(mv), grade, defence }
        });
        Self { position: symmetry.position(self.position), answers: answers.collect() }
    }
}

/// Each without the byte that gives its length.
fn records(rules: Rules) -> impl Iterator<Item = &'static [u8]> {
    let mut bytes = Pack::Puzzles(rules).require().strip_prefix(&[VERSION]).unwrap_or_default();
    iter::from_fn(move || {
        let length = *bytes.split_off_first()?;
        bytes.split_off(..usize::from(length))
    })
}

/// The puzzles of practice, step by step.
#[cfg(feature = "screens")]
pub(super) fn all_practice(rules: Rules) -> impl Iterator<Item = Puzzle> {
    let records = records(rules).take(Puzzle::MINED).skip(3 * Puzzle::DAYS);
    records.filter_map(move |record| Puzzle::from_record(rules, record))
}

/// The position with this number in which only one move holds, and that move.
#[cfg(feature = "screens")]
pub(super) fn defence(rules: Rules, number: usize) -> (Position, crate::rules::Move) {
    let read = || {
        let record = records(rules).nth(Puzzle::MINED + Puzzle::DAYS + number)?;
        let (position, index) = read_position(rules, record)?;
        Some((position, *position.legal_moves().get(usize::from(*index.first()?))?))
    };
    read().expect("a test reads every puzzle")
}

fn mined(rules: Rules, number: usize) -> Puzzle {
    let puzzle = records(rules).nth(number).and_then(|record| Puzzle::from_record(rules, record));
    puzzle.expect("a test reads every puzzle")
}

/// The puzzle with one idea of the day with this number: the ending of a mined one.
fn easy(rules: Rules, number: usize) -> Puzzle {
    let read = || {
        let &[low, high, skipped] = records(rules).nth(Puzzle::MINED + number)? else {
            return None;
        };
        let whole = mined(rules, u16::from_le_bytes([low, high]).into());
        let mut rest = &whole;
        for _ in 0..skipped {
            rest = &rest.fastest().next()?.defence.as_ref()?.1;
        }
        Some(rest.clone())
    };
    read().expect("a test reads every puzzle")
}

/// The position that a record starts with, and the rest of it.
fn read_position(rules: Rules, record: &[u8]) -> Option<(Position, &[u8])> {
    let (head, rest) = record.split_at_checked(7)?;
    let bits = head.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    let [blue, red] = [0, 25].map(|shift| Points::from_bits((bits >> shift) as u32));
    let turn = if bits >> 50 == 0 { Side::Blue } else { Side::Red };
    Some((Position::new(rules, blue, red, turn).ok()?, rest))
}

fn read_tree(position: Position, bytes: &mut &[u8]) -> Option<Puzzle> {
    const GRADES: [Grade; 4] = [Grade::Fastest, Grade::Slower, Grade::Draws, Grade::Loses];
    let moves = position.legal_moves();
    let grades = bytes.split_off(..moves.len().div_ceil(4))?;
    let mut answers = Vec::new();
    for (index, &mv) in moves.iter().enumerate() {
        let grade = GRADES[usize::from(grades[index / 4] >> (index % 4 * 2) & 3)];
        let (after, mut defence) = (position.after(mv), None);
        if grade == Grade::Fastest && !after.is_lost() {
            let reply = *after.legal_moves().get(usize::from(*bytes.split_off_first()?))?;
            defence = Some((reply, read_tree(after.after(reply), bytes)?));
        }
        answers.push(Answer { mv, grade, defence });
    }
    Some(Puzzle { position, answers })
}
