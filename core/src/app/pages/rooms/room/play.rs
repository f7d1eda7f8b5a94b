//! What a player in a room can do.

use std::time::Duration;

use super::changes::Shown;
use crate::app::board::{Caution, PlayBoard};
use crate::app::model::{Model, SavedRoom};
use crate::app::page::{Button, Context, Touch, on};
use crate::app::pages::open_shared;
use crate::app::rooms::Line;
use crate::app::timers::Timer;
use crate::room::{Action, Client, Invitation, Refusal, Request};
use crate::rules::{Move, Position, Side};
use crate::tournament::{Link, Summary};

pub(crate) struct RoomPage {
    /// Of the saved room.
    pub(super) id: String,
    pub(super) board: PlayBoard,
    pub(super) shown: Option<Shown>,
    pub(super) tick: Timer,
    pub(super) question: Option<Question>,
    pub(super) has_copied_link: bool,
    /// Asks whether a code that is no room's is a tournament's, until that is known.
    enquiry: Option<Line>,
}

/// What a sheet asks.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Menu,
    React,
    Resign,
    CallOff,
    Forget,
    /// The way back into a room on this device.
    Code,
}

/// The position, if it is this player's move.
pub(super) fn position_to_play(client: &Client) -> Option<Position> {
    let (room, position) = (client.room()?, client.game()?.position());
    let is_on = room.is_playing() && !client.has_stopped();
    (is_on && position.turn() == room.side_of(client.seat()?)).then_some(position)
}

/// Whether `action` has its place at this point of the game. If only a limit stands in its way,
/// trying it tells the player so.
pub(super) fn is_timely(action: Action, client: &Client) -> bool {
    matches!(client.attempt(action), Ok(_) | Err(Refusal::TooManyRemarks | Refusal::TooLong))
}

/// It is the only way out of a game whose server is no more, or is ahead of this app.
pub(super) fn may_be_forgotten(client: &Client) -> bool {
    client.seat().is_some() && (client.is_offline() || client.is_outdated())
}

pub(super) fn action_button(
    id: &str,
    label: String,
    action: Action,
    client: &Client,
) -> Button<RoomPage> {
    let press = on(id, move |it: &mut RoomPage, cx| it.act(cx, action));
    Button::new(press, label).enabled(is_timely(action, client))
}

impl RoomPage {
    pub(crate) fn new(room: &SavedRoom) -> Self {
        let (shown, tick, question, has_copied_link) = Default::default();
        let board = PlayBoard::new(Side::Blue);
        Self {
            id: room.id.clone(),
            board,
            shown,
            tick,
            question,
            has_copied_link,
            enquiry: Some(Line::default()),
        }
    }

    pub(super) fn saved<'a>(&self, model: &'a Model) -> &'a SavedRoom {
        model.seats.room(&self.id).expect("the page leaves when its room is forgotten")
    }

    pub(super) fn touch(&mut self, cx: &mut Context, touch: Touch) {
        let position = position_to_play(&self.saved(&cx.model).client);
        // The coach would be help that the opponent does not know of.
        let caution = Caution::without_coach(&cx.model.settings);
        if let Some(mv) = self.board.touch_with(caution, touch, position.as_ref(), &mut cx.feedback)
        {
            self.play(cx, mv);
        }
    }

    pub(super) fn play(&mut self, cx: &mut Context, mv: Move) {
        self.act(cx, Action::Move(mv));
    }

    pub(super) fn act(&mut self, cx: &mut Context, action: Action) {
        self.question = None;
        if let Some(room) = cx.model.seats.edit().room_mut(&self.id) {
            cx.rooms.act(room, action);
        }
    }

    pub(super) fn join(&mut self, cx: &mut Context) {
        let name = cx.model.seats.name.name.clone();
        if let Some(room) = cx.model.seats.edit().room_mut(&self.id) {
            room.client.join(name);
        }
    }

    /// One field takes both kinds of code.
    pub(super) fn try_as_tournament(&mut self, cx: &mut Context) {
        let client = &self.saved(&cx.model).client;
        let unknown = client.invitation().filter(|_| client.is_gone() && client.room().is_none());
        let Some((Invitation { server, code }, line)) = unknown.zip(self.enquiry.as_mut()) else {
            return;
        };
        let Some(answer) = line.receive::<Summary>(Duration::ZERO, &mut cx.rooms.network) else {
            let request = Request::new(&server, &format!("tournaments/{code}/summary"), None, None);
            return line.send(request, &mut cx.rooms.network);
        };
        self.enquiry = None;
        if answer.is_ok() {
            cx.navigation.back();
            open_shared(Link { server, code, pass: None }.to_string().as_bytes(), cx);
        }
    }

    pub(super) fn forget(&mut self, cx: &mut Context) {
        cx.model.seats.edit().forget(&self.id);
        cx.navigation.go_home();
    }
}
