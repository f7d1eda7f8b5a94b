//! The rows that share a link.

use crate::app::model::PastGame;
use crate::app::page::{Press, Row, Ui, gesture};
use crate::app::paint::Icon;
use crate::app::seam::Effect;
use crate::game::link::{LONGEST_STUDY, Link};

pub(super) fn address(link: &Link, ui: &Ui<'_>) -> String {
    link.to(ui.platform.web_app(&ui.model.settings.server).as_deref())
}

pub(crate) fn share<P>(id: &str, link: &Link, ui: &Ui<'_>) -> Press<P> {
    gesture(id, Effect::Share { text: address(link, ui) })
}

pub(crate) fn row<P>(link: &Link, ui: &Ui<'_>) -> Row<P> {
    Row::button(share("share-link", link, ui), Icon::Link, t!(ui, "share-link"), ui)
}

pub(crate) fn game_row<P>(past: &PastGame, ui: &Ui<'_>) -> Row<P> {
    row(&Link::Game(ui.language.record(past)), ui)
}

pub(crate) fn study_row<P>(text: &str, ui: &Ui<'_>) -> Row<P> {
    match text.len() {
        ..=LONGEST_STUDY => row(&Link::Study(text.to_owned()), ui),
        _ => Row::new(t!(ui, "share-link")).subtitle(t!(ui, "link-too-long")),
    }
}
