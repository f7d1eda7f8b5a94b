//! What comes of a link that the player opens.

use crate::app::model::{Arrival, LinkGame, LinkGames};
use crate::app::page::Context;
use crate::app::pages::study;
use crate::app::route::{LinkRoute, Route};
use crate::game::link::{self, Link, Turn};

/// Opens the last link in `text`, and tells whether that was for this to do. A link to a game is
/// not: that is read like any game.
pub(crate) fn open_link(text: &str, cx: &mut Context) -> bool {
    let (mut links, _) = link::find(text);
    match links.pop() {
        Some(Ok(Link::Turn(turn))) => receive(turn, cx),
        Some(Ok(Link::Puzzle(position))) => cx.navigation.go(Route::make_puzzle(position)),
        Some(Ok(Link::Study(text))) => study::open_text(&text, cx),
        Some(Ok(Link::Game(record))) if record.game.moves().is_empty() => {
            let near = record.game.position().turn();
            cx.navigation.go(Route::analysis(record.game, near));
        }
        Some(Err(error)) if !links.iter().any(|link| matches!(link, Ok(Link::Game(_)))) => {
            cx.navigation.notify(t!(cx, "link-unreadable"), cx.language().unreadable(&error));
        }
        _ => return false,
    }
    true
}

fn receive(turn: Turn, cx: &mut Context) {
    let theirs = LinkGame::received(turn, cx.platform.today());
    let ours = cx.model.link_games.get(&theirs.id);
    let (title, text) = match ours.map_or(Arrival::News, |ours| ours.arrival(&theirs)) {
        Arrival::News => return accept(theirs, cx),
        Arrival::Same => return show(theirs.id, cx),
        Arrival::Gap => return cx.navigation.go(Route::Links(LinkRoute::Gap(theirs.into()))),
        Arrival::Old => (t!(cx, "link-old"), t!(cx, "link-old-text")),
        Arrival::Own => (t!(cx, "link-own"), t!(cx, "link-own-text")),
        Arrival::Rewritten(ply) => {
            let number = theirs.game.move_number(ply);
            (t!(cx, "link-rewritten"), t!(cx, "link-rewritten-text", number = number))
        }
    };
    show(theirs.id, cx);
    cx.navigation.notify(title, text);
}

pub(super) fn accept(mut theirs: LinkGame, cx: &mut Context) {
    if let Some(ours) = cx.model.link_games.get(&theirs.id) {
        (theirs.date, theirs.names[ours.own]) = (ours.date, ours.names[ours.own].clone());
    }
    begin(theirs, cx);
}

/// Keeps `game`, and goes to it.
pub(super) fn begin(game: LinkGame, cx: &mut Context) {
    let id = game.id.clone();
    if keep(game, cx) {
        show(id, cx);
    } else {
        cx.navigation
            .notify(t!(cx, "link-games"), t!(cx, "link-too-many", count = LinkGames::MOST));
    }
}

/// Tells whether there was room. A game that is over goes to the history too.
pub(super) fn keep(game: LinkGame, cx: &mut Context) -> bool {
    if game.game.outcome().is_some() && !game.game.moves().is_empty() {
        cx.model.games.history.add(game.past());
    }
    cx.model.link_games.edit().keep(game)
}

/// Always over the list, so that a long game does not pile up a page for each link.
fn show(id: String, cx: &mut Context) {
    cx.navigation.go_home();
    cx.navigation.go(Route::Links(LinkRoute::List));
    cx.navigation.go(Route::Links(LinkRoute::Game(id)));
}
