//! What other apps and the launcher hand to this one.

use super::{links, my_games, rooms, study, tournaments};
use crate::app::page::Context;
use crate::app::route::{PuzzleRoute, Route};
use crate::game::decode;

/// Opens a shortcut, a backup, a study, a link, a tournament, a room, or else a game.
pub(crate) fn open_shared(bytes: &[u8], cx: &mut Context) {
    // A backup holds studies, and both may hold invitations.
    let is_taken = decode(bytes).is_some_and(|text| {
        open_shortcut(&text, cx)
            || my_games::open_backup(bytes, &text, cx)
            || study::open_study(&text, cx)
            || links::open_link(&text, cx)
            || tournaments::open_link(&text, cx)
            || rooms::open_invitation(&text, cx)
    });
    if !is_taken {
        my_games::open_shared(bytes, cx);
    }
}

fn open_shortcut(link: &str, cx: &mut Context) -> bool {
    let route = match link.strip_prefix("coganh://go/") {
        Some("continue") if cx.model.games.unfinished().is_some() => Route::Game,
        Some("continue") => Route::NewGame,
        Some("puzzles") => Route::Puzzles(PuzzleRoute::Today),
        Some("two-players") => Route::NewMatch,
        _ => return false,
    };
    cx.navigation.go_home();
    cx.navigation.go(route);
    true
}
