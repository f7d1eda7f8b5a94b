//! Puzzles in words.

use crate::app::model::{PuzzleId, Tier};
use crate::app::words::Language;
use crate::learn::puzzle::{Puzzle, Theme, Topic};

pub(super) fn title(id: PuzzleId, language: Language) -> String {
    let parts = match id {
        PuzzleId::Daily { day, tier } => [tier_name(tier, language), language.date(day)],
        PuzzleId::Practice { step, .. } => {
            [t!(language, "puzzle-practice"), step_name(step, language)]
        }
        PuzzleId::Topic { topic, step, .. } => {
            [topic_name(topic, language), step_name(step, language)]
        }
    };
    parts.join(" · ")
}

pub(super) fn tier_name(tier: Tier, language: Language) -> String {
    t!(language, "puzzle-tier", tier = tier.key())
}

pub(super) fn step_name(step: u8, language: Language) -> String {
    t!(language, "puzzle-step", step = usize::from(step) + 1, steps = Puzzle::PRACTICE_STEPS)
}

pub(super) fn topic_name(topic: Topic, language: Language) -> String {
    match topic {
        Topic::DoubleCarry => theme_name(Theme::DoubleCarry, language),
        Topic::Squeeze => theme_name(Theme::Squeeze, language),
        Topic::Trap => theme_name(Theme::Trap, language),
        Topic::Defence => t!(language, "puzzle-defence"),
    }
}

pub(super) fn theme_name(theme: Theme, language: Language) -> String {
    match theme {
        Theme::QuietMove => t!(language, "puzzle-quiet-move"),
        Theme::Trap => t!(language, "puzzle-trap"),
        Theme::Sacrifice => t!(language, "puzzle-sacrifice"),
        Theme::DoubleCarry => t!(language, "puzzle-double-carry"),
        Theme::Squeeze => t!(language, "puzzle-squeeze"),
    }
}
