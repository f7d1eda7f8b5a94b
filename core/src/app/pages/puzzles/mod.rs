//! Three puzzles a day, the days that have passed, and practice without end.

mod day;
mod loading;
mod past;
mod solve;
mod view;
mod words;

pub(super) use day::home_row;

use crate::app::page::{OpenPage, Page};
use crate::app::route::PuzzleRoute;

pub(super) fn open(route: PuzzleRoute) -> Box<dyn OpenPage> {
    match route {
        _ if !loading::has_arrived() => loading::Loading(route).open(),
        PuzzleRoute::Today => day::DayPage(None).open(),
        PuzzleRoute::Day(day) => day::DayPage(Some(day)).open(),
        PuzzleRoute::Past { page } => past::PastDays::new(page).open(),
        PuzzleRoute::Solve { id, rules, found } => solve::Solve::resume(rules, id, &found).open(),
    }
}
