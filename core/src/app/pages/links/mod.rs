//! Games that are played by link, and the links to all else.

mod arrival;
mod game;
mod gap;
mod list;
mod sharing;

pub(super) use arrival::open_link;
pub(super) use list::home_rows;
pub(super) use sharing::{game_row, row, share, study_row};

use crate::app::page::{Context, OpenPage, Page};
use crate::app::route::LinkRoute;

pub(super) fn open(route: LinkRoute, cx: &Context) -> Option<Box<dyn OpenPage>> {
    Some(match route {
        LinkRoute::List => list::LinkList.open(),
        LinkRoute::Game(id) => game::LinkGamePage::new(cx.model.link_games.get(&id)?).open(),
        LinkRoute::Gap(theirs) => gap::Gap(*theirs).open(),
    })
}
