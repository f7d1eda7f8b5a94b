//! Games with a friend on another device.

mod elsewhere;
mod enter;
mod friend;
mod home;
mod lobby;
mod room;

pub(super) use elsewhere::open_in_app;
pub(super) use enter::{name_field, open_invitation, visit_as};
pub(super) use home::home_rows;
pub(super) use room::way_in;

use crate::app::model::Model;
use crate::app::page::{OpenPage, Page};
use crate::app::platform::Platform;
use crate::app::route::RoomRoute;

pub(super) fn open(
    route: RoomRoute,
    model: &Model,
    platform: &Platform,
) -> Option<Box<dyn OpenPage>> {
    Some(match route {
        RoomRoute::Friend(code) => {
            let has_server = platform.server(&model.settings.server).is_some();
            friend::Friend::new(code, has_server).open()
        }
        RoomRoute::Room(id) => room::RoomPage::new(model.seats.room(&id)?).open(),
        RoomRoute::Elsewhere(link) => elsewhere::Elsewhere::new(&link)?.open(),
        RoomRoute::Lobby(server) => lobby::LobbyPage::new(server).open(),
    })
}
