//! A room's game.

use super::play::{Question, RoomPage, action_button, is_timely, position_to_play};
use super::reactions::{self, REACTIONS};
use super::sheets::sheet;
use super::status::status;
use super::{changes, nearby, waiting};
use crate::app::board::Strip;
use crate::app::model::SavedRoom;
use crate::app::page::{Button, Context, Page, Part, Ui, View, on};
use crate::app::pages::rooms::elsewhere::open_in_app;
use crate::app::paint::Icon;
use crate::app::route::{RoomRoute, Route};
use crate::game::Game;
use crate::room::Action::{Accept, CallOff, Decline, Offer, React};
use crate::room::Proposal::{Draw, Rematch, TakeBack};
use crate::room::{Client, Room};
use crate::rules::Side;

impl Page for RoomPage {
    fn route(&self) -> Route {
        Route::Rooms(RoomRoute::Room(self.id.clone()))
    }

    fn show(&mut self, cx: &mut Context) {
        cx.model.seats.edit_if(|seats| match seats.room_mut(&self.id) {
            Some(room) => !std::mem::replace(&mut room.seen, true),
            // It made way for a newer room while this page was covered.
            None => {
                cx.navigation.back();
                false
            }
        });
    }

    fn advance(&mut self, cx: &mut Context) {
        let Some(saved) = cx.model.seats.room(&self.id) else { return };
        if changes::show(&mut self.shown, &saved.client, &mut self.board, &mut cx.feedback) {
            self.question = None;
        }
        // The first moves have come, or the room is closed: there is no game left to call off.
        let is_closed = saved.client.room().is_some_and(|room| room.closed);
        self.question.take_if(|question| {
            is_closed || matches!(question, Question::CallOff) && !is_timely(CallOff, &saved.client)
        });
        self.question.take_if(|it| matches!(it, Question::Code) && !nearby::has_lost_guest(saved));
        cx.rooms.hosting.offers_seat = matches!(self.question, Some(Question::Code));
        let now = saved.server_time(cx.platform.now());
        let wait = saved.client.room().and_then(|room| changes::next_tick(room, now));
        self.tick = wait.map(|wait| cx.timers.start(wait)).unwrap_or_default();
        self.try_as_tournament(cx);
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let saved = self.saved(ui.model);
        let mut view = match saved.client.room().zip(saved.client.game()) {
            Some((room, game)) if room.guest.is_some() && !room.closed => {
                self.game_view(saved, room, &game, ui)
            }
            _ => waiting::view(self, saved, ui),
        };
        view.sheet = self.question.map(|question| sheet(question, saved, ui));
        view
    }
}

impl RoomPage {
    fn game_view(&self, saved: &SavedRoom, room: &Room, game: &Game, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new(
            "room",
            place_in_round(saved, ui).unwrap_or_else(|| waiting::title(&saved.client, ui.language)),
        );
        let menu = on("menu", |it: &mut Self, _| it.question = Some(Question::Menu));
        view.title_actions.push(Button::new(menu, t!(ui, "menu")).icon(Icon::More, ui));
        let strip = |side| {
            let earlier = self.board.earlier_position(game);
            Strip { earlier, ..strip(side, saved, room, ui) }.block(side, game, ui)
        };
        let (near, is_playable) = (self.board.near(), position_to_play(&saved.client).is_some());
        view.add(strip(!near));
        view.add(Part::board(self.board.draw(game, is_playable, None, ui), Self::touch));
        view.add(strip(near));
        view.add(status(saved, room, game, &self.board, ui));
        view.extend(nearby::has_lost_guest(saved).then(|| nearby::way_back(ui)));
        view.extend(ui.language.last_capture(game));
        view.add(self.board.move_list(game, |it: &mut Self| &mut it.board));
        let confirmation = self.board.confirmation(|it| &mut it.board, Self::play, ui.language);
        view.bar = confirmation.unwrap_or_else(|| bar(&saved.client, room, ui));
        view.keep_awake = room.is_playing() || saved.is_hosted();
        view
    }

    fn review(&mut self, cx: &mut Context) {
        if let Some(past) = self.saved(&cx.model).latest(&cx.platform) {
            cx.navigation.go(Route::review(past));
        }
    }
}

/// `Round 2 · board 5`, for a player who has to find their table.
fn place_in_round(saved: &SavedRoom, ui: &Ui<'_>) -> Option<String> {
    let code = saved.client.invitation()?.code;
    let summary = ui
        .model
        .tournaments
        .all
        .iter()
        .filter_map(|it| it.summary.as_ref())
        .find(|it| it.you.as_ref().is_some_and(|own| own.room == Some(code)))?;
    Some(t!(ui, "tournament-place", round = summary.round, board = summary.you.as_ref()?.board?))
}

fn strip(side: Side, saved: &SavedRoom, room: &Room, ui: &Ui<'_>) -> Strip {
    let (seat, now) = (room.round.seat_of(side), saved.server_time(ui.platform.now()));
    let is_nameless_self = saved.client.seat() == Some(seat) && room.name(seat).is_empty();
    let has_score = (room.round_number() > 0 || room.round.is_over()) && !room.is_in_tournament();
    let details = [
        has_score.then(|| {
            t!(ui, "score", own = room.wins(seat), other = room.wins(room.round.seat_of(!side)))
        }),
        saved.client.is_away(seat).then(|| t!(ui, "room-away")),
    ];
    let detail = match reactions::latest(seat, room, now) {
        Some(said) => t!(ui, "room-says", words = reactions::words(said, ui.language)),
        None => details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
    };
    Strip {
        name: if is_nameless_self { t!(ui, "you") } else { ui.language.player_in_room(room, seat) },
        detail: Some(detail).filter(|detail| !detail.is_empty()),
        time_left: room.clock(now).map(|clock| clock.left(side)),
        ..Strip::default()
    }
}

fn bar(client: &Client, room: &Room, ui: &Ui<'_>) -> Vec<Button<RoomPage>> {
    let review = Button::new(on("review", RoomPage::review), t!(ui, "review"));
    let review = review.enabled(!room.game().moves().is_empty());
    let Some(seat) = client.seat() else {
        let invitation = client.invitation().filter(|_| ui.platform.is_browser());
        let mut bar =
            Vec::from_iter(invitation.map(|it| open_in_app(&it.to_string(), ui.language)));
        bar.push(Button::new(on("flip", |it: &mut RoomPage, _| it.board.flip()), t!(ui, "flip")));
        bar.extend(room.round.is_over().then_some(review));
        return bar;
    };
    let button = |id, label, action| action_button(id, label, action, client);
    let react = on("react", |it: &mut RoomPage, _| it.question = Some(Question::React));
    let can_react = REACTIONS.iter().any(|&(reaction, _)| is_timely(React(reaction), client));
    let react = Button::new(react, t!(ui, "room-react")).enabled(can_react);
    let decline = |proposal| button("decline", t!(ui, "room-decline"), Decline(proposal));
    let rematch = |action| button("rematch", t!(ui, "rematch"), action).primary();
    match room.offer.filter(|offer| offer.by != seat).map(|offer| offer.proposal) {
        Some(Rematch) => vec![review, decline(Rematch), rematch(Accept(Rematch))],
        Some(proposal) => {
            vec![
                decline(proposal),
                button("accept", t!(ui, "room-accept"), Accept(proposal)).primary(),
            ]
        }
        None if room.is_in_tournament() && room.round.is_over() => {
            let back = on("to-tournament", |_, cx| cx.navigation.back());
            vec![review, react, Button::new(back, t!(ui, "continue")).primary()]
        }
        None if room.round.is_over() => vec![review, react, rematch(Offer(Rematch))],
        None => {
            let take_back = button("take-back", t!(ui, "room-take-back"), Offer(TakeBack));
            let mut bar =
                Vec::from_iter((!room.is_in_tournament()).then(|| take_back.icon(Icon::Undo, ui)));
            bar.push(
                button("offer-draw", t!(ui, "offer-draw"), Offer(Draw)).icon(Icon::Equals, ui),
            );
            bar.push(react.icon(Icon::Smile, ui));
            if is_timely(CallOff, client) {
                let ask =
                    on("call-off", |it: &mut RoomPage, _| it.question = Some(Question::CallOff));
                bar.push(Button::new(ask, t!(ui, "room-call-off")).icon(Icon::Trash, ui));
            }
            bar
        }
    }
}
