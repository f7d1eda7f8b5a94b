//! What a puzzle looks like.

use super::solve::{Solve, Stage};
use super::words::{rules_name, task, theme_name, title};
use crate::app::board::{Strip, recent_moves};
use crate::app::model::PuzzleId;
use crate::app::page::{Button, Context, Page, Part, Ui, View, link, on};
use crate::app::paint::{Icon, Mark};
use crate::app::route::{PuzzleRoute, Route};
use crate::app::seam::{StatusLine, Tone};
use crate::app::words::Language;
use crate::game::Game;
use crate::learn::puzzle::Grade;
use crate::rules::Rules;

/// The piece, then the move.
const HINTS: u8 = 2;

impl Page for Solve {
    fn route(&self) -> Route {
        Route::Puzzles(PuzzleRoute::Solve {
            id: self.id,
            rules: self.game.rules(),
            found: self.found.clone(),
        })
    }

    fn advance(&mut self, cx: &mut Context) {
        self.reply_when_due(cx);
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (mut game, own) = (self.game.clone(), self.board.near());
        if let Stage::Wrong(mv, _) = self.stage {
            game.play(mv).expect("a graded move is legal");
        }
        let mut view = View::new("puzzle", title(self.id, ui.language));
        view.add(Strip::named(ui.language.side(!own)).block(!own, &game, ui));
        view.add(Part::board(
            self.board.draw(&game, self.is_playable(), self.mark(), ui),
            Self::touch,
        ));
        view.add(Strip::named(t!(ui, "you")).block(own, &game, ui));
        view.add(self.board.remark(ui.language).unwrap_or_else(|| self.status(ui.language)));
        view.add(recent_moves(&game));
        let confirmation = self.board.confirmation(|it| &mut it.board, Self::play, ui.language);
        view.bar = confirmation.unwrap_or_else(|| self.bar(ui));
        view.keep_awake = self.is_playable();
        view
    }
}

impl Solve {
    fn mark(&self) -> Option<Mark> {
        let mv = self.rest.solutions()[0];
        match self.stage {
            Stage::Thinking { hints: 1 } => Some(Mark::Rings(mv.from.into(), Tone::Good)),
            Stage::Thinking { hints: HINTS.. } => Some(Mark::Arrow(mv, Tone::Good)),
            _ => None,
        }
    }

    fn status(&self, language: Language) -> StatusLine {
        let (moves, best) = (self.rest.moves(), self.rest.solutions()[0]);
        let (text, tone) = match self.stage {
            Stage::Thinking { hints: 0 } => {
                let mut lines = vec![match self.found[..] {
                    [] => task(&self.rest, language),
                    _ => t!(language, "puzzle-go-on", moves = moves),
                }];
                let rules = self.game.rules();
                if self.found.is_empty() && rules != Rules::default() {
                    lines.push(rules_name(rules, language));
                }
                lines.extend(language.compulsion(&self.rest.position()));
                (lines.join(". "), Tone::Plain)
            }
            Stage::Thinking { hints: 1 } => {
                (t!(language, "hint-piece", point = best.from.to_string()), Tone::Good)
            }
            Stage::Thinking { .. } => {
                (t!(language, "puzzle-hint-move", step = best.to_string()), Tone::Good)
            }
            Stage::Replying(_) => (t!(language, "puzzle-right"), Tone::Good),
            Stage::Wrong(_, Grade::Draws) => (t!(language, "puzzle-draws"), Tone::Bad),
            Stage::Wrong(_, Grade::Loses) => (t!(language, "puzzle-loses"), Tone::Bad),
            Stage::Wrong(..) => (t!(language, "puzzle-slower", moves = moves), Tone::Warning),
            Stage::Solved => {
                let themes = self.id.puzzle(self.game.rules()).themes().into_iter();
                let names = Vec::from_iter(themes.map(|it| theme_name(it, language))).join(" · ");
                (format!("{} {names}", t!(language, "puzzle-solved")).trim_end().into(), Tone::Good)
            }
        };
        StatusLine::new(text, tone)
    }

    fn bar(&self, ui: &Ui<'_>) -> Vec<Button<Self>> {
        let again = Button::new(on("again", Self::start_again), t!(ui, "puzzle-again"));
        match self.stage {
            Stage::Solved => {
                let start =
                    Route::analysis(Game::from_position(self.game.start()), self.board.near());
                let analyse = Button::new(link("analyse", start), t!(ui, "editor-analyse"));
                vec![again, analyse, self.onward(ui).primary()]
            }
            Stage::Wrong(..) => {
                vec![Button::new(on("retry", Self::take_back), t!(ui, "puzzle-retry")).primary()]
            }
            Stage::Thinking { .. } | Stage::Replying(_) => {
                let has_hint = matches!(self.stage, Stage::Thinking { hints: ..HINTS });
                let hint = Button::new(on("hint", Self::hint), t!(ui, "hint"));
                vec![
                    again.icon(Icon::Undo, ui).enabled(!self.found.is_empty()),
                    hint.icon(Icon::Hint, ui).enabled(has_hint),
                ]
            }
        }
    }

    fn onward(&self, ui: &Ui<'_>) -> Button<Self> {
        let rules = self.game.rules();
        let progress = ui.model.puzzles.under(rules);
        let next = match self.id {
            PuzzleId::Daily { day, .. } => {
                progress.unsolved(day).next().map(|tier| PuzzleId::Daily { day, tier })
            }
            PuzzleId::Practice { .. } => Some(progress.next_practice()),
        };
        match next {
            Some(next) => {
                let go = on("next", move |_, cx| cx.navigation.replace(Route::puzzle(rules, next)));
                Button::new(go, t!(ui, "puzzle-next"))
            }
            None => Button::new(on("done", |_, cx| cx.navigation.back()), t!(ui, "puzzle-done")),
        }
    }
}
