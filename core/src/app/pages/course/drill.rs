//! A drill on the board: first with each move shown, and then from memory.

use super::chapters::{idea, title};
use crate::app::board::Strip;
use crate::app::model::Mastery;
use crate::app::page::{Button, Context, Page, Press, Sheet, Ui, View, on};
use crate::app::pages::attempt::{Attempt, Goal, News};
use crate::app::paint::{Icon, Mood};
use crate::app::route::{CourseRoute, Route, Sitting};
use crate::app::seam::{StatusLine, Tone};
use crate::engine::Level;
use crate::learn::course::{Chapter, Drill};

pub(super) struct DrillPage {
    drill: &'static Drill,
    /// Its moves are the attempt's.
    sitting: Sitting,
    attempt: Attempt,
}

/// The way to `drill` as the player needs it now. One that comes back on a later day is mirrored.
/// If it `introduces`, the first drill of a chapter starts with the chapter's idea.
pub(super) fn route(drill: &Drill, introduces: bool, ui: &Ui<'_>) -> Route {
    let mastery = |drill| ui.model.course.mastery(drill);
    Route::Course(CourseRoute::Drill(Sitting {
        is_guided: mastery(drill).is_none() && drill.chapter != Chapter::Finish,
        is_mirrored: matches!(mastery(drill), Some(Mastery::Due(_))),
        shows_idea: introduces && drill.chapter.drills().all(|drill| mastery(drill).is_none()),
        ..Sitting::new(&drill.id)
    }))
}

impl DrillPage {
    pub(super) fn new(sitting: Sitting) -> Option<Self> {
        let drill = Drill::with_id(&sitting.drill)?;
        let goal = match drill.chapter {
            _ if sitting.is_guided => Goal::Follow,
            Chapter::Finish => Goal::Win,
            _ => Goal::Recall,
        };
        let (game, puzzle) = (drill.game(sitting.is_mirrored), drill.puzzle(sitting.is_mirrored));
        Some(Self { drill, attempt: Attempt::resume(goal, game, puzzle, &sitting.found), sitting })
    }

    /// Starts this drill anew.
    fn anew(&self, id: &str, is_guided: bool, is_mirrored: bool) -> Press<Self> {
        let sitting = Sitting { is_guided, is_mirrored, ..Sitting::new(&self.drill.id) };
        on(id, move |_, cx| {
            cx.navigation.replace(Route::Course(CourseRoute::Drill(sitting.clone())))
        })
    }

    fn verdict(&self, ui: &Ui<'_>) -> StatusLine {
        let (text, tone) = match ui.model.course.mastery(self.drill) {
            _ if self.sitting.is_guided => (t!(ui, "drill-followed"), Tone::Good),
            Some(Mastery::Failed) => (t!(ui, "drill-slipped"), Tone::Warning),
            Some(Mastery::Due(_)) => (t!(ui, "drill-passed-for-now"), Tone::Good),
            _ => (t!(ui, "drill-passed"), Tone::Good),
        };
        StatusLine::new(text, tone)
    }

    fn ways_on(&self, ui: &Ui<'_>) -> Vec<Button<Self>> {
        let Sitting { is_guided, is_mirrored, has_missed, .. } = self.sitting;
        let analyse = self.attempt.analyse(ui.language);
        let guided = Button::new(self.anew("guided", true, is_mirrored), t!(ui, "drill-show"));
        if is_guided {
            let recall =
                Button::new(self.anew("recall", false, is_mirrored), t!(ui, "drill-from-memory"));
            return vec![guided, analyse, recall.primary()];
        }
        let mirror = Button::new(self.anew("mirror", false, !is_mirrored), t!(ui, "drill-mirror"));
        let next = match ui.model.course.next(ui.platform.today(), Some(self.drill)) {
            Some(next) => {
                let next = route(next, true, ui);
                Button::new(
                    on("next", move |_, cx| cx.navigation.replace(next.clone())),
                    t!(ui, "drill-next"),
                )
            }
            None => Button::new(on("done", |_, cx| cx.navigation.back()), t!(ui, "puzzle-done")),
        };
        vec![if has_missed { guided } else { mirror }, analyse, next.primary()]
    }
}

impl Page for DrillPage {
    fn route(&self) -> Route {
        let found = self.attempt.found.clone();
        Route::Course(CourseRoute::Drill(Sitting { found, ..self.sitting.clone() }))
    }

    fn advance(&mut self, cx: &mut Context) {
        while let Some(news) = self.attempt.advance(cx) {
            let course = cx.model.course.edit();
            match (news, self.sitting.is_guided) {
                (News::Missed, true) => {}
                (News::Solved(_), true) => course.see(self.drill),
                (News::Missed, false) => {
                    self.sitting.has_missed = true;
                    course.fail(self.drill);
                }
                (News::Solved(_), false) if self.sitting.has_missed => {}
                (News::Solved(_), false) => course.pass(self.drill, cx.platform.today()),
            }
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (chapter, language) = (self.drill.chapter, ui.language);
        let mut view = View::new("drill", title(chapter, language));
        let explain = on("idea", |page: &mut Self, _| page.sitting.shows_idea = true);
        view.title_actions.push(Button::new(explain, t!(ui, "drill-idea")).icon(Icon::Info, ui));
        let players = [Strip::of_level(Level::TOP, Mood::Calm, ui), Strip::named(t!(ui, "you"))];
        self.attempt.show(&mut view, |page| &mut page.attempt, players, self.verdict(ui), ui);
        if self.attempt.is_solved() {
            view.bar = self.ways_on(ui);
        }
        view.sheet = self.sitting.shows_idea.then(|| {
            Sheet::new(title(chapter, language), |page: &mut Self| page.sitting.shows_idea = false)
                .part(idea(chapter, language))
                .cancel(t!(ui, "drill-to-board"))
        });
        view
    }
}
