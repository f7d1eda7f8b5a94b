//! Studies and the values of moves, in words.

use jiff::civil::Date;

use super::language::Language;
use crate::app::model::Shelf;
use crate::game::study::{Full, Study, StudyError};
use crate::learn::{Solved, Value};

impl Language {
    /// `Wins in 3`, which counts the winner's moves.
    pub(crate) fn solved(self, solved: Solved) -> String {
        match solved {
            Solved::Win(plies) => t!(self, "analysis-wins", moves = plies.div_ceil(2)),
            Solved::Draw => t!(self, "analysis-draws"),
            Solved::Loss(plies) => t!(self, "analysis-loses", moves = plies.div_ceil(2)),
        }
    }

    pub(crate) fn value(self, value: Value) -> String {
        match value {
            Value::Proven(solved) => t!(self, "analysis-proven", value = self.solved(solved)),
            Value::Estimated(permille) => {
                t!(self, "analysis-chance", percent = (permille / 10).max(1))
            }
        }
    }

    /// For a study that the player has not named.
    pub(crate) fn study_name(self, today: Date) -> String {
        t!(self, "study-default-name", date = self.date(today))
    }

    pub(crate) fn study_full(self, full: Full) -> String {
        match full {
            Full::Moves => t!(self, "study-too-many-moves", thousands = Study::MOST_MOVES / 1000),
            Full::Comments => {
                t!(self, "study-too-many-comments", kilobytes = Study::MOST_COMMENT_BYTES / 1000)
            }
        }
    }

    pub(crate) fn shelf_full(self) -> String {
        t!(
            self,
            "studies-full-text",
            count = Shelf::MOST_STUDIES,
            megabytes = Shelf::MOST_BYTES / 1_000_000
        )
    }

    pub(crate) fn no_study(self, error: &StudyError) -> String {
        match error {
            StudyError::Text(error) => self.unreadable(error),
            StudyError::Full(full) => self.study_full(*full),
            StudyError::Several(count) => t!(self, "study-several", count = *count),
            StudyError::NoMoveToVary(line) => t!(self, "study-no-move-to-vary", line = *line),
            StudyError::Scattered => t!(self, "study-scattered"),
        }
    }
}
