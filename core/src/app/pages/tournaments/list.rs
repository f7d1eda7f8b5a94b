//! The tournaments of this device, and the ways into one.

use crate::app::model::{SavedTournament, Tournaments};
use crate::app::page::{Button, Context, Page, Row, Ui, View, link};
use crate::app::paint::Icon;
use crate::app::route::{RoomRoute, Route, TournamentRoute};
use crate::app::seam::Block;
use crate::tournament::{Claim, Link};

pub(super) struct List;

impl Page for List {
    fn route(&self) -> Route {
        TournamentRoute::List.into()
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("tournaments", t!(ui, "tournaments"));
        view.add(Block::body(t!(ui, "tournaments-text")));
        view.extend(ui.model.tournaments.all.iter().rev().filter_map(|saved| row(saved, ui)));
        let new = link("new-tournament", TournamentRoute::New.into());
        view.bar.push(Button::new(new, t!(ui, "tournament-new")).primary());
        view
    }
}

pub(crate) fn home_rows<P>(ui: &Ui<'_>) -> Vec<Row<P>> {
    let all = ui.model.tournaments.all.iter().rev();
    all.filter(|saved| saved.is_under_way(ui.platform.now()))
        .filter_map(|saved| row(saved, ui))
        .collect()
}

fn row<P>(saved: &SavedTournament, ui: &Ui<'_>) -> Option<Row<P>> {
    let summary = saved.summary.as_ref().filter(|_| !saved.is_gone)?;
    let open =
        link(&format!("tournament-{}", saved.id), TournamentRoute::Hall(saved.id.clone()).into());
    Some(
        Row::button(open, Icon::People, ui.language.tournament_title(summary), ui)
            .subtitle(ui.language.stage(summary)),
    )
}

/// Opens the tournament that `text` links to, and tells whether it does.
pub(crate) fn open_link(text: &str, cx: &mut Context) -> bool {
    let Some(link) = Link::find(text) else { return false };
    let route = visit(link, cx);
    cx.navigation.follow(route);
    true
}

/// Leads to the player's own place in that tournament, if they have one.
fn visit(link: Link, cx: &mut Context) -> Option<Route> {
    let id = match cx.model.tournaments.edit().linked(&link) {
        Some(saved) => saved.id.clone(),
        None if !cx.platform.can_reach(&link.server) => {
            return Some(Route::Rooms(RoomRoute::Elsewhere(link.to_string())));
        }
        None => save(
            SavedTournament::new(cx.dice.id(), link.server, Some(link.code), cx.dice.token()),
            cx,
        )?,
    };
    link.pass.into_iter().for_each(|pass| super::order(&id, Claim { pass }, cx));
    Some(TournamentRoute::Hall(id).into())
}

/// Gives its id. With too many under way, it tells the player so instead.
pub(super) fn save(saved: SavedTournament, cx: &mut Context) -> Option<String> {
    let id = saved.id.clone();
    if cx.model.tournaments.edit().add(saved, cx.platform.now()) {
        return Some(id);
    }
    cx.navigation
        .notify(t!(cx, "tournaments"), t!(cx, "tournament-too-many", count = Tournaments::MOST));
    None
}
