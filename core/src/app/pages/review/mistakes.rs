//! The player's own mistakes. The page looks through their latest games for more.

use crate::app::jobs::Job;
use crate::app::model::{Model, PastGame};
use crate::app::page::{Button, Context, Page, Row, Ui, View, link};
use crate::app::paint::{Mark, Scene};
use crate::app::route::Route;
use crate::app::seam::{Block, StatusLine, Tone};
use crate::app::task::Found;
use crate::learn::Reviewer;

/// So many of the newest are looked through.
const GAMES: usize = 10;
const MISTAKES_ON_A_SCREEN: usize = 20;

#[derive(Default)]
pub(crate) struct MistakeList {
    reviewing: Option<(PastGame, Reviewer)>,
    job: Job<Found>,
}

fn unsearched(model: &Model) -> impl Iterator<Item = &PastGame> {
    model.games.history.games().take(GAMES).filter(|past| model.mistakes.lacks(past))
}

impl Page for MistakeList {
    fn route(&self) -> Route {
        Route::Mistakes
    }

    fn games_needed(&self) -> usize {
        GAMES
    }

    fn advance(&mut self, cx: &mut Context) {
        loop {
            if self.reviewing.is_none() {
                let next = unsearched(&cx.model).next();
                self.reviewing = next.map(|past| (past.clone(), Reviewer::new(past.game.clone())));
            }
            let Some((past, reviewer)) = &mut self.reviewing else { return };
            if !super::judge_on(past, reviewer, &mut self.job, cx) {
                return;
            }
            self.reviewing = None;
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (mut view, mistakes) = (View::new("mistakes", t!(ui, "mistakes")), &ui.model.mistakes);
        let status = match (unsearched(ui.model).count(), mistakes.open().len()) {
            (0, 0) if mistakes.solved_count() == 0 => t!(ui, "mistakes-none"),
            (0, open) => t!(ui, "mistakes-tally", open = open, solved = mistakes.solved_count()),
            (games, _) => t!(ui, "mistakes-searching", count = games),
        };
        view.add(StatusLine::new(status, Tone::Plain));
        for (index, mistake) in mistakes.open().iter().take(MISTAKES_ON_A_SCREEN).enumerate() {
            let (game, mv) = (&mistake.before, mistake.judgement.mv);
            let scene = Scene::of(&game.position(), game.position().turn());
            let row = Row::new(t!(
                ui,
                "mistakes-row",
                played = mv.to_string(),
                number = game.move_number(game.moves().len())
            ))
            .picture(scene.marked([Mark::Arrow(mv, Tone::Bad)]).picture(&ui.palette), 56)
            .subtitle(ui.language.rules_in_full(game.rules()));
            view.add(row.pressed(link(&format!("mistake-{index}"), Route::mistake(mistake))));
        }
        view.add(Block::caption(t!(ui, "mistakes-line")));
        view.bar.extend(mistakes.open().first().map(|first| {
            Button::new(link("solve", Route::mistake(first)), t!(ui, "puzzle-solve")).primary()
        }));
        view
    }
}
