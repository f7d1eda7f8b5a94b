//! "Beat the Dragon": its chapters, and each drill on the board.

mod chapters;
mod drill;

pub(super) use chapters::card;

use crate::app::page::{OpenPage, Page};
use crate::app::route::CourseRoute;

pub(super) fn open(route: CourseRoute) -> Option<Box<dyn OpenPage>> {
    Some(match route {
        CourseRoute::Chapters => chapters::Chapters(None).open(),
        CourseRoute::Chapter(chapter) => chapters::Chapters(Some(chapter)).open(),
        CourseRoute::Drill(sitting) => drill::DrillPage::new(sitting)?.open(),
    })
}
