//! The names of the pages, with what each needs to open. They are stored, so that the app starts
//! where the player left it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::model::{Draft, PastGame, PuzzleId};
use super::store::{Document, Migration, NEW_FIELDS};
use crate::engine::Level;
use crate::game::Game;
use crate::learn::lesson::Lesson;
use crate::rules::{BySide, Move, Rules, Side};

/// Where the player is: the routes of the pages over home.
pub(crate) type Place = Vec<Route>;

impl Document for Place {
    const MIGRATIONS: &[Migration] = &[NEW_FIELDS];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Route {
    Home,
    NewGame,
    NewMatch,
    Game,
    Settings,
    Rules,
    About,
    Privacy,
    Licences,
    MyGames,
    Record,
    Paste,
    Backup,
    Lessons(LessonRoute),
    Puzzles(PuzzleRoute),
    Review {
        past: Box<PastGame>,
        /// How many moves the player has stepped to. With none, the page chooses.
        ply: Option<usize>,
        /// The side at the bottom of the board.
        near: Option<Side>,
    },
    Editor(Box<EditorRoute>),
    Rooms(RoomRoute),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LessonRoute {
    List,
    Lesson { id: String, step: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PuzzleRoute {
    Today,
    Day(Date),
    Past {
        page: u8,
    },
    Solve {
        #[serde(rename = "source")]
        id: PuzzleId,
        #[serde(default)]
        rules: Rules,
        /// The right moves that the player has found.
        found: Vec<Move>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EditorRoute {
    /// The editor, with what the player last built there.
    Start,
    Board(Draft),
    Analysis(Subject),
    Lineup(Game),
    Watch(Exhibition),
}

/// What an analysis opens on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Subject {
    #[serde(flatten)]
    pub(crate) game: Game,
    pub(crate) near: Option<Side>,
}

/// A game between two levels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exhibition {
    pub(crate) game: Game,
    pub(crate) levels: BySide<Level>,
    pub(crate) seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RoomRoute {
    /// With this in the field for a code.
    Friend(String),
    /// The saved room with this id.
    Room(String),
    /// A link that this browser can't follow from here.
    Elsewhere(String),
}

impl Route {
    pub(crate) fn review(past: PastGame) -> Self {
        let near = Some(past.players.own().unwrap_or(Side::Blue));
        Self::Review { past: Box::new(past), ply: None, near }
    }

    /// With `near` at the bottom of the board.
    pub(crate) fn analysis(game: Game, near: Side) -> Self {
        EditorRoute::Analysis(Subject { game, near: Some(near) }).into()
    }

    pub(crate) fn lesson(lesson: &Lesson, step: usize) -> Self {
        Self::Lessons(LessonRoute::Lesson { id: lesson.id.to_owned(), step })
    }

    pub(crate) fn puzzle(rules: Rules, id: PuzzleId) -> Self {
        Self::Puzzles(PuzzleRoute::Solve { id, rules, found: Vec::new() })
    }
}

impl From<EditorRoute> for Route {
    fn from(route: EditorRoute) -> Self {
        Self::Editor(Box::new(route))
    }
}
