//! Three puzzles a day, and the other ways to solve and make them.

mod day;
mod loading;
mod make;
mod own;
mod past;
mod rush;
mod solve;
mod topics;
mod words;

pub(super) use day::home_row;

use crate::app::model::Model;
use crate::app::page::{OpenPage, Page};
use crate::app::route::PuzzleRoute;

pub(super) fn open(route: PuzzleRoute, model: &Model) -> Option<Box<dyn OpenPage>> {
    Some(match route {
        PuzzleRoute::Own => own::Own::default().open(),
        PuzzleRoute::Make(start) => make::Make::new(*start).open(),
        PuzzleRoute::SolveOwn { start, found } => {
            solve::Solve::own(model.own_puzzles.get(start.position())?, &found).open()
        }
        _ if !loading::has_arrived() => loading::Loading(route).open(),
        PuzzleRoute::Today => day::DayPage(None).open(),
        PuzzleRoute::Day(day) => day::DayPage(Some(day)).open(),
        PuzzleRoute::Past { page } => past::PastDays::new(page).open(),
        PuzzleRoute::Solve { id, rules, found } => solve::Solve::listed(rules, id, &found).open(),
        PuzzleRoute::Topics => topics::Topics.open(),
        PuzzleRoute::Rush(run) => rush::Rush::new(run).open(),
    })
}
