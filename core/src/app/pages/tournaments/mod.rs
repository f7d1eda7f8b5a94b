//! Tournaments, for those who play in them and those who run them.

mod boards;
mod call;
mod hall;
mod list;
mod new;
mod organising;
mod players;
mod survey;
mod words;

pub(crate) use call::call_to_board;
pub(super) use list::{home_rows, open_link};

use crate::app::model::{Model, SavedTournament};
use crate::app::page::{Context, OpenPage, Page};
use crate::app::route::TournamentRoute;
use crate::tournament::Order;

pub(super) fn open(route: TournamentRoute, model: &Model) -> Option<Box<dyn OpenPage>> {
    let known = |id: String| model.tournaments.get(&id).map(|_| id);
    Some(match route {
        TournamentRoute::List => list::List.open(),
        TournamentRoute::New => new::NewTournament::default().open(),
        TournamentRoute::Hall(id) => hall::Hall::new(known(id)?).open(),
        TournamentRoute::Players(id) => players::Players::new(known(id)?).open(),
        TournamentRoute::Boards(id) => boards::Boards::new(known(id)?).open(),
    })
}

fn saved<'a>(id: &str, model: &'a Model) -> &'a SavedTournament {
    model.tournaments.get(id).expect("a page leaves when its tournament is forgotten")
}

/// It may have made way for a newer one while the page was covered.
fn leave_if_forgotten(id: &str, cx: &mut Context) {
    if cx.model.tournaments.get(id).is_none() {
        cx.navigation.back();
    }
}

fn order(id: &str, order: impl Order, cx: &mut Context) {
    if let Some(saved) = cx.model.tournaments.edit().get_mut(id) {
        saved.order(order);
    }
}
