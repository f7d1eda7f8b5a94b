//! A room's menu, and the questions that come of it.

use super::nearby;
use super::play::{Question, RoomPage, action_button, may_be_forgotten};
use super::reactions::{self, REACTIONS};
use super::waiting::share_link;
use crate::app::model::SavedRoom;
use crate::app::page::{Button, Row, Sheet, Ui, gesture, link, on};
use crate::app::paint::Icon;
use crate::app::route::Route;
use crate::app::seam::{Block, Effect};
use crate::room::Action::{CallOff, React, Resign};

pub(super) fn sheet(question: Question, saved: &SavedRoom, ui: &Ui<'_>) -> Sheet<RoomPage> {
    let titled = |title| Sheet::new(title, |it: &mut RoomPage| it.question = None);
    match question {
        Question::Menu => titled(t!(ui, "menu")).menu(menu(saved, ui)),
        Question::React => titled(t!(ui, "room-react")).menu(REACTIONS.map(|(reaction, id)| {
            let say = on(id, move |it: &mut RoomPage, cx| it.act(cx, React(reaction)));
            Row::new(reactions::words(reaction, ui.language)).pressed(say)
        })),
        Question::Resign => {
            let resign = action_button("confirm-resign", t!(ui, "resign"), Resign, &saved.client);
            titled(t!(ui, "resign-question")).cancel(t!(ui, "play-on")).button(resign.destructive())
        }
        Question::CallOff => {
            let label = t!(ui, "room-call-off");
            titled(t!(ui, "room-call-off-question"))
                .part(Block::body(t!(ui, "room-call-off-text")))
                .cancel(t!(ui, "play-on"))
                .button(
                    action_button("confirm-call-off", label, CallOff, &saved.client).destructive(),
                )
        }
        Question::Code => nearby::with_code(titled(t!(ui, "nearby")), saved, ui),
        Question::Forget => titled(t!(ui, "room-forget"))
            .part(Block::body(t!(ui, "room-forget-text")))
            .cancel(t!(ui, "cancel"))
            .button(
                Button::new(on("confirm-forget", RoomPage::forget), t!(ui, "delete")).destructive(),
            ),
    }
}

fn menu(saved: &SavedRoom, ui: &Ui<'_>) -> Vec<Row<RoomPage>> {
    let (client, mut rows) = (&saved.client, Vec::new());
    let mut add = |press, icon, title| rows.push(Row::button(press, icon, title, ui));
    let ask = |id, question| on(id, move |it: &mut RoomPage, _| it.question = Some(question));
    if client.attempt(Resign).is_ok() {
        add(ask("resign", Question::Resign), Icon::Flag, t!(ui, "resign"));
    }
    add(on("flip", |it: &mut RoomPage, _| it.board.flip()), Icon::Flip, t!(ui, "flip"));
    if let Some((room, invitation)) = client.room().zip(client.invitation()) {
        add(share_link(room, &invitation, ui), Icon::Link, t!(ui, "room-invite-spectators"));
    }
    // The text of a game under way is one paste from the analysis board.
    let is_contest = client.room().is_some_and(|room| room.is_in_tournament() && room.is_playing());
    if let Some(past) = saved.latest(ui.platform).filter(|_| !is_contest) {
        let share = Effect::Share { text: ui.language.game_text(&past) };
        add(gesture("share", share), Icon::Share, t!(ui, "share"));
    }
    add(link("rules", Route::Rules), Icon::Book, t!(ui, "rules"));
    add(link("settings", Route::Settings), Icon::Settings, t!(ui, "settings"));
    if may_be_forgotten(client) {
        add(ask("forget-room", Question::Forget), Icon::Trash, t!(ui, "room-forget"));
    }
    rows
}
