//! The days of the past year, newest first.

use jiff::ToSpan;

use crate::app::page::{Button, Page, Row, Ui, View, link, on};
use crate::app::paint::Icon;
use crate::app::route::{PuzzleRoute, Route};
use crate::app::seam::Block;

const DAYS_PER_PAGE: usize = 14;
const LAST_PAGE: u8 = 25;

pub(super) struct PastDays {
    page: u8,
}

impl PastDays {
    pub(super) fn new(page: u8) -> Self {
        Self { page: page.min(LAST_PAGE) }
    }

    fn turn(&self, id: &str, label: String, page: u8) -> Button<Self> {
        Button::new(on(id, move |it: &mut Self, _| it.page = page), label)
            .enabled(page != self.page)
    }
}

impl Page for PastDays {
    fn route(&self) -> Route {
        Route::Puzzles(PuzzleRoute::Past { page: self.page })
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        // Each screenful is a screen of its own, so that it starts at its top.
        let id = match self.page {
            0 => "past-puzzles".into(),
            page => format!("past-puzzles-{page}"),
        };
        let mut view = View::new(&id, t!(ui, "puzzle-past-days"));
        let rules = ui.model.settings.puzzle_rules();
        view.add(Block::caption(ui.language.rules_in_full(rules)));
        let progress = ui.model.puzzles.under(rules);
        let days = ui.platform.today().series((-1).day());
        for day in days.skip(1 + usize::from(self.page) * DAYS_PER_PAGE).take(DAYS_PER_PAGE) {
            let open = link(&format!("day-{day}"), Route::Puzzles(PuzzleRoute::Day(day)));
            let is_done = progress.unsolved(day).next().is_none();
            let icon = if is_done { Icon::Check } else { Icon::Circle };
            view.add(Row::button(open, icon, ui.language.date(day), ui).value(progress.tally(day)));
        }
        view.bar = vec![
            self.turn("later", t!(ui, "puzzle-later"), self.page.saturating_sub(1)),
            self.turn("earlier", t!(ui, "puzzle-earlier"), LAST_PAGE.min(self.page + 1)),
        ];
        view
    }
}
