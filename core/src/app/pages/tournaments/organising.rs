//! The organiser's part of a tournament's page, and the passes that they make.

use super::hall::{Hall, Question};
use super::order;
use super::words::trouble;
use crate::app::model::SavedTournament;
use crate::app::page::{Button, Context, Press, Row, Sheet, Ui, View, gesture, on};
use crate::app::pages::rooms::way_in;
use crate::app::paint::Icon;
use crate::app::seam::{Block, Effect, StatusLine, Tone};
use crate::room::Code;
use crate::tournament::{Dismissal, Pairing, Pass, PlayerId, Stage, Summary, Terms};

pub(super) fn show(view: &mut View<Hall>, saved: &SavedTournament, summary: &Summary, ui: &Ui<'_>) {
    let (server, code, stage) = (&saved.server, summary.code, summary.stage);
    view.add(Block::heading(t!(ui, "tournament-organiser")));
    let mut add = |press, icon, title| view.add(Row::button(press, icon, title, ui));
    let wall = format!("{server}/wall/{code}?language={}", ui.language.tag());
    add(
        gesture("projector", Effect::OpenLink { url: wall }),
        Icon::Picture,
        t!(ui, "tournament-projector"),
    );
    if summary.you.is_none() && stage != Stage::Over {
        add(
            on("play-too", |page: &mut Hall, _| page.question = Some(Question::Enter)),
            Icon::Smile,
            t!(ui, "tournament-play-too"),
        );
    }
    let hand_over = on("hand-over", |page: &mut Hall, cx| {
        page.question = Some(Question::HandOver(issue(&page.id, None, cx)))
    });
    add(hand_over, Icon::Share, t!(ui, "tournament-hand-over"));
    if summary.later_organisers > 0 {
        let dismiss = on("dismiss", |page: &mut Hall, cx| order(&page.id, Dismissal {}, cx));
        add(dismiss, Icon::Undo, t!(ui, "tournament-dismiss", count = summary.later_organisers));
    }
    if summary.round > 0 {
        add(
            download("export-standings", "standings.csv", saved),
            Icon::Download,
            t!(ui, "tournament-export-standings"),
        );
        add(
            download("export-games", "games.txt", saved),
            Icon::Download,
            t!(ui, "tournament-export-games"),
        );
    }
    if matches!(stage, Stage::Entering | Stage::BetweenRounds) {
        add(
            on("finish", |page: &mut Hall, _| page.question = Some(Question::Finish)),
            Icon::Check,
            t!(ui, "tournament-finish"),
        );
    }
    if stage == Stage::Over {
        return;
    }
    view.extend(invitation(None, saved, ui));
    let round = summary.round + 1;
    if round <= summary.last_round || stage == Stage::Entering {
        let pair =
            on("next-round", move |page: &mut Hall, cx| order(&page.id, Pairing { round }, cx));
        let has_players = summary.round > 0 || summary.entries >= Terms::FEWEST_PLAYERS;
        let is_due = stage != Stage::Playing && has_players && saved.errands.is_empty();
        view.bar.push(
            Button::new(pair, t!(ui, "tournament-start-round", round = round))
                .primary()
                .enabled(is_due),
        );
    }
}

/// Has the browser save one of the tournament's files.
pub(super) fn download<P>(id: &str, file: &str, saved: &SavedTournament) -> Press<P> {
    let url = format!("{}/api/v1/{}/{file}", saved.server, saved.path().unwrap_or_default());
    gesture(id, Effect::OpenLink { url })
}

fn invitation(pass: Option<Code>, saved: &SavedTournament, ui: &Ui<'_>) -> Vec<Block> {
    let blocks = saved
        .link(pass)
        .map(|it| way_in(&it.server, pass.unwrap_or(it.code), &it.to_string(), ui.language));
    blocks.unwrap_or_default()
}

/// Makes a pass for `player`, or with none for the organiser's own role.
pub(super) fn issue(id: &str, player: Option<PlayerId>, cx: &mut Context) -> Code {
    let pass = Code::from_rng(cx.dice.rng());
    order(id, Pass { pass, player }, cx);
    pass
}

/// It shows the pass once the server has it.
pub(super) fn with_pass<P: 'static>(
    sheet: Sheet<P>,
    pass: Code,
    saved: &SavedTournament,
    ui: &Ui<'_>,
) -> Sheet<P> {
    if !saved.errands.is_empty() {
        return sheet.part(
            trouble(saved, ui).unwrap_or(StatusLine::new(t!(ui, "shell-connecting"), Tone::Quiet)),
        );
    }
    let sheet = sheet.part(Block::body(t!(ui, "tournament-pass-text", minutes = Pass::MINUTES)));
    invitation(Some(pass), saved, ui).into_iter().fold(sheet, Sheet::part)
}
