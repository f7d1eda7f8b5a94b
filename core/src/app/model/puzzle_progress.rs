//! What the player has solved under one rule set: the days, and the step of practice.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::puzzle_id::{PuzzleId, Tier};
use crate::app::store::{Document, Migration};
use crate::learn::puzzle::Puzzle;

const TOP_STEP: u8 = Puzzle::PRACTICE_STEPS as u8 - 1;
/// One step up and two down settle where the player solves two puzzles of three.
const STEPS_DOWN: u8 = 2;

/// How a daily puzzle has gone. A later one is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Standing {
    /// Unsolved, after a wrong move or a hint.
    Missed,
    Solved,
    /// Solved without either.
    Flawless,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Day {
    puzzles: BTreeMap<Tier, Standing>,
    in_streak: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PuzzleProgress {
    days: BTreeMap<Date, Day>,
    step: u8,
    /// For each step of practice, how many of its puzzles have been scored.
    rounds: BTreeMap<u8, u32>,
}

impl Document for PuzzleProgress {
    const MIGRATIONS: &[Migration] = &[];
}

impl PuzzleProgress {
    pub(super) fn merge(&mut self, other: Self) {
        let practised = |it: &Self| it.rounds.values().copied().map(u64::from).sum::<u64>();
        if practised(&other) > practised(self) {
            self.step = other.step;
        }
        keep_greater(&mut self.rounds, other.rounds);
        for (date, theirs) in other.days {
            let day = self.days.entry(date).or_default();
            day.in_streak |= theirs.in_streak;
            keep_greater(&mut day.puzzles, theirs.puzzles);
        }
    }

    pub(crate) fn standing(&self, day: Date, tier: Tier) -> Option<Standing> {
        self.days.get(&day)?.puzzles.get(&tier).copied()
    }

    pub(crate) fn unsolved(&self, day: Date) -> impl Iterator<Item = Tier> {
        Tier::ALL.into_iter().filter(move |&tier| self.standing(day, tier) < Some(Standing::Solved))
    }

    /// `1/3`.
    pub(crate) fn tally(&self, day: Date) -> String {
        format!("{}/{}", Tier::ALL.len() - self.unsolved(day).count(), Tier::ALL.len())
    }

    pub(super) fn counts_for_streak(&self, day: Date) -> bool {
        self.days.get(&day).is_some_and(|day| day.in_streak)
    }

    pub(crate) fn step(&self) -> u8 {
        self.step.min(TOP_STEP)
    }

    pub(crate) fn next_practice(&self) -> PuzzleId {
        let step = self.step();
        PuzzleId::Practice { step, round: self.rounds.get(&step).copied().unwrap_or(0) }
    }

    /// The player has made a wrong move, or asked for a hint.
    pub(crate) fn miss(&mut self, puzzle: PuzzleId) {
        match puzzle {
            PuzzleId::Daily { day, tier } => {
                self.days.entry(day).or_default().puzzles.entry(tier).or_insert(Standing::Missed);
            }
            PuzzleId::Practice { step, round } => {
                self.score(step, round, step.saturating_sub(STEPS_DOWN))
            }
        }
    }

    pub(crate) fn solve(&mut self, puzzle: PuzzleId, today: Date) {
        match puzzle {
            PuzzleId::Daily { day: date, tier } => {
                let day = self.days.entry(date).or_default();
                let standing = day.puzzles.entry(tier).or_insert(Standing::Flawless);
                *standing = Standing::Solved.max(*standing);
                // A day late still counts: midnight can come in the middle of a puzzle, and a
                // flight east can skip a date.
                day.in_streak |= (today - date).get_days() <= 1;
            }
            PuzzleId::Practice { step, round } => self.score(step, round, step.saturating_add(1)),
        }
    }

    /// Only the first thing that happens in a practice puzzle moves the player's step.
    fn score(&mut self, step: u8, round: u32, next_step: u8) {
        if self.next_practice() == (PuzzleId::Practice { step, round }) {
            self.rounds.insert(step, round.wrapping_add(1));
            self.step = next_step.min(TOP_STEP);
        }
    }
}

fn keep_greater<K: Ord, V: Ord + Copy>(ours: &mut BTreeMap<K, V>, theirs: BTreeMap<K, V>) {
    for (key, value) in theirs {
        ours.entry(key).and_modify(|ours| *ours = value.max(*ours)).or_insert(value);
    }
}
