//! The player's puzzles under both rule sets. Each has its own progress, and they share the streak.
//!
//! Only dates of the player's calendar are kept, so the length of a day never matters.

use std::iter;

use jiff::ToSpan;
use jiff::civil::Date;

use super::puzzle_progress::PuzzleProgress;
use crate::app::store::{File, Saved, Store};
use crate::rules::Rules;

/// Time zones span 26 hours, so a traveller can have played a date two days ahead.
const MOST_DAYS_AHEAD: i32 = 2;

/// In the order of [`Rules::BOTH`].
pub(crate) struct Puzzles([Saved<PuzzleProgress>; 2]);

impl Puzzles {
    pub(super) async fn load(store: &mut Store) -> Self {
        Self([store.load("puzzles").await, store.load("traditional-puzzles").await])
    }

    pub(super) fn files(&mut self) -> impl Iterator<Item = File<'_>> {
        self.0.iter_mut().map(Saved::file)
    }

    pub(crate) fn under(&self, rules: Rules) -> &PuzzleProgress {
        &self.0[rules as usize]
    }

    pub(crate) fn edit(&mut self, rules: Rules) -> &mut PuzzleProgress {
        self.0[rules as usize].edit()
    }

    pub(crate) fn counts_for_streak(&self, day: Date) -> bool {
        self.0.iter().any(|progress| progress.counts_for_streak(day))
    }

    /// How many days in a row have a solved puzzle. Today need not have one yet.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let counts = |day: &Date| self.counts_for_streak(*day);
        let run = |last| iter::successors(Some(last), |day: &Date| day.yesterday().ok());
        let ends = (-1..=MOST_DAYS_AHEAD).filter_map(|days| today.checked_add(days.days()).ok());
        ends.map(|last| run(last).take_while(counts).count()).max().unwrap_or(0)
    }
}
