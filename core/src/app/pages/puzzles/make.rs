//! Proves that a position is a puzzle and keeps it, or says why it is none.

use crate::app::jobs::Job;
use crate::app::model::OwnPuzzles;
use crate::app::page::{Button, Context, Page, Ui, View, link, on};
use crate::app::pages::attempt::task;
use crate::app::paint::Scene;
use crate::app::route::{PuzzleRoute, Route};
use crate::app::seam::{Block, StatusLine, Tone};
use crate::app::task::{Found, Search};
use crate::app::words::{Language, side_key};
use crate::game::Game;
use crate::learn::puzzle::NoPuzzle;

pub(super) struct Make {
    start: Game,
    job: Job<Found>,
    stage: Stage,
}

#[derive(PartialEq)]
enum Stage {
    Proving,
    Refused(NoPuzzle),
    NoRoom,
    Kept,
}

impl Make {
    pub(super) fn new(start: Game) -> Self {
        Self { start, job: Job::default(), stage: Stage::Proving }
    }

    fn refusal(&self, reason: NoPuzzle, language: Language) -> String {
        let side = side_key(self.start.position().turn());
        match reason {
            NoPuzzle::GameOver => t!(language, "illegal-game-over"),
            NoPuzzle::NoWin(moves) => t!(language, "make-no-win", side = side, moves = moves),
            NoPuzzle::EveryMoveWins => t!(language, "make-all-win"),
            NoPuzzle::TooManyLines => t!(language, "make-many-wins"),
        }
    }
}

impl Page for Make {
    fn route(&self) -> Route {
        Route::make_puzzle(self.start.position())
    }

    /// The puzzle may have been deleted from a page over this one.
    fn show(&mut self, cx: &mut Context) {
        match cx.model.own_puzzles.get(self.start.position()) {
            Some(_) => self.stage = Stage::Kept,
            None if self.stage == Stage::Kept => cx.navigation.back(),
            None if self.stage == Stage::NoRoom => self.stage = Stage::Proving,
            None => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        match self.job.take() {
            Some(Found::Solution(Ok(solution))) => {
                let is_kept = cx.model.own_puzzles.edit().keep(self.start.position(), solution);
                self.stage = if is_kept { Stage::Kept } else { Stage::NoRoom };
            }
            Some(Found::Solution(Err(reason))) => self.stage = Stage::Refused(reason),
            _ => {}
        }
        if self.stage == Stage::Proving && !self.job.is_running() {
            self.job = cx.searches.start(Search::Solution(self.start.clone()));
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (mut view, position) =
            (View::new("make-puzzle", t!(ui, "make")), self.start.position());
        let diagram = Scene::of(&position, position.turn()).picture(&ui.palette);
        view.add(Block::illustration(diagram, position.to_string(), 240));
        view.break_column();
        let puzzle = ui.model.own_puzzles.get(position);
        let (text, tone) = match (&puzzle, &self.stage) {
            (Some(puzzle), _) => {
                (t!(ui, "make-kept", task = task(puzzle, ui.language)), Tone::Good)
            }
            (_, &Stage::Refused(reason)) => (self.refusal(reason, ui.language), Tone::Warning),
            (_, Stage::NoRoom) => (t!(ui, "make-no-room", count = OwnPuzzles::MOST), Tone::Warning),
            _ => (t!(ui, "make-proving"), Tone::Quiet),
        };
        view.add(StatusLine::new(text, tone));
        let list = link("my-puzzles", Route::Puzzles(PuzzleRoute::Own));
        let solve = Route::own_puzzle(position);
        let solve = on("solve", move |_, cx| cx.navigation.replace(solve.clone()));
        view.bar = vec![
            Button::new(list, t!(ui, "own-puzzles")),
            Button::new(solve, t!(ui, "puzzle-solve")).primary().enabled(puzzle.is_some()),
        ];
        view
    }
}
