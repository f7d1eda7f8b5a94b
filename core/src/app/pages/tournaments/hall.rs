//! A tournament's own page: entering, and waiting for the next round.

use super::call::go_to_room;
use super::words::{players_title, ranked, status, trouble};
use super::{leave_if_forgotten, order, organising, saved};
use crate::app::model::SavedTournament;
use crate::app::page::{Button, Context, Field, Page, Row, Sheet, Ui, View, link, on};
use crate::app::pages::rooms::{name_field, open_in_app};
use crate::app::paint::Icon;
use crate::app::route::{RoomRoute, Route, TournamentRoute};
use crate::app::seam::{Block, FieldKind, RowStyle, StatusLine, Tone};
use crate::room::Code;
use crate::tournament::{Claim, Entering, Finish, Link, Stage, Summary, Withdrawal};

pub(super) struct Hall {
    pub(super) id: String,
    pub(super) question: Option<Question>,
}

/// What a sheet asks.
pub(super) enum Question {
    /// With the pass as typed.
    Claim(String),
    /// The organiser plays too.
    Enter,
    /// The pass for the organiser's other device.
    HandOver(Code),
    Finish,
}

impl Page for Hall {
    fn route(&self) -> Route {
        TournamentRoute::Hall(self.id.clone()).into()
    }

    fn show(&mut self, cx: &mut Context) {
        leave_if_forgotten(&self.id, cx);
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let saved = saved(&self.id, ui.model);
        let Some(summary) = saved.summary.as_ref().filter(|_| !saved.is_gone) else {
            return no_tournament(saved, ui);
        };
        let mut view = View::new("tournament", ui.language.tournament_title(summary));
        view.add(trouble(saved, ui).unwrap_or_else(|| status(summary, ui.language)));
        let may_enter = summary.you.is_none() && summary.stage != Stage::Over;
        if may_enter && !summary.is_organiser {
            view.add(name(ui));
            view.bar.extend(
                saved
                    .link(None)
                    .filter(|_| ui.platform.is_browser())
                    .map(|it| open_in_app(&it.to_string(), ui.language)),
            );
            view.bar.push(enter(ui).enabled(saved.errands.is_empty()));
        }
        if let Some(own) = &summary.you {
            let points = (summary.round > 0)
                .then(|| format!("{}: {}", t!(ui, "tournament-points"), own.player.points));
            view.add(Row::new(ranked(&own.player, summary)).subtitle(points).style(RowStyle::Card));
        }
        view.extend(self.ways(saved, summary, ui));
        view.add(Block::caption(
            [ui.language.tournament_terms(summary), t!(ui, "tournament-rule")].join("\n"),
        ));
        if summary.is_organiser {
            view.break_column();
            organising::show(&mut view, saved, summary, ui);
        }
        if let Some(room) = summary.you.as_ref().and_then(|own| own.room) {
            let saved = saved.clone();
            let go = on("to-board", move |_, cx| go_to_room(&saved, room, cx));
            view.bar = vec![Button::new(go, t!(ui, "tournament-to-board")).primary()];
        }
        view.sheet = self.question.as_ref().map(|question| sheet(question, saved, ui));
        view.keep_awake = saved.is_under_way(ui.platform.now());
        view
    }
}

impl Hall {
    pub(super) fn new(id: String) -> Self {
        Self { id, question: None }
    }

    fn ways(&self, saved: &SavedTournament, summary: &Summary, ui: &Ui<'_>) -> Vec<Row<Self>> {
        let mut rows = Vec::new();
        let mut add = |press, icon, title| rows.push(Row::button(press, icon, title, ui));
        let players = players_title(summary.round > 0, ui.language);
        add(
            link("players", TournamentRoute::Players(self.id.clone()).into()),
            Icon::People,
            players,
        );
        if summary.round > 0 {
            add(
                link("boards", TournamentRoute::Boards(self.id.clone()).into()),
                Icon::List,
                t!(ui, "tournament-boards"),
            );
        }
        add(
            link("lobby", Route::Rooms(RoomRoute::Lobby(saved.server.clone()))),
            Icon::Play,
            t!(ui, "tournament-lobby"),
        );
        add(link("rules", Route::Rules), Icon::Book, t!(ui, "room-how-to-play"));
        if let Some(own) = summary.you.as_ref().filter(|_| summary.stage != Stage::Over) {
            let (player, undo) = (own.player.id, own.player.withdrawn);
            let (id, title) = withdrawal(undo, ui);
            add(
                on(id, move |page: &mut Self, cx| order(&page.id, Withdrawal { player, undo }, cx)),
                Icon::Flag,
                title,
            );
        }
        let claim = on("have-pass", |page: &mut Self, _| {
            page.question = Some(Question::Claim(String::new()))
        });
        add(claim, Icon::Link, t!(ui, "tournament-have-pass"));
        rows
    }

    fn enter(&mut self, cx: &mut Context) {
        let name = cx.model.seats.name.name.clone();
        if name.as_str().is_empty() {
            return cx.navigation.notify(t!(cx, "room-name"), t!(cx, "tournament-name-needed"));
        }
        self.question = None;
        cx.model.change_settings(|settings| settings.welcomed = true);
        order(&self.id, Entering { name, plays_here: true }, cx);
    }

    fn claim(&mut self, cx: &mut Context) {
        let Some(Question::Claim(typed)) = &self.question else { return };
        if let Some(pass) = read_pass(typed) {
            self.question = None;
            order(&self.id, Claim { pass }, cx);
        }
    }
}

/// The id and the label of what withdraws a player, or with `undo` takes them back.
pub(super) fn withdrawal(undo: bool, ui: &Ui<'_>) -> (&'static str, String) {
    if undo {
        ("come-back", t!(ui, "tournament-come-back"))
    } else {
        ("withdraw", t!(ui, "tournament-withdraw"))
    }
}

fn read_pass(typed: &str) -> Option<Code> {
    typed.parse().ok().or_else(|| Link::find(typed)?.pass)
}

fn name(ui: &Ui<'_>) -> Field<Hall> {
    name_field(ui).placeholder(String::new()).submit(on("enter", Hall::enter))
}

fn enter(ui: &Ui<'_>) -> Button<Hall> {
    Button::new(on("enter", Hall::enter), t!(ui, "tournament-enter")).primary()
}

/// There is none to show, yet or any more.
fn no_tournament(saved: &SavedTournament, ui: &Ui<'_>) -> View<Hall> {
    let mut view = View::new("tournament-connecting", t!(ui, "tournaments"));
    let trouble = trouble(saved, ui);
    let is_unreached = trouble.is_some() && !saved.is_gone;
    view.add(trouble.unwrap_or(StatusLine::new(t!(ui, "shell-connecting"), Tone::Quiet)));
    view.extend(
        is_unreached
            .then(|| Block::body(t!(ui, "room-unreachable", server = saved.server.to_string()))),
    );
    view
}

fn sheet(question: &Question, saved: &SavedTournament, ui: &Ui<'_>) -> Sheet<Hall> {
    let titled = |title| Sheet::new(title, |page: &mut Hall| page.question = None);
    match question {
        Question::Claim(typed) => {
            let keep = |page: &mut Hall, _: &mut Context, text| {
                page.question = Some(Question::Claim(text))
            };
            let field =
                Field::new("pass", FieldKind::RoomCode, t!(ui, "tournament-pass"), typed, keep);
            let claim = Button::new(on("claim", Hall::claim), t!(ui, "confirm"));
            titled(t!(ui, "tournament-have-pass"))
                .part(Block::body(t!(ui, "tournament-have-pass-text")))
                .part(
                    field
                        .placeholder(t!(ui, "room-code-placeholder"))
                        .submit(on("claim", Hall::claim)),
                )
                .cancel(t!(ui, "cancel"))
                .button(claim.primary().enabled(read_pass(typed).is_some()))
        }
        Question::Enter => titled(t!(ui, "tournament-play-too"))
            .part(name(ui))
            .cancel(t!(ui, "cancel"))
            .button(enter(ui)),
        &Question::HandOver(pass) => {
            organising::with_pass(titled(t!(ui, "tournament-hand-over")), pass, saved, ui)
        }
        Question::Finish => {
            let finish = on("confirm-finish", |page: &mut Hall, cx| {
                page.question = None;
                order(&page.id, Finish {}, cx);
            });
            titled(t!(ui, "tournament-finish"))
                .part(Block::body(t!(ui, "tournament-finish-text")))
                .cancel(t!(ui, "cancel"))
                .button(Button::new(finish, t!(ui, "confirm")).destructive())
        }
    }
}
