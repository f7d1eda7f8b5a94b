//! Names a puzzle among those of one rule set.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::learn::puzzle::{Puzzle, Topic};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tier {
    Easy,
    Medium,
    Hard,
}

impl Tier {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As a message's selector, and in ids.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PuzzleId {
    Daily { day: Date, tier: Tier },
    Practice { step: u8, round: u32 },
    Topic { topic: Topic, step: u8, round: u32 },
}

impl PuzzleId {
    pub(crate) fn puzzle(self, rules: Rules) -> Puzzle {
        match self {
            Self::Daily { day, tier } => Puzzle::daily_under(rules, day)[tier as usize].clone(),
            Self::Practice { step, round } => {
                Puzzle::practice_under(rules, step.into(), round as usize)
            }
            Self::Topic { topic, step, round } => topic.puzzle(rules, step.into(), round as usize),
        }
    }

    /// `puzzle` is the one that it names.
    pub(crate) fn topic(self, puzzle: &Puzzle) -> Option<Topic> {
        match self {
            Self::Topic { topic, .. } => Some(topic),
            _ => Topic::of(puzzle),
        }
    }
}
