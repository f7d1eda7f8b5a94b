//! How a tournament stands, for the player of this device.

use crate::app::model::SavedTournament;
use crate::app::page::Ui;
use crate::app::seam::{StatusLine, Tone};
use crate::app::words::Language;
use crate::tournament::{Own, Player, Stage, Summary};

/// Why the screen may not show the tournament as it is.
pub(super) fn trouble(saved: &SavedTournament, ui: &Ui<'_>) -> Option<StatusLine> {
    let follower = ui.rooms.followers.get(&saved.id);
    let text = match follower.filter(|it| it.is_offline()).map(|_| saved.errands.is_empty()) {
        _ if saved.is_gone => t!(ui, "tournament-not-found"),
        Some(true) => t!(ui, "room-offline"),
        Some(false) => t!(ui, "room-offline-sending"),
        None => ui.language.refusal(follower?.barrier.as_ref()?),
    };
    Some(StatusLine::new(text, Tone::Warning))
}

pub(super) fn status(summary: &Summary, language: Language) -> StatusLine {
    let stage = language.stage(summary);
    let (advice, tone) = match (&summary.you, summary.stage) {
        (Some(Own { board: Some(board), opponent: Some(name), room: Some(_), .. }), _) => {
            (t!(language, "tournament-your-board", board = board, name = name.as_str()), Tone::Good)
        }
        (Some(Own { board: Some(board), opponent: Some(name), is_wooden: true, .. }), _) => (
            t!(language, "tournament-wooden-board", board = board, name = name.as_str()),
            Tone::Good,
        ),
        (None, _) | (_, Stage::Over) => return StatusLine::new(stage, Tone::Plain),
        (Some(own), _) if own.player.withdrawn => {
            (t!(language, "tournament-you-are-out"), Tone::Warning)
        }
        (Some(Own { board: Some(_), opponent: None, .. }), Stage::Playing) => {
            (t!(language, "tournament-your-bye"), Tone::Plain)
        }
        (Some(_), _) => (t!(language, "tournament-wait"), Tone::Plain),
    };
    StatusLine::new(format!("{stage}. {advice}"), tone)
}

pub(super) fn players_title(has_begun: bool, language: Language) -> String {
    if has_begun {
        t!(language, "tournament-standings")
    } else {
        t!(language, "tournament-players")
    }
}

/// `3. An`, once there are ranks.
pub(super) fn ranked(player: &Player, summary: &Summary) -> String {
    match summary.round > 0 && player.rank > 0 {
        true => format!("{}. {}", player.rank, player.name),
        false => player.name.to_string(),
    }
}
