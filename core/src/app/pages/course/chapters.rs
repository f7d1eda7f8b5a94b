//! The chapters of the course, or the idea and the drills of one.

use super::drill;
use crate::app::model::{Mastery, Settings};
use crate::app::page::{Button, Page, Part, Press, Row, Ui, View, link, on};
use crate::app::pages::choices;
use crate::app::pages::start::{self, Terms};
use crate::app::paint::{Icon, Mood, Scene, portrait};
use crate::app::route::{CourseRoute, Route};
use crate::app::seam::{Block, RowStyle};
use crate::app::words::Language;
use crate::engine::Level;
use crate::learn::course::{Chapter, Drill};
use crate::rules::Side;

pub(super) struct Chapters(pub(super) Option<Chapter>);

/// `2. The net`.
pub(super) fn title(chapter: Chapter, language: Language) -> String {
    format!("{}. {}", chapter as usize + 1, t!(language, "chapter-title", chapter = chapter.key()))
}

pub(super) fn idea(chapter: Chapter, language: Language) -> Block {
    Block::body(t!(language, "chapter-idea", chapter = chapter.key()))
}

/// How many of the `drills` are passed, and of how many.
fn tally<'a>(drills: impl Iterator<Item = &'a Drill> + Clone, ui: &Ui<'_>) -> [usize; 2] {
    [drills.clone().filter(|drill| ui.model.course.has_passed(drill)).count(), drills.count()]
}

pub(crate) fn card<P>(ui: &Ui<'_>) -> Row<P> {
    let [passed, all] = tally(Drill::all().iter(), ui);
    Row::new(t!(ui, "course"))
        .picture(portrait(Level::TOP, Mood::Calm), 72)
        .subtitle(t!(ui, "course-line"))
        .value(format!("{passed}/{all}"))
        .style(RowStyle::Card)
        .pressed(link("course", Route::Course(CourseRoute::Chapters)))
}

fn challenge(id: &str) -> Press<Chapters> {
    on(id, |_, cx| {
        // The course has chosen these terms, so the player's next game does not start from them.
        let chosen = Settings { welcomed: true, ..cx.model.settings.clone() };
        start::against(Level::TOP, Terms::AS_IN_THE_COURSE, cx);
        cx.model.settings.set(chosen);
    })
}

fn overview(ui: &Ui<'_>) -> Vec<Part<Chapters>> {
    let tick = |is_done| if is_done { Icon::Check } else { Icon::Circle };
    let chapter = |chapter: Chapter| {
        let [passed, all] = tally(chapter.drills(), ui);
        let open = link(
            &format!("chapter-{}", chapter.key()),
            Route::Course(CourseRoute::Chapter(chapter)),
        );
        Row::button(open, tick(passed == all), title(chapter, ui.language), ui)
            .value(format!("{passed}/{all}"))
            .into()
    };
    let is_beaten = ui.model.games.stars(Level::TOP) > 0;
    let last = Row::button(challenge("dragon"), tick(is_beaten), t!(ui, "course-final"), ui);
    let mut parts = vec![Block::body(t!(ui, "course-text")).into()];
    parts.extend(Chapter::ALL.map(chapter));
    parts.push(last.subtitle(t!(ui, "course-final-line")).into());
    parts.extend(choices::displacement(ui).map(Part::from));
    parts
}

fn drill_row(drill: &Drill, ui: &Ui<'_>) -> Row<Chapters> {
    let (course, [first, last]) = (&ui.model.course, drill.span());
    let standing = match course.mastery(drill) {
        None | Some(Mastery::Seen) => None,
        _ if course.is_due(drill, ui.platform.today()) => Some(t!(ui, "drill-due")),
        Some(Mastery::Learned) => Some(t!(ui, "drill-learned")),
        _ => Some(t!(ui, "drill-due-later")),
    };
    Row::new(t!(ui, "drill-title", game = drill.game_number(), first = first, last = last))
        .picture(Scene::of(&drill.game(false).position(), Side::Blue).picture(&ui.palette), 56)
        .subtitle(standing)
        .pressed(link(&format!("drill-{}", drill.id), drill::route(drill, false, ui)))
}

impl Page for Chapters {
    fn route(&self) -> Route {
        Route::Course(self.0.map_or(CourseRoute::Chapters, CourseRoute::Chapter))
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (course, today, mut view) =
            (&ui.model.course, ui.platform.today(), View::new("course", t!(ui, "course")));
        let next = if let Some(chapter) = self.0 {
            view = View::new("chapter", title(chapter, ui.language));
            view.add(idea(chapter, ui.language));
            view.break_column();
            view.extend(chapter.drills().map(|drill| drill_row(drill, ui)));
            chapter.drills().find(|it| !course.has_passed(it) || course.is_due(it, today))
        } else {
            view.extend(overview(ui));
            course.next(today, None)
        };
        let button = match next {
            Some(next) => {
                let go = link("next-drill", drill::route(next, self.0.is_none(), ui));
                Some(Button::new(go, t!(ui, "drill-next")))
            }
            None => self
                .0
                .is_none()
                .then(|| Button::new(challenge("play-dragon"), t!(ui, "course-final"))),
        };
        view.bar.extend(button.map(Button::primary));
        view
    }
}
