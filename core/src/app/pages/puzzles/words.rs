//! Puzzles in words.

use crate::app::model::{PuzzleId, Tier};
use crate::app::words::{Language, side_key};
use crate::learn::puzzle::{Puzzle, Theme};
use crate::rules::Rules;

pub(super) fn title(id: PuzzleId, language: Language) -> String {
    let parts = match id {
        PuzzleId::Daily { day, tier } => [tier_name(tier, language), language.date(day)],
        PuzzleId::Practice { step, .. } => {
            [t!(language, "puzzle-practice"), step_name(step, language)]
        }
    };
    parts.join(" · ")
}

/// "Blue wins in 3 moves".
pub(super) fn task(puzzle: &Puzzle, language: Language) -> String {
    t!(language, "puzzle-task", side = side_key(puzzle.position().turn()), moves = puzzle.moves())
}

/// "Traditional rules".
pub(super) fn rules_name(rules: Rules, language: Language) -> String {
    t!(language, "puzzle-rules", rules = rules.to_string())
}

pub(super) fn tier_name(tier: Tier, language: Language) -> String {
    t!(language, "puzzle-tier", tier = tier.key())
}

pub(super) fn step_name(step: u8, language: Language) -> String {
    t!(language, "puzzle-step", step = usize::from(step) + 1, steps = Puzzle::PRACTICE_STEPS)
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
