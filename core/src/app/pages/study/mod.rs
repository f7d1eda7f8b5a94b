//! Study: the analysis board, the player's studies, and the opening explorer.

mod analysis;
mod explorer;
mod import;
mod list;

pub(super) use import::{open_study, open_text};

use analysis::Analysis;

use crate::app::model::PastGame;
use crate::app::page::{Context, OpenPage, Page, Press, on};
use crate::app::route::{Route, StudyRoute, Subject};
use crate::rules::Side;

pub(super) fn open(route: StudyRoute, cx: &mut Context) -> Option<Box<dyn OpenPage>> {
    Some(match route {
        StudyRoute::List => list::StudyList::default().open(),
        StudyRoute::Import => import::Import::default().open(),
        StudyRoute::Explorer(game) => explorer::Explorer::new(game).open(),
        StudyRoute::Saved { id, node, near } => Analysis::saved(id, node, near, cx)?.open(),
    })
}

pub(super) fn analysis(subject: Subject) -> Box<dyn OpenPage> {
    Analysis::of(subject).open()
}

/// Opens a game on the analysis board, at its end. Before the game is over, that counts as help.
pub(super) fn analyse<P>(past: PastGame, near: Side) -> Press<P> {
    on("analyse", move |_, cx| {
        cx.model.games.note_aid(&past);
        cx.navigation.go(Route::analysis(past.game.clone(), near));
    })
}
