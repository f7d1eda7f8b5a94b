//! The games by link with whose move it is in each, and the way to start another.

use super::arrival::begin;
use crate::app::model::{LinkGame, LinkGames};
use crate::app::page::{Button, Context, Page, Row, Ui, View, link, on};
use crate::app::pages::{choices, rooms};
use crate::app::paint::Scene;
use crate::app::route::{LinkRoute, Route};
use crate::app::seam::Block;
use crate::game::Game;

/// Enough to tell apart all the games that one player will ever have.
const ID_DIGITS: usize = 10;

pub(super) struct LinkList;

impl Page for LinkList {
    fn route(&self) -> Route {
        Route::Links(LinkRoute::List)
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("link-games", t!(ui, "link-games"));
        view.extend(ui.model.link_games.all().iter().map(|game| row(game, ui)));
        view.add(Block::body(t!(ui, "link-games-text")));
        if ui.platform.web_app(&ui.model.settings.server).is_none() {
            view.add(Block::caption(t!(ui, "link-needs-app")));
        }
        view.break_column();
        view.add(rooms::name_field(ui));
        view.add(choices::side(ui));
        view.extend(choices::rules(ui));
        view.bar.push(Button::new(on("start", |_, cx| start(cx)), t!(ui, "link-new")).primary());
        view
    }
}

fn start(cx: &mut Context) {
    let (id, own) = (cx.dice.id()[..ID_DIGITS].to_owned(), cx.dice.side(cx.model.settings.side));
    let (game, date) = (Game::new(cx.model.settings.rules), cx.platform.today());
    let (names, offers_draw, is_sent) = Default::default();
    begin(LinkGame { id, date, own, names, game, offers_draw, is_sent }, cx);
}

/// The games in which the friend is waiting.
pub(crate) fn home_rows<P>(games: &LinkGames, ui: &Ui<'_>) -> Vec<Row<P>> {
    games.all().iter().filter(|game| game.needs_player()).map(|game| row(game, ui)).collect()
}

fn row<P>(game: &LinkGame, ui: &Ui<'_>) -> Row<P> {
    let friend = ui.language.player(&game.players(), !game.own);
    let state = match game.game.outcome() {
        _ if game.has_acted() && !game.is_sent => t!(ui, "link-unsent"),
        Some(outcome) => ui.language.result(outcome, &game.players()).text,
        None if game.is_own_move() => t!(ui, "your-move"),
        None => t!(ui, "to-move", name = &friend),
    };
    Row::new(t!(ui, "link-game-with", name = friend))
        .picture(Scene::of(&game.game.position(), game.own).picture(&ui.palette), 48)
        .subtitle(state)
        .pressed(link(&format!("link-{}", game.id), Route::Links(LinkRoute::Game(game.id.clone()))))
}
