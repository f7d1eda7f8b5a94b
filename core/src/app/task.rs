//! Searches and drawings, as plain data that any thread or worker can run. A long search is a row
//! of short tasks.

use serde::{Deserialize, Serialize};

use super::paint::Album;
use super::raster::Format;
use crate::data::Pack;
use crate::engine::{
    DRAW_OFFER_NODES, Level, Score, Stop, accepts_draw, analyse, analysis_packs, choose_move,
};
use crate::game::Game;
use crate::learn::puzzle::{NoPuzzle, Solution};
use crate::learn::{Appraisal, Judgement, PlyToJudge, Punishment, Question, Solved, explore};
use crate::rules::{Move, Rules, Side};

/// How many positions a search gets through in the time that one card takes to draw.
const CARD_NODES: u64 = 20_000;

/// A search or a drawing that the core wants done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task(Search);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Search {
    Move {
        game: Game,
        level: Level,
        seed: u32,
    },
    /// Whether the computer, playing `side`, takes a draw.
    Draw {
        game: Game,
        side: Side,
    },
    /// Every move at the end of `game`, best first.
    Ranking {
        game: Game,
        nodes: u64,
    },
    Judgement(PlyToJudge),
    /// What the last move of the game allows.
    Punishment(Game),
    Appraisal(Question),
    /// The exact values of the moves at the end of the game, or none.
    Opening(Game),
    /// The end of the game as a puzzle.
    Solution(Game),
    Picture(Album, Format),
}

/// What a [`Task`] has found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer(pub(crate) Option<Found>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Found {
    Move(Move),
    Draw(bool),
    Ranking(Vec<(Move, Score)>),
    Judgement(Judgement),
    Punishment(Punishment),
    Appraisal(Appraisal),
    Opening(Vec<(Move, Solved)>),
    Solution(Result<Solution, NoPuzzle>),
    Picture(Format, #[serde(with = "super::seam::bytes")] Vec<u8>),
}

impl Task {
    pub(crate) fn new(search: Search) -> Self {
        Self(search)
    }

    /// Searches. The answer depends on nothing but the task, and means nothing after a `stop`.
    pub fn run(&self, stop: &Stop) -> Answer {
        Answer(match &self.0 {
            Search::Move { game, level, seed } => {
                choose_move(game, *level, u64::from(*seed), stop).map(Found::Move)
            }
            Search::Draw { game, side } => Some(Found::Draw(accepts_draw(game, *side, stop))),
            Search::Ranking { game, nodes } => {
                analyse(&game.position(), *nodes, stop).map(Found::Ranking)
            }
            Search::Judgement(ply) => ply.judge(stop).map(Found::Judgement),
            Search::Punishment(game) => Some(Found::Punishment(Punishment::of(game, stop))),
            Search::Appraisal(question) => question.answer(stop).map(Found::Appraisal),
            Search::Opening(game) => {
                Some(Found::Opening(explore(&game.position()).unwrap_or_default()))
            }
            Search::Solution(game) => {
                Some(Found::Solution(Solution::prove(&game.position(), stop)))
            }
            // This keeps the drawing code and the font out of the static site's first download.
            Search::Picture(..) if cfg!(target_arch = "wasm32") => None,
            Search::Picture(..) => self.draw(stop).0,
        })
    }

    /// Whether it is a drawing. In WebAssembly, only [`Task::draw`] answers one.
    pub fn is_drawing(&self) -> bool {
        matches!(self.0, Search::Picture(..))
    }

    /// As [`Task::run`], for a module that holds no engine and so answers only drawings.
    pub fn draw(&self, stop: &Stop) -> Answer {
        let Search::Picture(album, format) = &self.0 else { return Answer(None) };
        Answer(Some(Found::Picture(*format, format.draw(album, stop))))
    }

    /// The data that it reads.
    pub fn packs(&self) -> &'static [Pack] {
        match &self.0 {
            Search::Move { game, level, .. } => level.packs(game.rules()),
            Search::Draw { game, .. } | Search::Ranking { game, .. } | Search::Punishment(game) => {
                analysis_packs(game.rules())
            }
            Search::Judgement(ply) => analysis_packs(ply.rules()),
            Search::Appraisal(question) => analysis_packs(question.from.rules()),
            Search::Opening(game) => match game.rules() {
                Rules::Standard => &[Pack::Book(Rules::Standard)],
                Rules::Traditional => &[Pack::Book(Rules::Traditional)],
            },
            Search::Solution(_) | Search::Picture(..) => &[],
        }
    }

    /// About how many positions it searches, at most.
    pub fn nodes(&self) -> u64 {
        match &self.0 {
            Search::Move { game, level, .. } => level.nodes(game.rules()),
            Search::Draw { .. } => DRAW_OFFER_NODES,
            Search::Ranking { nodes, .. } => *nodes,
            Search::Judgement(ply) => ply.nodes(),
            Search::Punishment(_) => Punishment::NODES,
            Search::Appraisal(question) => question.nodes,
            Search::Opening(_) => 1,
            Search::Solution(_) => Solution::NODES,
            Search::Picture(album, _) => CARD_NODES * album.legends.len() as u64,
        }
    }
}
