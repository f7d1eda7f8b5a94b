//! Asks about a link with moves of the player's that were not made here. They may have been made in
//! a chat's own browser, or by the friend.

use super::arrival::accept;
use crate::app::board::recent_moves;
use crate::app::model::{Arrival, LinkGame};
use crate::app::page::{Button, Context, Page, Ui, View, on};
use crate::app::paint::Scene;
use crate::app::route::{LinkRoute, Route};
use crate::app::seam::Block;

pub(super) struct Gap(pub(super) LinkGame);

impl Page for Gap {
    fn route(&self) -> Route {
        Route::Links(LinkRoute::Gap(self.0.clone().into()))
    }

    /// The game may have gone on while this page was covered.
    fn show(&mut self, cx: &mut Context) {
        let ours = cx.model.link_games.get(&self.0.id);
        if ours.is_none_or(|ours| ours.arrival(&self.0) != Arrival::Gap) {
            cx.navigation.back();
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (mut view, Self(theirs)) = (View::new("link-gap", t!(ui, "link-gap")), self);
        let position = theirs.game.position();
        let diagram = Scene::of(&position, theirs.own).picture(&ui.palette);
        view.add(Block::body(t!(ui, "link-gap-text")));
        view.add(Block::illustration(diagram, position.to_string(), 240));
        view.add(recent_moves(&theirs.game));
        let take = on("accept", |page: &mut Self, cx| accept(page.0.clone(), cx));
        view.bar = vec![
            Button::new(on("decline", |_, cx| cx.navigation.back()), t!(ui, "link-gap-no")),
            Button::new(take, t!(ui, "link-gap-yes")).primary(),
        ];
        view
    }
}
