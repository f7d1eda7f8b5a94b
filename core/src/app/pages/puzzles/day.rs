//! One day's three puzzles. Today's page also leads to the other ways to solve.

use jiff::ToSpan;
use jiff::civil::Date;

use super::loading::has_arrived;
use super::words::{step_name, tier_name};
use crate::app::model::{PuzzleId, Standing, Tier};
use crate::app::page::{Button, Page, Part, Row, Segment, Ui, View, gesture, link, on};
use crate::app::pages::attempt::task;
use crate::app::paint::{Icon, Scene, over_days};
use crate::app::route::{PuzzleRoute, Route};
use crate::app::seam::{Block, Effect, RowStyle};
use crate::learn::puzzle::Puzzle;
use crate::rules::{BySide, Rules, Side};

/// None is today, whenever the page is looked at.
pub(super) struct DayPage(pub(super) Option<Date>);

impl Page for DayPage {
    fn route(&self) -> Route {
        Route::Puzzles(self.0.map_or(PuzzleRoute::Today, PuzzleRoute::Day))
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let day = self.0.unwrap_or_else(|| ui.platform.today());
        let rules = ui.model.settings.puzzle_rules();
        let (rows, date) = (Tier::ALL.map(|tier| row(rules, day, tier, ui)), ui.language.date(day));
        let mut view;
        if self.0.is_some() {
            view = View::new("puzzle-day", date);
            view.add(Block::caption(ui.language.rules_in_full(rules)));
            view.extend(rows);
        } else {
            view = View::new("puzzles", t!(ui, "home-puzzles"));
            view.add(Block::caption(format!("{date} · {}", ui.language.rules_in_full(rules))));
            view.extend(rows);
            view.break_column();
            view.extend(beyond_today(rules, ui));
        }
        let share = gesture("share", Effect::Share { text: line_to_share(rules, day, ui) });
        view.title_actions.push(Button::new(share, t!(ui, "share-day")).icon(Icon::Share, ui));
        let progress = ui.model.puzzles.under(rules);
        let (next, label) = match progress.unsolved(day).next() {
            Some(tier) => (PuzzleId::Daily { day, tier }, t!(ui, "puzzle-solve")),
            None => (progress.next_practice(), t!(ui, "puzzle-practise")),
        };
        view.bar.push(Button::new(link("solve", Route::puzzle(rules, next)), label).primary());
        view
    }
}

/// How the day went, with nothing of the positions or their moves.
fn line_to_share(rules: Rules, day: Date, ui: &Ui<'_>) -> String {
    let progress = ui.model.puzzles.under(rules);
    let marks = String::from_iter(Tier::ALL.map(|tier| match progress.standing(day, tier) {
        Some(Standing::Flawless) => '⭐',
        Some(Standing::Solved) => '✅',
        None | Some(Standing::Missed) => '⬜',
    }));
    let (date, rules) = (ui.language.date(day), ui.language.rules_in_full(rules));
    let line = t!(
        ui,
        "share-day-line",
        date = date,
        rules = rules,
        marks = marks,
        tally = progress.tally(day)
    );
    let site = ui.platform.web_app(&ui.model.settings.server);
    Vec::from_iter([line].into_iter().chain(site)).join(" ")
}

fn row(rules: Rules, day: Date, tier: Tier, ui: &Ui<'_>) -> Row<DayPage> {
    let id = PuzzleId::Daily { day, tier };
    let puzzle = id.puzzle(rules);
    let position = puzzle.position();
    let subtitle = match ui.model.puzzles.under(rules).standing(day, tier) {
        None | Some(Standing::Missed) => task(&puzzle, ui.language),
        Some(Standing::Solved) => t!(ui, "puzzle-row-solved"),
        Some(Standing::Flawless) => t!(ui, "puzzle-row-flawless"),
    };
    Row::new(tier_name(tier, ui.language))
        .picture(Scene::of(&position, position.turn()).picture(&ui.palette), 88)
        .subtitle(subtitle)
        .pressed(link(&format!("puzzle-{}", tier.key()), Route::puzzle(rules, id)))
}

fn beyond_today(rules: Rules, ui: &Ui<'_>) -> [Part<DayPage>; 8] {
    let progress = ui.model.puzzles.under(rules);
    let option = |option: Rules| {
        let choose = on(&format!("rules-{option}"), move |_, cx| {
            cx.model.change_settings(|settings| settings.choose_puzzle_rules(option));
        });
        Segment::new(choose, ui.language.rules(option), option == rules)
    };
    let practice = link("practice", Route::puzzle(rules, progress.next_practice()));
    let practice = Row::button(practice, Icon::Target, t!(ui, "puzzle-practice"), ui);
    let row = |id, route, icon, title| Row::button(link(id, route), icon, title, ui);
    let [topics, rush, own, past] = [
        PuzzleRoute::Topics,
        PuzzleRoute::Rush(None),
        PuzzleRoute::Own,
        PuzzleRoute::Past { page: 0 },
    ]
    .map(Route::Puzzles);
    let best =
        (progress.best_rush() > 0).then(|| t!(ui, "rush-best", score = progress.best_rush()));
    [
        Block::heading(streak(ui)).into(),
        practice.value(step_name(progress.step(), ui.language)).into(),
        row("themes", topics, Icon::Chart, t!(ui, "themes")).into(),
        row("rush", rush, Icon::Clock, t!(ui, "rush")).value(best).into(),
        row("mistakes", Route::Mistakes, Icon::Undo, t!(ui, "mistakes")).into(),
        row("my-puzzles", own, Icon::Pencil, t!(ui, "own-puzzles")).into(),
        row("past-days", past, Icon::Calendar, t!(ui, "puzzle-past-days")).into(),
        Part::choice(t!(ui, "rules"), Rules::BOTH.map(option)),
    ]
}

/// The next of today's puzzles, over a dot for each day of the past week.
pub(crate) fn home_row<P>(ui: &Ui<'_>) -> Row<P> {
    let (day, rules) = (ui.platform.today(), ui.model.settings.puzzle_rules());
    let progress = ui.model.puzzles.under(rules);
    let next = progress.unsolved(day).next();
    let puzzle = has_arrived()
        .then(|| PuzzleId::Daily { day, tier: next.unwrap_or(Tier::Hard) }.puzzle(rules));
    let scene = match puzzle.as_ref().map(Puzzle::position) {
        Some(position) => Scene::of(&position, position.turn()),
        None => Scene::new(BySide::default(), Side::Blue),
    };
    let counts = |ago: i32| ui.model.puzzles.counts_for_streak(day.saturating_sub(ago.days()));
    let week = [6, 5, 4, 3, 2, 1, 0].map(counts);
    let task = next.and(puzzle).map(|puzzle| task(&puzzle, ui.language));
    Row::new(t!(ui, "home-puzzles"))
        .picture(over_days(scene.picture(&ui.palette), &week, &ui.palette), 72)
        .subtitle(Vec::from_iter(task.into_iter().chain([streak(ui)])).join("\n"))
        .value(progress.tally(day))
        .style(RowStyle::Card)
        .pressed(link("puzzles", DayPage(None).route()))
}

fn streak(ui: &Ui<'_>) -> String {
    match ui.model.puzzles.streak(ui.platform.today()) {
        0 => t!(ui, "puzzle-no-streak"),
        days => t!(ui, "puzzle-streak", days = days),
    }
}
