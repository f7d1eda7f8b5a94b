//! One of the player's own mistakes as a puzzle.

use super::exercise::{Exercise, Stage};
use super::exercise_view::aids;
use crate::app::board::PlayBoard;
use crate::app::model::Mistake;
use crate::app::page::{Button, Context, Page, Part, Ui, View, link, on};
use crate::app::paint::Mark;
use crate::app::route::Route;
use crate::app::seam::{StatusLine, Tone};

pub(crate) struct MistakePage {
    mistake: Mistake,
    exercise: Exercise,
    board: PlayBoard,
    is_revealed: bool,
    /// Only the first thing that happens counts.
    is_scored: bool,
}

impl MistakePage {
    pub(crate) fn new(mistake: Mistake) -> Self {
        let exercise = Exercise::new(mistake.before.clone(), mistake.judgement);
        let board = PlayBoard::new(mistake.before.position().turn());
        Self { mistake, exercise, board, is_revealed: false, is_scored: false }
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.is_revealed = true;
        self.exercise.ask_again(&mut self.board, cx);
    }

    fn onward(&self, ui: &Ui<'_>) -> Button<Self> {
        let mut runs = ui.model.mistakes.open().rsplit(|it| *it == self.mistake);
        match runs.find_map(<[_]>::first).map(Route::mistake) {
            Some(next) => {
                let go = on("next", move |_, cx| cx.navigation.replace(next.clone()));
                Button::new(go, t!(ui, "puzzle-next"))
            }
            None => Button::new(on("done", |_, cx| cx.navigation.back()), t!(ui, "puzzle-done")),
        }
    }
}

impl Page for MistakePage {
    fn route(&self) -> Route {
        Route::mistake(&self.mistake)
    }

    fn advance(&mut self, cx: &mut Context) {
        self.exercise.advance(&mut self.board, cx);
        if self.is_scored {
            return;
        }
        if self.is_revealed || self.exercise.missed().is_some() {
            cx.model.mistakes.edit().miss(&self.mistake);
            self.is_scored = true;
        } else if matches!(self.exercise.stage, Stage::Solved(_)) {
            cx.model.mistakes.edit().solve(&self.mistake);
            self.is_scored = true;
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (mut view, exercise) = (View::new("mistake", t!(ui, "mistakes")), &self.exercise);
        let (mut marks, mut status) = (exercise.arrows(), exercise.task(false, ui.language));
        if self.is_revealed && exercise.is_playable() {
            let best = exercise.mistake.best;
            marks = vec![Mark::Arrow(best, Tone::Good)];
            status =
                StatusLine::new(t!(ui, "puzzle-hint-move", step = best.to_string()), Tone::Good);
        }
        let board = self.board.draw(&exercise.game(), exercise.is_playable(), marks, ui);
        view.add(Part::board(board, |page: &mut Self, cx, touch| {
            page.exercise.touch(touch, &mut page.board, cx);
        }));
        view.add(self.board.remark(ui.language).unwrap_or(status));
        view.extend(aids(|page, cx| page.exercise.show_why(&mut page.board, cx), Self::reveal, ui));
        let analysis = Route::analysis(self.mistake.before.clone(), self.board.near());
        let (onward, is_solved) = (self.onward(ui), matches!(exercise.stage, Stage::Solved(_)));
        view.bar = vec![
            Button::new(link("analyse", analysis), t!(ui, "editor-analyse"))
                .enabled(self.is_scored),
            if is_solved { onward.primary() } else { onward },
        ];
        view
    }
}
