//! The topics, each with how strong the player is in it.

use super::words::topic_name;
use crate::app::model::{Rank, Strength};
use crate::app::page::{Button, Page, Row, Ui, View, link};
use crate::app::paint::gauge;
use crate::app::route::{PuzzleRoute, Route};
use crate::app::seam::Block;
use crate::app::words::Language;
use crate::learn::puzzle::Topic;

pub(super) struct Topics;

impl Page for Topics {
    fn route(&self) -> Route {
        Route::Puzzles(PuzzleRoute::Topics)
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("themes", t!(ui, "themes"));
        let rules = ui.model.settings.puzzle_rules();
        let progress = ui.model.puzzles.under(rules);
        let practise = |id: &str, topic| link(id, Route::puzzle(rules, progress.next_of(topic)));
        view.add(Block::caption(ui.language.rules_in_full(rules)));
        for topic in Topic::ALL {
            let strength = progress.strength(topic);
            let [solved, all] = strength.tally();
            let mut lines = vec![t!(ui, "theme-about", theme = topic.key())];
            lines.extend((all > 0).then(|| t!(ui, "theme-tally", solved = solved, all = all)));
            let row = Row::new(topic_name(topic, ui.language))
                .picture(gauge(solved as f32 / all.max(1) as f32, &ui.palette), 40)
                .subtitle(lines.join(" "))
                .value(rank_name(strength, ui.language));
            view.add(row.pressed(practise(&format!("theme-{}", topic.key()), topic)));
        }
        view.add(Block::caption(t!(ui, "themes-line")));
        let weakness = |&topic: &Topic| {
            let (rank, [solved, all]) =
                (progress.strength(topic).rank(), progress.strength(topic).tally());
            (rank, if rank == Rank::Untried { all } else { 100 * solved / all })
        };
        if let Some(weakest) = Topic::ALL.into_iter().min_by_key(weakness) {
            let label = t!(ui, "themes-practise", theme = topic_name(weakest, ui.language));
            view.bar.push(Button::new(practise("weakest", weakest), label).primary());
        }
        view
    }
}

fn rank_name(strength: &Strength, language: Language) -> Option<String> {
    match strength.rank() {
        Rank::Untried => None,
        Rank::Weak => Some(t!(language, "theme-weak")),
        Rank::Fair => Some(t!(language, "theme-fair")),
        Rank::Strong => Some(t!(language, "theme-strong")),
    }
}
