//! The board editor, and what can be done with a position: play on, or watch.

mod board;
mod lineup;
mod watch;

use board::Editor;
use lineup::Lineup;
use watch::Watch;

use crate::app::model::Model;
use crate::app::page::{OpenPage, Page};
use crate::app::route::EditorRoute;
use crate::rules::Position;

pub(super) fn open(route: EditorRoute, model: &Model) -> Box<dyn OpenPage> {
    let settings = &model.settings;
    let start = || Position::start(settings.rules).into();
    match route {
        EditorRoute::Start => Editor::new(model.draft.clone().unwrap_or_else(start)).open(),
        EditorRoute::Board(draft) => Editor::new(draft).open(),
        EditorRoute::Analysis(subject) => super::study::analysis(subject),
        EditorRoute::Lineup(game) => Lineup::new(game, settings.level).open(),
        EditorRoute::Watch(exhibition) => Watch::new(exhibition).open(),
    }
}
