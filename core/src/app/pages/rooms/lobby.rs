//! A server's open challenges.

use std::time::Duration;

use super::enter;
use super::room::terms;
use crate::app::page::{Button, Context, Page, Row, Sheet, Ui, View, on};
use crate::app::pages::{choices, clocks};
use crate::app::paint::Icon;
use crate::app::rooms::Line;
use crate::app::route::{RoomRoute, Route};
use crate::app::seam::{Block, StatusLine, Tone};
use crate::room::{
    Action, Address, Challenge, Client, Invitation, Lobby, Opening, Refusal, Request, Seat,
};

const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

pub(super) struct LobbyPage {
    server: Address,
    line: Line,
    lobby: Option<Result<Lobby, Refusal>>,
    is_choosing: bool,
    /// The id of the room that must close before any game is sought.
    closing: Option<String>,
}

impl Page for LobbyPage {
    fn route(&self) -> Route {
        Route::Rooms(RoomRoute::Lobby(self.server.clone()))
    }

    fn hide(&mut self, _: &mut Context) {
        (self.line, self.closing) = (Line::default(), None);
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.closing.is_some() {
            self.seek(cx);
        }
        self.lobby = self.line.receive(BETWEEN_LOOKS, &mut cx.rooms.network).or(self.lobby.take());
        self.line.send(Request::new(&self.server, "lobby", None, None), &mut cx.rooms.network);
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("lobby", t!(ui, "lobby"));
        view.add(enter::name_field(ui));
        view.add(Block::caption(t!(ui, "lobby-line")));
        view.break_column();
        view.add(Block::heading(t!(ui, "lobby-challenges")));
        match &self.lobby {
            _ if self.line.is_offline() => {
                view.add(StatusLine::new(t!(ui, "room-offline"), Tone::Warning))
            }
            None => view.add(StatusLine::new(t!(ui, "shell-connecting"), Tone::Quiet)),
            Some(Err(refusal)) => {
                view.add(StatusLine::new(ui.language.refusal(refusal), Tone::Warning))
            }
            Some(Ok(lobby)) if lobby.challenges.is_empty() => {
                view.add(StatusLine::new(t!(ui, "lobby-empty"), Tone::Quiet))
            }
            Some(Ok(lobby)) => view.extend(lobby.challenges.iter().map(|it| self.row(it, ui))),
        }
        let choose = on("challenge", |page: &mut Self, _| page.is_choosing = true);
        let seek = Button::new(on("any-game", Self::seek), t!(ui, "lobby-any-game"));
        view.bar = vec![Button::new(choose, t!(ui, "lobby-challenge")), seek.primary()];
        view.sheet = self.is_choosing.then(|| choice(ui));
        view
    }
}

impl LobbyPage {
    pub(super) fn new(server: Address) -> Self {
        Self { server, line: Line::default(), lobby: None, is_choosing: false, closing: None }
    }

    fn row(&self, challenge: &Challenge, ui: &Ui<'_>) -> Row<Self> {
        let invitation = Invitation::new(self.server.clone(), challenge.code);
        let is_own =
            ui.model.seats.invited_by(&invitation).is_some_and(|it| it.client.seat().is_some());
        let take = on(&format!("challenge-{}", challenge.code), move |_, cx| {
            go(enter::visit(invitation.clone(), cx), cx)
        });
        Row::button(take, Icon::Play, ui.language.challenger(challenge), ui)
            .subtitle(terms(
                &challenge.opening,
                if is_own { Seat::Host } else { Seat::Guest },
                ui.language,
            ))
            .value(is_own.then(|| t!(ui, "you")))
    }

    /// The player's earlier challenge is closed first, or they could be matched with themselves.
    fn seek(&mut self, cx: &mut Context) {
        let Some(own) = cx.model.seats.listed_at(&self.server) else {
            let settings = &cx.model.settings;
            let (rules, clock) = (settings.rules, settings.room_clock().unwrap_or(None));
            let name = cx.model.seats.name.name.clone();
            let wishes = Opening::with_pace(name, cx.dice.side(None), rules, clock);
            self.closing = None;
            return go(
                enter::save(Client::seek_with(self.server.clone(), wishes, cx.dice.token()), cx),
                cx,
            );
        };
        let (id, is_asking) = (own.id.clone(), own.client.errand().is_some());
        let has_tried = self.closing.replace(id.clone()).as_ref() == Some(&id);
        if has_tried && is_asking {
            return;
        }
        // It can't be closed if it has yet to open, or someone has just come.
        let room = cx.model.seats.edit().room_mut(&id);
        if has_tried || room.is_none_or(|room| room.client.act(Action::Close).is_err()) {
            go(Some(RoomRoute::Room(id)), cx);
        }
    }

    fn list(&mut self, cx: &mut Context) {
        let Some(opening) = enter::opening(cx) else { return };
        self.is_choosing = false;
        let client = Client::host_with(
            self.server.clone(),
            Opening { listed: true, ..opening },
            cx.dice.token(),
        );
        go(enter::save(client, cx), cx);
    }
}

fn go(route: Option<RoomRoute>, cx: &mut Context) {
    cx.navigation.follow(route.map(Route::Rooms));
}

fn choice(ui: &Ui<'_>) -> Sheet<LobbyPage> {
    let sheet =
        Sheet::new(t!(ui, "lobby-challenge"), |page: &mut LobbyPage| page.is_choosing = false);
    let parts =
        [choices::side(ui)].into_iter().chain(clocks::free(true, ui)).chain(choices::rules(ui));
    let list = Button::new(on("list-room", LobbyPage::list), t!(ui, "lobby-list"));
    let is_ready = ui.model.settings.room_clocks().is_ok();
    parts.fold(sheet, Sheet::part).cancel(t!(ui, "cancel")).button(list.primary().enabled(is_ready))
}
