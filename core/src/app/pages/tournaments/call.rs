//! Takes a player to their board when a round begins, from whichever page they are on.

use std::time::Duration;

use crate::app::model::SavedTournament;
use crate::app::page::Context;
use crate::app::pages::rooms::visit_as;
use crate::app::route::{RoomRoute, Route, TournamentRoute};
use crate::room::{Code, Invitation};

/// To see how a game has ended, before the next.
const RESPITE: Duration = Duration::from_secs(4);

/// It also passes on what a server has refused.
pub(crate) fn call_to_board(top: &Route, cx: &mut Context) {
    let room =
        if let Route::Rooms(RoomRoute::Room(id)) = top { cx.model.seats.room(id) } else { None };
    let in_sight =
        room.and_then(|it| Some((it.client.invitation()?.code, it.client.room()?.is_playing())));
    for index in 0..cx.model.tournaments.all.len() {
        let (saved, language) = (&cx.model.tournaments.all[index], cx.language());
        let Some(follower) = cx.rooms.followers.get_mut(&saved.id) else { continue };
        if let Some(refusal) = follower.refusal.take() {
            cx.navigation.notify(t!(language, "tournament-refused"), language.refusal(&refusal));
        }
        let due = saved.own().and_then(|own| own.room);
        if due == saved.called_to {
            follower.respite = None;
            continue;
        }
        let last = in_sight.filter(|&(code, _)| Some(code) == saved.called_to);
        let timers = &mut cx.rooms.network.timers;
        if last.is_some()
            && follower.respite.get_or_insert_with(|| timers.start(RESPITE)).is_running()
        {
            continue;
        }
        let (saved, is_cut_short) = (saved.clone(), last.is_some_and(|(_, is_playing)| is_playing));
        cx.model.tournaments.edit().all[index].called_to = due;
        if due.is_some() || is_cut_short {
            cx.navigation.go_home();
            cx.navigation.go(TournamentRoute::Hall(saved.id.clone()).into());
        }
        match due {
            Some(room) => go_to_room(&saved, room, cx),
            None if is_cut_short && saved.own().is_some() => {
                cx.navigation.notify(t!(language, "tournaments"), t!(language, "tournament-ruled"));
            }
            None => {}
        }
    }
}

/// To the player's seat there, or else to watch.
pub(super) fn go_to_room(saved: &SavedTournament, code: Code, cx: &mut Context) {
    let route = visit_as(Invitation::new(saved.server.clone(), code), saved.token.clone(), cx);
    cx.navigation.follow(route.map(Route::Rooms));
}
