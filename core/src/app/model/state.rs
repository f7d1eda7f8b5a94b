//! The model as a whole, and its files.

use super::course::CourseProgress;
use super::draft::Draft;
use super::games::Games;
use super::hosted::Hosted;
use super::lessons::LessonProgress;
use super::link_games::LinkGames;
use super::mistakes::Mistakes;
use super::own_puzzles::OwnPuzzles;
use super::puzzles::Puzzles;
use super::seats::Seats;
use super::settings::Settings;
use super::studies::Studies;
use super::tournaments::Tournaments;
use crate::app::store::{File, Saved, Store};

pub(crate) struct Model {
    pub(crate) settings: Saved<Settings>,
    pub(crate) games: Games,
    pub(crate) lessons: Saved<LessonProgress>,
    pub(crate) puzzles: Puzzles,
    pub(crate) own_puzzles: Saved<OwnPuzzles>,
    pub(crate) mistakes: Saved<Mistakes>,
    pub(crate) course: Saved<CourseProgress>,
    pub(crate) studies: Studies,
    pub(crate) seats: Saved<Seats>,
    pub(crate) tournaments: Saved<Tournaments>,
    pub(crate) hosted: Saved<Option<Hosted>>,
    pub(crate) link_games: Saved<LinkGames>,
    /// What the player has built in the editor.
    pub(crate) draft: Saved<Option<Draft>>,
}

impl Model {
    pub(crate) async fn load(store: &mut Store) -> Self {
        Self {
            settings: store.load("settings").await,
            games: Games::load(store).await,
            lessons: store.load("lessons").await,
            puzzles: Puzzles::load(store).await,
            own_puzzles: store.load("my-puzzles").await,
            mistakes: store.load("mistakes").await,
            course: store.load("course").await,
            studies: Studies::load(store).await,
            seats: store.load("rooms").await,
            tournaments: store.load("tournaments").await,
            hosted: store.load("hosted").await,
            link_games: store.load("link-games").await,
            draft: store.load("editor").await,
        }
    }

    /// In the order of writing: a room's game is in the history before the room counts it as filed,
    /// and a hosted room has an event before its client does.
    pub(crate) fn files(&mut self) -> Vec<File<'_>> {
        let Self {
            settings,
            games,
            lessons,
            puzzles,
            own_puzzles,
            mistakes,
            course,
            studies,
            seats,
            tournaments,
            hosted,
            link_games,
            draft,
        } = self;
        let mut files = Vec::from_iter(games.files());
        files.extend(puzzles.files().chain(studies.files()));
        files.extend([
            hosted.file(),
            seats.file(),
            tournaments.file(),
            lessons.file(),
            own_puzzles.file(),
            mistakes.file(),
        ]);
        files.extend([link_games.file(), course.file(), draft.file(), settings.file()]);
        files
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.settings.set(settings);
    }
}
