//! A room before its first game: the invitation as its host and as its guest see it.

use super::nearby;
use super::play::{Question, RoomPage, may_be_forgotten};
use super::trouble::{interruption, setback};
use crate::app::model::SavedRoom;
use crate::app::page::{Button, Press, Row, Ui, View, gesture, link, on};
use crate::app::pages::rooms::elsewhere::open_in_app;
use crate::app::pages::rooms::enter::name_field;
use crate::app::pages::rooms::home::closing;
use crate::app::paint::{Icon, Scene, qr_code};
use crate::app::route::{RoomRoute, Route};
use crate::app::seam::{Block, Effect, StatusLine, TextStyle, Tone};
use crate::app::words::{Language, side_key};
use crate::room::{Action, Address, Client, Code, Invitation, Opening, Room, Seat};

pub(super) fn title(client: &Client, language: Language) -> String {
    match client.invitation() {
        Some(invitation) => t!(language, "room-title", code = invitation.code.to_string()),
        None => t!(language, "home-friend"),
    }
}

pub(super) fn share_link(room: &Room, invitation: &Invitation, ui: &Ui<'_>) -> Press<RoomPage> {
    let link = ui.platform.link(invitation);
    let text = match room.guest {
        None => t!(ui, "room-share-play", link = link),
        Some(_) => t!(ui, "room-share-watch", link = link),
    };
    gesture("share-link", Effect::Share { text })
}

pub(super) fn view(page: &RoomPage, saved: &SavedRoom, ui: &Ui<'_>) -> View<RoomPage> {
    let client = &saved.client;
    match client.room().zip(client.invitation()).filter(|_| !client.is_gone()) {
        Some((room, _)) if room.closed => closed(client, room, ui.language),
        Some((room, invitation)) if client.seat().is_some() => {
            for_host(page, saved, room, &invitation, ui)
        }
        Some((room, invitation)) => for_guest(saved, room, &invitation, ui),
        None => no_room(saved, ui),
    }
}

fn trouble(saved: &SavedRoom, ui: &Ui<'_>) -> Option<StatusLine> {
    interruption(saved, ui).or_else(|| setback(saved, ui))
}

fn closed(client: &Client, room: &Room, language: Language) -> View<RoomPage> {
    let mut view = View::new("room-connecting", title(client, language));
    view.add(StatusLine::new(closing(client, room, language), Tone::Quiet));
    view
}

/// `You play Blue · Standard · 5 min`.
pub(crate) fn terms(opening: &Opening, seat: Seat, language: Language) -> String {
    let side = if seat == Seat::Host { opening.side } else { !opening.side };
    let side = t!(language, "room-you-play", side = side_key(side));
    [side, language.rules(opening.rules), language.clocks(opening, seat)].join(" · ")
}

/// There is no room to show, yet or any more.
fn no_room(saved: &SavedRoom, ui: &Ui<'_>) -> View<RoomPage> {
    let client = &saved.client;
    let mut view = View::new("room-connecting", title(client, ui.language));
    view.add(
        trouble(saved, ui).unwrap_or(StatusLine::new(t!(ui, "shell-connecting"), Tone::Quiet)),
    );
    if client.is_offline() && client.excuse().is_none() {
        view.add(Block::body(t!(ui, "room-unreachable", server = client.server().to_string())));
    }
    if client.is_gone() && client.seat().is_none() {
        let code = client.invitation().map(|it| it.code.to_string()).unwrap_or_default();
        let form = Route::Rooms(RoomRoute::Friend(code));
        let retry = on("another-code", move |_, cx| cx.navigation.replace(form.clone()));
        view.bar.push(Button::new(retry, t!(ui, "room-another-code")).primary());
    } else if may_be_forgotten(client) {
        let forget = on("forget-room", |it: &mut RoomPage, _| it.question = Some(Question::Forget));
        view.bar.push(Button::new(forget, t!(ui, "room-forget")).destructive());
    }
    view
}

fn for_host(
    page: &RoomPage,
    saved: &SavedRoom,
    room: &Room,
    invitation: &Invitation,
    ui: &Ui<'_>,
) -> View<RoomPage> {
    let mut view = View::new("room-invitation", t!(ui, "room-invite"));
    let link = ui.platform.link(invitation);
    let (status, note) = match room.opening.listed {
        true => (t!(ui, "lobby-waiting"), t!(ui, "lobby-stay")),
        false => (t!(ui, "room-waiting"), t!(ui, "room-may-leave")),
    };
    view.add(trouble(saved, ui).unwrap_or(StatusLine::new(status, Tone::Plain)));
    let (way_in, note) = match saved.is_hosted() {
        true => (nearby::way_in(invitation, ui), t!(ui, "nearby-stay")),
        false => (way_in(&invitation.server, invitation.code, &link, ui.language), note),
    };
    view.extend(way_in);
    let small_print = [terms(&room.opening, Seat::Host, ui.language), note];
    let has_link = !saved.is_hosted() || !invitation.server.is_loopback();
    view.add(Block::caption(small_print.join("\n")));
    let close = on("close-room", |it: &mut RoomPage, cx| {
        it.act(cx, Action::Close);
        cx.navigation.go_home();
    });
    let copy = gesture("copy-link", Effect::Copy { text: link })
        .after(|it: &mut RoomPage| it.has_copied_link = true);
    let copy = match page.has_copied_link {
        true => Button::new(copy, t!(ui, "shell-copied")).icon(Icon::Check, ui),
        false => Button::new(copy, t!(ui, "room-copy")).icon(Icon::Copy, ui),
    };
    let share = share_link(room, invitation, ui);
    view.bar = vec![
        Button::new(close, t!(ui, "room-close")).destructive().icon(Icon::Trash, ui),
        copy.enabled(has_link),
        Button::new(share, t!(ui, "room-share")).primary().icon(Icon::Share, ui).enabled(has_link),
    ];
    view.keep_awake = true;
    view
}

/// A QR code of `link`, and the `code` to type.
pub(crate) fn way_in(server: &Address, code: Code, link: &str, language: Language) -> Vec<Block> {
    let first = match server.is_loopback() {
        true => Some(Block::body(t!(language, "room-loopback"))),
        false => qr_code(link).map(|code| Block::illustration(code, t!(language, "room-qr"), 240)),
    };
    let code = Block::text(code.to_string(), TextStyle::Code);
    first.into_iter().chain([code, Block::body(link.to_owned())]).collect()
}

fn for_guest(
    saved: &SavedRoom,
    room: &Room,
    invitation: &Invitation,
    ui: &Ui<'_>,
) -> View<RoomPage> {
    let mut view = View::new("room-join", title(&saved.client, ui.language));
    view.add(Block::heading(match room.name(Seat::Host) {
        "" => t!(ui, "room-invited"),
        name => t!(ui, "room-invited-by", name = name),
    }));
    let scene = Scene::of(&room.game().position(), room.side_of(Seat::Guest));
    view.add(Block::illustration(scene.picture(&ui.palette), t!(ui, "board"), 200));
    view.add(Block::body(terms(&room.opening, Seat::Guest, ui.language)));
    view.add(name_field(ui).submit(on("join", RoomPage::join)));
    view.add(Row::button(link("rules", Route::Rules), Icon::Book, t!(ui, "room-how-to-play"), ui));
    view.extend(trouble(saved, ui));
    let may_ask = saved.client.errand().is_none() && !saved.client.has_stopped();
    if ui.platform.is_browser() {
        view.bar.push(open_in_app(&invitation.to_string(), ui.language).enabled(may_ask));
    }
    let join = Button::new(on("join", RoomPage::join), t!(ui, "room-join"));
    view.bar.push(join.primary().enabled(may_ask));
    view
}
