//! The ways into a room.

use crate::app::model::{Hosted, SavedRoom, Seats};
use crate::app::page::{Context, Field, Ui};
use crate::app::pages::choices;
use crate::app::route::{RoomRoute, Route};
use crate::room::{Address, Client, Code, Invitation, Opening, ParseCodeError, Room, Token};

/// Opens the room that `text` invites to, and tells whether it is an invitation or a code.
pub(crate) fn open_invitation(text: &str, cx: &mut Context) -> bool {
    let route = match (read_invitation(text, cx), text.parse::<Code>()) {
        (Ok(invitation), _) => visit(invitation, cx),
        (Err(_), Ok(code)) => Some(RoomRoute::Friend(code.to_string())),
        (Err(_), Err(_)) => return false,
    };
    cx.navigation.follow(route.map(Route::Rooms));
    true
}

/// The invitation in a link, or for a code on the player's server. The error is for the player.
pub(super) fn read_invitation(text: &str, cx: &Context) -> Result<Invitation, String> {
    if let Some(invitation) = Invitation::find(text) {
        return Ok(invitation);
    }
    // Telex turns `AW` into `Ă`, and a browser can't ask for a keyboard without it.
    let is_one_word = text.split_whitespace().count() == 1;
    let has_accent = is_one_word && text.chars().any(|c| c.is_alphabetic() && !c.is_ascii());
    let code = text.parse().map_err(|error| match error {
        _ if has_accent => t!(cx, "room-code-accent"),
        ParseCodeError::Length => t!(cx, "room-code-length"),
        ParseCodeError::Character(c) => t!(cx, "room-code-character", character = c.to_string()),
    })?;
    let server = cx.platform.server(&cx.model.settings.server);
    Ok(Invitation { server: server.ok_or_else(|| t!(cx, "room-code-no-server"))?, code })
}

/// Leads to the player's own seat in that room, if they have one.
pub(super) fn visit(invitation: Invitation, cx: &mut Context) -> Option<RoomRoute> {
    cx.model.seats.edit_if(|seats| seats.follow(&invitation));
    if let Some(room) = cx.model.seats.invited_by(&invitation) {
        Some(RoomRoute::Room(room.id.clone()))
    } else if cx.platform.can_reach(&invitation.server) {
        save(Client::visit_with(invitation, cx.dice.token()), cx)
    } else {
        Some(RoomRoute::Elsewhere(invitation.to_string()))
    }
}

/// The same, with the `token` of the tournament that the room is in.
pub(crate) fn visit_as(
    invitation: Invitation,
    token: Token,
    cx: &mut Context,
) -> Option<RoomRoute> {
    let seats = cx.model.seats.edit();
    seats.follow(&invitation);
    if let Some(SavedRoom { id, client, .. }) = seats.invited_by(&invitation).cloned() {
        // Whoever has only watched so far may have come by a seat since.
        if client.holds(&token) && client.seat().is_some() {
            return Some(RoomRoute::Room(id));
        }
        seats.forget(&id);
    }
    save(Client::visit_with(invitation, token), cx)
}

/// Opens a room with the choices last made.
pub(super) fn host(cx: &mut Context) -> Option<RoomRoute> {
    let server = cx.platform.server(&cx.model.settings.server)?;
    save(Client::host_with(server, opening(cx)?, cx.dice.token()), cx)
}

/// Opens a room on this device in place of the last, unless that is still of use.
pub(super) fn host_nearby(cx: &mut Context) -> Option<RoomRoute> {
    let (here, opening) = (|code| Invitation { server: Address::own(), code }, opening(cx)?);
    if let Some(Hosted { code, room, .. }) = &*cx.model.hosted
        && let Some(SavedRoom { id, client, .. }) = cx.model.seats.invited_by(&here(*code))
    {
        // The player may not have seen the game's end yet, and a friend may have the code already.
        let is_on = [Some(room), client.room()].into_iter().flatten().any(Room::is_playing);
        let is_waiting = room.guest.is_none() && !room.closed && room.opening == opening;
        let id = id.clone();
        if is_on || is_waiting {
            return Some(RoomRoute::Room(id));
        }
        cx.model.seats.edit().forget(&id);
    }
    let (code, token) = (Code::from_rng(cx.dice.rng()), cx.dice.token());
    let route = save(Client::visit_with(here(code), token.clone()), cx)?;
    let now = cx.platform.now().as_millisecond();
    *cx.model.hosted.edit() = Some(Hosted::new(code, opening, token, now));
    Some(route)
}

/// `None` while a typed clock is wrong.
pub(super) fn opening(cx: &mut Context) -> Option<Opening> {
    let (settings, name) = (&cx.model.settings, cx.model.seats.name.name.clone());
    let [clock, guest_clock] = settings.room_clocks().ok()?;
    Some(Opening {
        guest_clock,
        ..Opening::with_pace(name, cx.dice.side(settings.side), settings.rules, clock)
    })
}

/// With too many rooms open, it tells the player so instead.
pub(super) fn save(client: Client, cx: &mut Context) -> Option<RoomRoute> {
    let id = cx.dice.id();
    if cx.model.seats.edit().add(SavedRoom::new(id.clone(), client)) {
        return Some(RoomRoute::Room(id));
    }
    cx.navigation.notify(t!(cx, "home-friend"), t!(cx, "room-too-many", count = Seats::MOST_ROOMS));
    None
}

pub(crate) fn name_field<P>(ui: &Ui<'_>) -> Field<P> {
    let keep = |_: &mut P, cx: &mut Context, name| cx.model.seats.edit().name = name;
    let field = choices::name("name", t!(ui, "room-name"), &ui.model.seats.name, keep, ui);
    field.placeholder(t!(ui, "room-name-optional"))
}
