//! The names of the pages, with what each needs to open. They are stored, so that the app starts
//! where the player left it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::model::{Draft, LinkGame, Mistake, PastGame, PuzzleId};
use super::store::{Document, Migration, NEW_FIELDS};
use crate::engine::Level;
use crate::game::Game;
use crate::game::study::Node;
use crate::learn::course::Chapter;
use crate::learn::lesson::Lesson;
use crate::room::Address;
use crate::rules::{BySide, Move, Position, Rules, Side};

/// Where the player is: the routes of the pages over home.
pub(crate) type Place = Vec<Route>;

impl Document for Place {
    const MIGRATIONS: &[Migration] = &[NEW_FIELDS, NEW_FIELDS];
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
    /// The position after so many moves, or the whole game, as a picture to share.
    Picture {
        past: Box<PastGame>,
        ply: usize,
        near: Side,
    },
    Mistakes,
    Mistake(Box<Mistake>),
    Editor(Box<EditorRoute>),
    Study(Box<StudyRoute>),
    Course(CourseRoute),
    Rooms(RoomRoute),
    Links(LinkRoute),
    Tournaments(TournamentRoute),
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
    Topics,
    Rush(Option<Run>),
    /// The puzzles that the player has made.
    Own,
    /// With a game without moves.
    Make(Box<Game>),
    SolveOwn {
        start: Box<Game>,
        found: Vec<Move>,
    },
}

/// A rush, as far as it has gone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) rules: Rules,
    pub(crate) seed: u16,
    pub(crate) solved: u16,
    pub(crate) missed: u8,
    /// That are left.
    pub(crate) seconds: u16,
    /// The best score before it.
    pub(crate) to_beat: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StudyRoute {
    List,
    Import,
    Explorer(Game),
    Saved { id: String, node: Node, near: Side },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CourseRoute {
    Chapters,
    Chapter(Chapter),
    Drill(Sitting),
}

/// One go at a drill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub(crate) drill: String,
    pub(crate) is_guided: bool,
    pub(crate) is_mirrored: bool,
    pub(crate) shows_idea: bool,
    pub(crate) has_missed: bool,
    pub(crate) found: Vec<Move>,
}

impl Sitting {
    pub(crate) fn new(drill: &str) -> Self {
        Self { drill: drill.to_owned(), ..Self::default() }
    }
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
    /// How many moves the board has seen. With none, all.
    pub(crate) ply: Option<usize>,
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
    Lobby(Address),
}

/// Most have the id of a saved tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TournamentRoute {
    List,
    New,
    Hall(String),
    Players(String),
    Boards(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LinkRoute {
    List,
    /// The one with this id.
    Game(String),
    /// With the game as the link has it.
    Gap(Box<LinkGame>),
}

impl Route {
    pub(crate) fn review(past: PastGame) -> Self {
        let near = Some(past.players.own().unwrap_or(Side::Blue));
        Self::Review { past: Box::new(past), ply: None, near }
    }

    /// With `near` at the bottom of the board.
    pub(crate) fn analysis(game: Game, near: Side) -> Self {
        let ply = game.moves().len();
        Self::analysis_at(game, ply, near)
    }

    /// After so many of the game's moves.
    pub(crate) fn analysis_at(game: Game, ply: usize, near: Side) -> Self {
        EditorRoute::Analysis(Subject { game, near: Some(near), ply: Some(ply) }).into()
    }

    /// The start of the saved study with this id.
    pub(crate) fn study(id: String) -> Self {
        StudyRoute::Saved { id, node: Node::START, near: Side::Blue }.into()
    }

    pub(crate) fn mistake(mistake: &Mistake) -> Self {
        Self::Mistake(Box::new(mistake.clone()))
    }

    pub(crate) fn make_puzzle(position: Position) -> Self {
        Self::Puzzles(PuzzleRoute::Make(Game::from_position(position).into()))
    }

    pub(crate) fn own_puzzle(position: Position) -> Self {
        Self::Puzzles(PuzzleRoute::SolveOwn {
            start: Game::from_position(position).into(),
            found: Vec::new(),
        })
    }

    pub(crate) fn lesson(lesson: &Lesson, step: usize) -> Self {
        Self::Lessons(LessonRoute::Lesson { id: lesson.id.to_owned(), step })
    }

    pub(crate) fn puzzle(rules: Rules, id: PuzzleId) -> Self {
        Self::Puzzles(PuzzleRoute::Solve { id, rules, found: Vec::new() })
    }
}

impl From<StudyRoute> for Route {
    fn from(route: StudyRoute) -> Self {
        Self::Study(Box::new(route))
    }
}

impl From<TournamentRoute> for Route {
    fn from(route: TournamentRoute) -> Self {
        Self::Tournaments(route)
    }
}

impl From<EditorRoute> for Route {
    fn from(route: EditorRoute) -> Self {
        Self::Editor(Box::new(route))
    }
}
