//! The model as a whole, and its files.

use super::draft::Draft;
use super::games::Games;
use super::lessons::LessonProgress;
use super::puzzles::Puzzles;
use super::seats::Seats;
use super::settings::Settings;
use crate::app::store::{File, Saved, Store};

pub(crate) struct Model {
    pub(crate) settings: Saved<Settings>,
    pub(crate) games: Games,
    pub(crate) lessons: Saved<LessonProgress>,
    pub(crate) puzzles: Puzzles,
    pub(crate) seats: Saved<Seats>,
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
            seats: store.load("rooms").await,
            draft: store.load("editor").await,
        }
    }

    /// In the order of writing: a room's game is in the history before the room counts it as filed.
    pub(crate) fn files(&mut self) -> impl Iterator<Item = File<'_>> {
        let Self { settings, games, lessons, puzzles, seats, draft } = self;
        let others = [seats.file(), lessons.file(), draft.file(), settings.file()];
        games.files().chain(puzzles.files()).chain(others)
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.settings.set(settings);
    }
}
