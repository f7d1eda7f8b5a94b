//! What is wrong between this device and a room's server, in words.

use crate::app::model::SavedRoom;
use crate::app::page::Ui;
use crate::app::seam::{StatusLine, Tone};
use crate::room::{Action, Event, Room};

pub(super) fn warning(text: String) -> StatusLine {
    StatusLine::new(text, Tone::Warning)
}

/// Why the screen may not show the room as it is.
pub(super) fn interruption(saved: &SavedRoom, ui: &Ui<'_>) -> Option<StatusLine> {
    let client = &saved.client;
    Some(warning(if client.is_gone() {
        if client.room().is_some() { t!(ui, "room-expired") } else { t!(ui, "room-not-found") }
    } else if client.is_outdated() {
        t!(ui, "room-outdated")
    } else if let Some(excuse) = client.excuse() {
        ui.language.refusal(excuse)
    } else if client.is_offline() && client.unconfirmed().next().is_some() {
        t!(ui, "room-offline-sending")
    } else if client.is_offline() {
        t!(ui, "room-offline")
    } else if ui.rooms.is_slow(&saved.id) {
        t!(ui, "room-sending")
    } else {
        return None;
    }))
}

/// What was refused lately, or passed over.
pub(super) fn setback(saved: &SavedRoom, ui: &Ui<'_>) -> Option<StatusLine> {
    let refused = ui.rooms.refusal(&saved.id).map(|refusal| ui.language.refusal(refusal));
    let unknown = saved.client.room().filter(|room| has_unknown_news(room));
    refused.or_else(|| unknown.map(|_| t!(ui, "room-unknown-news"))).map(warning)
}

/// Since the last move.
fn has_unknown_news(room: &Room) -> bool {
    let events = room.log().iter().rev().map(|entry| &entry.event);
    events
        .take_while(|event| !matches!(event, Event::Acted { action: Action::Move(_), .. }))
        .any(|event| matches!(event, Event::Unknown(unknown) if !unknown.is_reaction()))
}
