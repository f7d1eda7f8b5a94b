//! Stands in for a page of puzzles, while a browser is still fetching them.

use crate::app::page::{Context, Page, Ui, View};
use crate::app::route::{PuzzleRoute, Route};
use crate::app::seam::{StatusLine, Tone};
use crate::data::Pack;
use crate::rules::Rules;

pub(super) struct Loading(pub(super) PuzzleRoute);

pub(super) fn has_arrived() -> bool {
    Rules::BOTH.into_iter().all(|rules| Pack::Puzzles(rules).bytes().is_some())
}

impl Page for Loading {
    fn route(&self) -> Route {
        Route::Puzzles(self.0.clone())
    }

    fn advance(&mut self, cx: &mut Context) {
        if has_arrived() {
            cx.navigation.replace(self.route());
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("puzzles-loading", t!(ui, "home-puzzles"));
        view.add(StatusLine::new(t!(ui, "puzzle-loading"), Tone::Quiet));
        view
    }
}
