//! A puzzle of the day, of practice or of a topic, or one that the player has made.

use super::words::{theme_name, title};
use crate::app::model::PuzzleId;
use crate::app::page::{Button, Context, Page, Ui, View, on};
use crate::app::pages::attempt::{Attempt, Goal, News};
use crate::app::route::{PuzzleRoute, Route};
use crate::app::seam::{StatusLine, Tone};
use crate::app::words::Language;
use crate::learn::puzzle::{Puzzle, Topic};
use crate::rules::{Move, Rules};

pub(super) struct Solve {
    /// One of the player's own has none.
    id: Option<PuzzleId>,
    attempt: Attempt,
}

impl Solve {
    pub(super) fn listed(rules: Rules, id: PuzzleId, found: &[Move]) -> Self {
        let is_defence = matches!(id, PuzzleId::Topic { topic: Topic::Defence, .. });
        let goal = if is_defence { Goal::Hold } else { Goal::Win };
        Self { id: Some(id), attempt: Attempt::at(goal, id.puzzle(rules), found) }
    }

    pub(super) fn own(puzzle: Puzzle, found: &[Move]) -> Self {
        Self { id: None, attempt: Attempt::at(Goal::Win, puzzle, found) }
    }

    fn rules(&self) -> Rules {
        self.attempt.before.rules()
    }

    fn solved(&self, language: Language) -> StatusLine {
        let ideas = match self.id {
            Some(PuzzleId::Topic { topic: Topic::Defence, .. }) => t!(language, "puzzle-held"),
            _ => {
                let themes = self.attempt.whole.themes().into_iter();
                Vec::from_iter(themes.map(|theme| theme_name(theme, language))).join(" · ")
            }
        };
        let text = format!("{} {ideas}", t!(language, "puzzle-solved"));
        StatusLine::new(text.trim_end().into(), Tone::Good)
    }

    fn onward(&self, ui: &Ui<'_>) -> Button<Self> {
        let rules = self.rules();
        match self.id.and_then(|id| ui.model.puzzles.under(rules).after(id)) {
            Some(next) => {
                let go = on("next", move |_, cx| cx.navigation.replace(Route::puzzle(rules, next)));
                Button::new(go, t!(ui, "puzzle-next"))
            }
            None => Button::new(on("done", |_, cx| cx.navigation.back()), t!(ui, "puzzle-done")),
        }
    }
}

impl Page for Solve {
    fn route(&self) -> Route {
        let found = self.attempt.found.clone();
        Route::Puzzles(match self.id {
            Some(id) => PuzzleRoute::Solve { id, rules: self.rules(), found },
            None => PuzzleRoute::SolveOwn { start: self.attempt.before.clone().into(), found },
        })
    }

    fn advance(&mut self, cx: &mut Context) {
        while let Some(news) = self.attempt.advance(cx) {
            let Some(id) = self.id else { continue };
            let (progress, topic) =
                (cx.model.puzzles.edit(self.rules()), id.topic(&self.attempt.whole));
            match news {
                News::Missed => progress.miss(id, topic),
                News::Solved(_) => progress.solve(id, topic, cx.platform.today()),
            }
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let title = self.id.map_or_else(|| t!(ui, "own-puzzle"), |id| title(id, ui.language));
        let (mut view, attempt) = (View::new("puzzle", title), &self.attempt);
        let at: fn(&mut Self) -> &mut Attempt = |page| &mut page.attempt;
        attempt.show(&mut view, at, attempt.players(ui.language), self.solved(ui.language), ui);
        if attempt.is_solved() {
            let again = Attempt::again(at, ui.language);
            view.bar = vec![again, attempt.analyse(ui.language), self.onward(ui).primary()];
        }
        view
    }
}
