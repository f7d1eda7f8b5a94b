//! What the player has solved under one rule set: the days, practice, the topics and the rush.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::puzzle_id::{PuzzleId, Tier};
use super::strength::Strength;
use crate::app::store::{Document, Migration, NEW_FIELDS};
use crate::learn::puzzle::{Puzzle, Topic};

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
    /// In the order of [`Topic::ALL`].
    topics: [Strength; Topic::ALL.len()],
    best_rush: u16,
}

impl Document for PuzzleProgress {
    const MIGRATIONS: &[Migration] = &[NEW_FIELDS];
}

impl PuzzleProgress {
    pub(super) fn merge(&mut self, other: Self) {
        let practised = |it: &Self| it.rounds.values().copied().map(u64::from).sum::<u64>();
        if practised(&other) > practised(self) {
            self.step = other.step;
        }
        keep_greater(&mut self.rounds, other.rounds);
        self.topics.iter_mut().zip(other.topics).for_each(|(ours, theirs)| ours.merge(theirs));
        self.note_rush(other.best_rush);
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

    pub(crate) fn next_of(&self, topic: Topic) -> PuzzleId {
        let Strength { step, round, .. } = *self.strength(topic);
        PuzzleId::Topic { topic, step: step.min(TOP_STEP), round }
    }

    /// The next of the same kind, if one is left.
    pub(crate) fn after(&self, puzzle: PuzzleId) -> Option<PuzzleId> {
        match puzzle {
            PuzzleId::Daily { day, .. } => {
                self.unsolved(day).next().map(|tier| PuzzleId::Daily { day, tier })
            }
            PuzzleId::Practice { .. } => Some(self.next_practice()),
            PuzzleId::Topic { topic, .. } => Some(self.next_of(topic)),
        }
    }

    pub(crate) fn strength(&self, topic: Topic) -> &Strength {
        &self.topics[topic as usize]
    }

    pub(crate) fn best_rush(&self) -> u16 {
        self.best_rush
    }

    pub(crate) fn note_rush(&mut self, score: u16) {
        self.best_rush = score.max(self.best_rush);
    }

    /// The player has made a wrong move, or asked for a hint.
    pub(crate) fn miss(&mut self, puzzle: PuzzleId, topic: Option<Topic>) {
        self.score(puzzle, topic, false);
    }

    pub(crate) fn solve(&mut self, puzzle: PuzzleId, topic: Option<Topic>, today: Date) {
        self.score(puzzle, topic, true);
        if let PuzzleId::Daily { day: date, tier } = puzzle {
            let day = self.days.entry(date).or_default();
            day.puzzles.entry(tier).and_modify(|it| *it = Standing::Solved.max(*it));
            // A day late still counts: midnight can come in the middle of a puzzle, and a flight
            // east can skip a date.
            day.in_streak |= (today - date).get_days() <= 1;
        }
    }

    /// Takes note of a puzzle's first try for the player's strength in its topic.
    pub(crate) fn count(&mut self, topic: Option<Topic>, is_solved: bool) {
        topic.into_iter().for_each(|topic| self.topics[topic as usize].count(is_solved));
    }

    /// Only the first thing that happens in a puzzle counts.
    fn score(&mut self, puzzle: PuzzleId, topic: Option<Topic>, is_solved: bool) {
        let after = |step: u8| match is_solved {
            true => TOP_STEP.min(step + 1),
            false => step.saturating_sub(STEPS_DOWN),
        };
        match puzzle {
            PuzzleId::Daily { day, tier } if self.standing(day, tier).is_none() => {
                let standing = if is_solved { Standing::Flawless } else { Standing::Missed };
                self.days.entry(day).or_default().puzzles.insert(tier, standing);
            }
            PuzzleId::Practice { step, round } if puzzle == self.next_practice() => {
                self.rounds.insert(step, round.wrapping_add(1));
                self.step = after(step);
            }
            PuzzleId::Topic { topic, step, round } if puzzle == self.next_of(topic) => {
                let strength = &mut self.topics[topic as usize];
                (strength.step, strength.round) = (after(step), round.wrapping_add(1));
            }
            _ => return,
        }
        self.count(topic, is_solved);
    }
}

fn keep_greater<K: Ord, V: Ord + Copy>(ours: &mut BTreeMap<K, V>, theirs: BTreeMap<K, V>) {
    for (key, value) in theirs {
        ours.entry(key).and_modify(|ours| *ours = value.max(*ours)).or_insert(value);
    }
}
