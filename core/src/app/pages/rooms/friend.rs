//! Open a room, join one by its code, or open a link.

use super::enter;
use crate::app::page::{Button, Context, Field, Page, Row, Ui, View, link, on};
use crate::app::pages::{choices, clocks, open_shared};
use crate::app::paint::Icon;
use crate::app::route::{LinkRoute, RoomRoute, Route, TournamentRoute};
use crate::app::seam::{Block, FieldKind};
use crate::app::words::Language;
use crate::game::link;
use crate::tournament;

/// Room for a chat message with a link in it.
const LONGEST_TEXT: usize = 20_000;

pub(super) struct Friend {
    /// A code or a link, as typed.
    code: String,
    error: Option<String>,
    /// As when the page opened, so that the field for one stays while it is typed in.
    had_server: bool,
}

impl Friend {
    pub(super) fn new(code: String, had_server: bool) -> Self {
        Self { code, error: None, had_server }
    }

    fn find(&mut self, cx: &mut Context) {
        if !link::find(&self.code).0.is_empty() || tournament::Link::find(&self.code).is_some() {
            return open_shared(self.code.as_bytes(), cx);
        }
        match enter::read_invitation(&self.code, cx) {
            Ok(invitation) => go_in(enter::visit(invitation, cx), cx),
            Err(error) => self.error = Some(error),
        }
    }

    fn code_field(&self, language: Language) -> Field<Self> {
        let field = Field::new(
            "code",
            FieldKind::RoomCode,
            t!(language, "room-code"),
            &self.code,
            |it: &mut Self, _, text| {
                (it.code, it.error) = (text.chars().take(LONGEST_TEXT).collect(), None);
            },
        );
        field
            .placeholder(t!(language, "room-code-placeholder"))
            .paste_button(t!(language, "paste-text"))
            .error(self.error.clone())
            .submit(on("find-room", Self::find))
    }
}

fn go_in(route: Option<RoomRoute>, cx: &mut Context) {
    route.into_iter().for_each(|route| cx.navigation.replace(Route::Rooms(route)));
}

impl Page for Friend {
    fn route(&self) -> Route {
        Route::Rooms(RoomRoute::Friend(self.code.clone()))
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("friend", t!(ui, "home-friend"));
        view.add(self.code_field(ui.language));
        let by_link = link("link-games", Route::Links(LinkRoute::List));
        view.add(
            Row::button(by_link, Icon::Share, t!(ui, "link-games"), ui)
                .subtitle(t!(ui, "link-games-line")),
        );
        let server = ui.platform.server(&ui.model.settings.server);
        if let Some(server) = server.clone().filter(|_| self.had_server) {
            let lobby = link("lobby", Route::Rooms(RoomRoute::Lobby(server)));
            view.add(Row::button(lobby, Icon::Play, t!(ui, "lobby"), ui));
        }
        if self.had_server || !ui.model.tournaments.all.is_empty() {
            let tournaments = link("tournaments", TournamentRoute::List.into());
            view.add(Row::button(tournaments, Icon::People, t!(ui, "tournaments"), ui));
        }
        view.break_column();
        view.add(Block::heading(t!(ui, "room-or-open")));
        let may_host = ui.rooms.hosting.is_able();
        if may_host {
            view.add(Block::caption(t!(ui, "nearby-line")));
        } else if !self.had_server {
            view.add(Block::body(t!(ui, "room-no-server")));
            view.add(choices::server(ui));
        }
        view.add(enter::name_field(ui));
        view.add(choices::side(ui));
        view.extend(clocks::free(true, ui));
        view.extend(choices::rules(ui));
        let (mut bar, has_clocks) = (Vec::new(), ui.model.settings.room_clocks().is_ok());
        if self.had_server || !may_host {
            let open = on("open-room", |_, cx| go_in(enter::host(cx), cx));
            bar.push(
                Button::new(open, t!(ui, "room-open")).enabled(server.is_some() && has_clocks),
            );
        }
        if !self.code.trim().is_empty() {
            bar.push(Button::new(on("find-room", Self::find), t!(ui, "room-find")));
        } else if may_host {
            let nearby = on("open-nearby", |_, cx| go_in(enter::host_nearby(cx), cx));
            bar.push(Button::new(nearby, t!(ui, "nearby")).enabled(has_clocks));
        }
        let last = bar.pop().map(Button::primary);
        view.bar = bar.into_iter().chain(last).collect();
        view
    }
}
