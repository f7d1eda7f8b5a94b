//! What a room has to say when it is on this device.

use super::play::{Question, RoomPage};
use crate::app::model::SavedRoom;
use crate::app::page::{Row, Sheet, Ui, on};
use crate::app::paint::{Icon, qr_code};
use crate::app::seam::Block;
use crate::room::{Invitation, Seat};

/// The code to scan, or why there is none, and what to do about the network.
pub(super) fn way_in(invitation: &Invitation, ui: &Ui<'_>) -> Vec<Block> {
    let hosting = &ui.rooms.hosting;
    if hosting.has_no_network() {
        return vec![Block::body(t!(ui, "nearby-no-network"))];
    }
    let link = Some(invitation.to_string()).filter(|_| !invitation.server.is_loopback());
    let code =
        link.as_deref().and_then(qr_code).map(|it| Block::illustration(it, t!(ui, "room-qr"), 240));
    let advice =
        if hosting.is_unreached() { t!(ui, "nearby-unreached") } else { t!(ui, "nearby-scan") };
    code.into_iter().chain(link.into_iter().chain([advice]).map(Block::body)).collect()
}

pub(super) fn has_lost_guest(saved: &SavedRoom) -> bool {
    let has_guest = saved.client.room().is_some_and(|room| room.guest.is_some() && !room.closed);
    saved.is_hosted() && has_guest && saved.client.is_away(Seat::Guest)
}

pub(super) fn way_back(ui: &Ui<'_>) -> Row<RoomPage> {
    let show = on("show-code", |page: &mut RoomPage, _| page.question = Some(Question::Code));
    Row::button(show, Icon::Link, t!(ui, "nearby-show-code"), ui)
        .subtitle(t!(ui, "nearby-show-code-line"))
}

pub(super) fn with_code(sheet: Sheet<RoomPage>, saved: &SavedRoom, ui: &Ui<'_>) -> Sheet<RoomPage> {
    let blocks = saved.client.invitation().into_iter().flat_map(|it| way_in(&it, ui));
    blocks.fold(sheet, Sheet::part).part(Block::caption(t!(ui, "nearby-seat-offered")))
}
