//! Everything in one file, to move to a new phone.

use serde::{Deserialize, Serialize};

use super::career::Career;
use super::course::CourseProgress;
use super::current::CurrentGame;
use super::draft::Draft;
use super::entry::Entry;
use super::games::Merged;
use super::history::Archive;
use super::hosted::Hosted;
use super::lessons::LessonProgress;
use super::link_games::LinkGames;
use super::mistakes::Mistakes;
use super::own_puzzles::OwnPuzzles;
use super::puzzle_progress::PuzzleProgress;
use super::record::{LevelRecord, Receipt};
use super::seats::Seats;
use super::settings::Settings;
use super::shelf::Shelf;
use super::state::Model;
use super::tournaments::Tournaments;
use crate::app::store::{Document, Migration, NEW_FIELDS};
use crate::rules::Rules;

#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    settings: Settings,
    unfinished: Option<CurrentGame>,
    /// Oldest first.
    games: Vec<Entry>,
    record: LevelRecord,
    #[serde(default)]
    deleted: Vec<Receipt>,
    #[serde(default)]
    career: Career,
    lessons: LessonProgress,
    puzzles: PuzzleProgress,
    #[serde(default)]
    traditional_puzzles: PuzzleProgress,
    #[serde(default)]
    my_puzzles: OwnPuzzles,
    #[serde(default)]
    mistakes: Mistakes,
    #[serde(default)]
    course: CourseProgress,
    #[serde(default)]
    studies: Shelf,
    #[serde(default)]
    link_games: LinkGames,
    rooms: Seats,
    #[serde(default)]
    tournaments: Tournaments,
    hosted: Option<Hosted>,
    editor: Option<Draft>,
}

/// It holds the other documents, so a change to any of them needs a migration here too.
impl Document for Backup {
    const MIGRATIONS: &[Migration] = &[NEW_FIELDS, NEW_FIELDS];
}

/// What the player must be told of an import.
pub(crate) struct Restored {
    pub(crate) games: Merged,
    /// The file's position for the editor, if the editor here holds another.
    pub(crate) spare_draft: Option<Draft>,
    /// How many studies, puzzles and games with friends found no room.
    pub(crate) left_out: usize,
}

/// Both need every game to have been recalled.
impl Backup {
    pub(crate) fn of(model: &mut Model) -> Self {
        model.studies.fold();
        let Archive { games, record, deleted } = model.games.history.archive();
        Self {
            settings: model.settings.clone(),
            unfinished: model.games.unfinished().cloned(),
            games,
            record,
            deleted,
            career: model.games.career.clone(),
            lessons: model.lessons.clone(),
            puzzles: model.puzzles.under(Rules::Standard).clone(),
            traditional_puzzles: model.puzzles.under(Rules::Traditional).clone(),
            my_puzzles: model.own_puzzles.clone(),
            mistakes: model.mistakes.clone(),
            course: model.course.clone(),
            studies: model.studies.shelf().clone(),
            link_games: model.link_games.clone(),
            rooms: model.seats.clone(),
            tournaments: model.tournaments.opened(),
            hosted: model.hosted.clone(),
            editor: model.draft.clone(),
        }
    }

    /// Adds to `model` and takes nothing away, so doing it twice is harmless.
    pub(crate) fn restore(self, model: &mut Model) -> Restored {
        let Self { games, record, deleted, mut editor, .. } = self;
        model.settings.set(self.settings);
        model.games.career.edit().merge(self.career);
        model.lessons.edit().merge(self.lessons);
        model.puzzles.edit(Rules::Standard).merge(self.puzzles);
        model.puzzles.edit(Rules::Traditional).merge(self.traditional_puzzles);
        model.mistakes.edit().merge(self.mistakes);
        model.course.edit().merge(self.course);
        let mut left_out = model.studies.edit_shelf().merge(self.studies)
            + model.own_puzzles.edit().merge(self.my_puzzles)
            + model.link_games.edit().merge(self.link_games);
        model.seats.edit().merge(self.rooms);
        model.tournaments.edit().merge(self.tournaments);
        if let Some(theirs) = self.hosted {
            match &*model.hosted {
                Some(ours) if ours.code == theirs.code || !theirs.room.is_playing() => {}
                Some(ours) if ours.room.is_playing() => left_out += 1,
                _ => *model.hosted.edit() = Some(theirs),
            }
        }
        if model.draft.is_none() {
            model.draft.set(editor.take());
        }
        Restored {
            games: model.games.merge(self.unfinished, Archive { games, record, deleted }),
            spare_draft: editor.filter(|draft| model.draft.as_ref() != Some(draft)),
            left_out,
        }
    }
}
