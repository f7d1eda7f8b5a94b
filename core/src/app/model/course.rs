//! How far the player is with the drills of the course.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::app::store::{Document, Migration};
use crate::learn::course::Drill;

/// How a drill has gone. A later one is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mastery {
    /// The player has been shown its moves.
    Seen,
    Failed,
    /// Passed after a failure, and so to be played again from this day on.
    Due(Date),
    Learned,
}

/// Each drill's id, in the order in which they were last played.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct CourseProgress(Vec<(String, Mastery)>);

impl Document for CourseProgress {
    const MIGRATIONS: &[Migration] = &[];
}

impl CourseProgress {
    pub(crate) fn mastery(&self, drill: &Drill) -> Option<Mastery> {
        self.0.iter().find(|(id, _)| *id == drill.id).map(|&(_, mastery)| mastery)
    }

    pub(crate) fn has_passed(&self, drill: &Drill) -> bool {
        self.mastery(drill) > Some(Mastery::Failed)
    }

    /// Whether it has come back to the player.
    pub(crate) fn is_due(&self, drill: &Drill, today: Date) -> bool {
        self.mastery(drill).is_some_and(|it| (Mastery::Failed..=Mastery::Due(today)).contains(&it))
    }

    /// The drill that has been due longest, or else the first that is not passed. One that was
    /// `just` played waits for another.
    pub(crate) fn next(&self, today: Date, just: Option<&Drill>) -> Option<&'static Drill> {
        let played = self.0.iter().filter_map(|(id, _)| Drill::with_id(id));
        let due = played.filter(|drill| self.is_due(drill, today));
        let mut open = due.chain(Drill::all().iter().filter(|drill| !self.has_passed(drill)));
        let first = open.clone().next();
        open.find(|drill| just.is_none_or(|just| just.id != drill.id)).or(first)
    }

    pub(crate) fn see(&mut self, drill: &Drill) {
        self.set(drill, self.mastery(drill).unwrap_or(Mastery::Seen));
    }

    pub(crate) fn fail(&mut self, drill: &Drill) {
        self.set(drill, Mastery::Failed);
    }

    pub(crate) fn pass(&mut self, drill: &Drill, today: Date) {
        let mastery = match self.mastery(drill) {
            Some(Mastery::Failed) => Mastery::Due(today.tomorrow().unwrap_or(today)),
            Some(Mastery::Due(day)) if day > today => Mastery::Due(day),
            _ => Mastery::Learned,
        };
        self.set(drill, mastery);
    }

    fn set(&mut self, drill: &Drill, mastery: Mastery) {
        self.0.retain(|(id, _)| *id != drill.id);
        self.0.push((drill.id.clone(), mastery));
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (id, theirs) in other.0 {
            match self.0.iter_mut().find(|(known, _)| *known == id) {
                Some((_, ours)) => *ours = theirs.max(*ours),
                None => self.0.push((id, theirs)),
            }
        }
    }
}
