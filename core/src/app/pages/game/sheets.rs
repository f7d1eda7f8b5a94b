//! The game's menu, and the questions that come of it.

use super::help;
use super::play::{GamePage, Question};
use crate::app::look::Look;
use crate::app::model::{CurrentGame, Opponent};
use crate::app::page::{Button, Press, Row, Sheet, Ui, gesture, link, on};
use crate::app::pages::{links, picture, study};
use crate::app::paint::{Icon, emblem};
use crate::app::route::Route;
use crate::app::seam::{Block, Effect, Paragraph, TextStyle};
use crate::app::words::side_key;
use crate::game::Game;
use crate::rules::Side;

pub(super) fn sheet(question: Question, current: &CurrentGame, ui: &Ui<'_>) -> Sheet<GamePage> {
    match question {
        Question::Menu => titled(t!(ui, "menu")).menu(menu(current, ui)),
        Question::Help => titled(t!(ui, "help-title"))
            .part(Block::body(t!(ui, "help-text")))
            .menu(help::ways_on(current, ui)),
        Question::Resign => resignation(current, ui),
        Question::Draw => {
            let accept = on("accept-draw", |it: &mut GamePage, cx| it.change(cx, Game::agree_draw));
            asking(t!(ui, "draw-question"), current)
                .part(Block::body(t!(ui, "draw-question-text")))
                .cancel(t!(ui, "play-on"))
                .button(Button::new(accept, t!(ui, "accept-draw")).primary())
        }
    }
}

fn titled(title: String) -> Sheet<GamePage> {
    Sheet::new(title, |it| it.question = None)
}

/// A question that a player across the table can read too.
fn asking(question: String, current: &CurrentGame) -> Sheet<GamePage> {
    let sheet = titled(question.clone());
    if !matches!(&current.opponent, Opponent::Friend(friends) if friends.face_to_face) {
        return sheet;
    }
    let paragraph = Paragraph { upside_down: true, ..Paragraph::new(question, TextStyle::Heading) };
    sheet.part(Block::Paragraph { paragraph })
}

pub(super) fn share(current: &CurrentGame, look: &Look) -> Press<GamePage> {
    gesture("share", Effect::Share { text: look.language.game_text(&current.past()) })
}

fn menu(current: &CurrentGame, ui: &Ui<'_>) -> Vec<Row<GamePage>> {
    let row = |press, icon, title| Row::button(press, icon, title, ui);
    let mut rows = Vec::new();
    if !current.is_over() {
        let resign = on("resign", |it: &mut GamePage, _| it.question = Some(Question::Resign));
        rows.push(row(on("offer-draw", GamePage::offer_draw), Icon::Equals, t!(ui, "offer-draw")));
        rows.push(row(resign, Icon::Flag, t!(ui, "resign")));
    }
    rows.push(row(on("flip", GamePage::flip), Icon::Flip, t!(ui, "flip")));
    // Between two players it is a hint like any other.
    if current.is_over() || current.computer().is_some() || current.may_have_hint() {
        let analyse = study::analyse(current.past(), current.near);
        rows.push(row(analyse, Icon::Chart, t!(ui, "study-board")));
    }
    rows.push(row(share(current, ui), Icon::Share, t!(ui, "share")));
    rows.push(links::game_row(&current.past(), ui));
    rows.push(picture::menu_row(current.past(), usize::MAX, current.near, ui));
    rows.push(row(link("rules", Route::Rules), Icon::Book, t!(ui, "rules")));
    rows.push(row(link("settings", Route::Settings), Icon::Settings, t!(ui, "settings")));
    rows
}

/// A button against the computer. Two players get a row each, which has room for a name.
fn resignation(current: &CurrentGame, look: &Look) -> Sheet<GamePage> {
    let sheet = asking(t!(look, "resign-question"), current).cancel(t!(look, "play-on"));
    let resign = |side| {
        let id = format!("resign-{}", side_key(side));
        on(&id, move |it: &mut GamePage, cx| it.change(cx, |game| game.resign(side)))
    };
    if let Some(computer) = current.computer() {
        return sheet.button(Button::new(resign(!computer.side), t!(look, "resign")).destructive());
    }
    sheet.menu(Side::BOTH.map(|side| {
        Row::new(t!(look, "resigns", name = look.language.player(&current.players(), side)))
            .picture(emblem(side, &look.palette), 24)
            .pressed(resign(side))
    }))
}
