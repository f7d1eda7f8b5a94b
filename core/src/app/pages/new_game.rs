//! The path of the twelve animals, and the choices for a game against one.

use super::choices::{self, setting};
use super::clocks;
use super::levels;
use super::start::{self, Terms};
use crate::app::page::{Button, Page, Part, Row, Ui, View, link, on};
use crate::app::paint::Icon;
use crate::app::route::Route;
use crate::app::seam::Block;
use crate::engine::Level;

pub(super) struct NewGame;

impl Page for NewGame {
    fn route(&self) -> Route {
        Route::NewGame
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (settings, games) = (&ui.model.settings, &ui.model.games);
        let mut view = View::new("new-game", t!(ui, "play-computer"));
        let tile = |level| {
            let choose = on(&format!("level-{level}"), move |_, cx| {
                cx.model.change_settings(|it| it.level = level);
            });
            levels::tile(choose, level, level == settings.level, Some(games), ui)
        };
        // A question under the path would be out of sight on a phone.
        let mut rules = choices::rules(ui);
        if !settings.has_chosen_rules {
            view.extend(rules.drain(..));
        }
        view.add(Part::levels(Level::all().map(tile)));
        let (level, terms) = (settings.level, Terms::chosen(settings));
        view.add(Block::heading(ui.language.level_title(level)));
        let rating = t!(ui, "rating", points = level.rating(settings.rules).to_string());
        view.add(Block::caption(format!(
            "{} {rating}.",
            t!(ui, "level-line", level = level.number())
        )));
        view.break_column();
        view.extend(rules);
        view.add(choices::side(ui));
        view.add(clocks::own(ui));
        if games.history.record().is_new_player() {
            view.add(setting!(coach).switch("coach", t!(ui, "coach"), ui));
            view.add(Block::caption(t!(ui, "coach-line")));
        }
        view.extend(games.career.rating().map(|points| {
            Row::button(link("record", Route::Record), Icon::Chart, t!(ui, "your-rating"), ui)
                .value(points.to_string())
        }));
        view.extend(choices::displacement(ui));
        let start = on("start", move |_, cx| start::against(level, terms, cx));
        view.bar.push(Button::new(start, t!(ui, "start")).primary());
        view
    }
}
