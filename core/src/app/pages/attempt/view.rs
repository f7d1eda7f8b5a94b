//! What a puzzle looks like. `at` finds the attempt in its page.

use super::state::{Attempt, Goal, Stage};
use crate::app::board::{Strip, recent_moves};
use crate::app::page::{Button, Context, Part, Press, Ui, View, link, on};
use crate::app::paint::{Icon, Mark};
use crate::app::route::Route;
use crate::app::seam::{StatusLine, Tone};
use crate::app::words::{Language, side_key};
use crate::learn::puzzle::{Grade, Puzzle};
use crate::rules::{Move, Rules};

/// The piece, then the move.
const HINTS: u8 = 2;

type At<P> = fn(&mut P) -> &mut Attempt;

fn press<P: 'static>(id: &str, at: At<P>, act: fn(&mut Attempt, &mut Context)) -> Press<P> {
    on(id, move |page, cx| act(at(page), cx))
}

/// "Blue wins in 3 moves".
pub(crate) fn task(puzzle: &Puzzle, language: Language) -> String {
    t!(language, "puzzle-task", side = side_key(puzzle.position().turn()), moves = puzzle.moves())
}

impl Attempt {
    /// Adds the board with all round it, and the bar unless the puzzle is solved. `players` are the
    /// opponent and the player, and `solved` is said at the end.
    pub(crate) fn show<P: 'static>(
        &self,
        view: &mut View<P>,
        at: At<P>,
        [opponent, player]: [Strip; 2],
        solved: StatusLine,
        ui: &Ui<'_>,
    ) {
        let (mut game, own) = (self.game.clone(), self.board.near());
        if let Stage::Wrong(mv) = self.stage {
            game.play(mv).ok();
        }
        let board = self.board.draw(&game, self.is_playable(), self.mark(), ui);
        let status = self.board.remark(ui.language).or_else(|| self.status(ui.language));
        view.add(opponent.block(!own, &game, ui));
        view.add(Part::board(board, move |page, cx, touch| at(page).touch(cx, touch)));
        view.add(player.block(own, &game, ui));
        view.add(status.unwrap_or(solved));
        view.add(recent_moves(&game));
        let confirmation = self.board.confirmation(
            move |page| &mut at(page).board,
            move |page, cx, mv| at(page).play(cx, mv),
            ui.language,
        );
        view.bar = confirmation.unwrap_or_else(|| self.bar(at, ui));
        view.keep_awake = self.is_playable();
    }

    /// The strips of a puzzle against nobody in particular.
    pub(crate) fn players(&self, language: Language) -> [Strip; 2] {
        [language.side(!self.board.near()), t!(language, "you")].map(Strip::named)
    }

    /// Whether the bar waits for the player's word on a move.
    pub(crate) fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Wrong(_)) || self.board.has_pending_move()
    }

    pub(crate) fn again<P: 'static>(at: At<P>, language: Language) -> Button<P> {
        Button::new(press("again", at, Self::start_again), t!(language, "puzzle-again"))
    }

    /// Opens the moves so far on the analysis board, at the start of the puzzle.
    pub(crate) fn analyse<P>(&self, language: Language) -> Button<P> {
        let route =
            Route::analysis_at(self.game.clone(), self.before.moves().len(), self.board.near());
        Button::new(link("analyse", route), t!(language, "editor-analyse"))
    }

    fn bar<P: 'static>(&self, at: At<P>, ui: &Ui<'_>) -> Vec<Button<P>> {
        match self.stage {
            Stage::Solved => Vec::new(),
            Stage::Wrong(_) => {
                vec![
                    Button::new(press("retry", at, Self::take_back), t!(ui, "puzzle-retry"))
                        .primary(),
                ]
            }
            Stage::Thinking { .. } | Stage::Replying(_) => {
                let has_hint = matches!(self.hints(), Some(..HINTS));
                let hint = Button::new(press("hint", at, Self::hint), t!(ui, "hint"));
                vec![
                    Self::again(at, ui.language)
                        .icon(Icon::Undo, ui)
                        .enabled(!self.found.is_empty()),
                    hint.icon(Icon::Hint, ui).enabled(has_hint),
                ]
            }
        }
    }

    /// While the player is to move.
    fn hints(&self) -> Option<u8> {
        let Stage::Thinking { hints } = self.stage else { return None };
        Some(if self.goal == Goal::Follow { HINTS } else { hints })
    }

    fn best(&self) -> Move {
        self.rest.solutions()[0]
    }

    fn mark(&self) -> Option<Mark> {
        match self.hints()? {
            0 => None,
            1 => Some(Mark::Rings(self.best().from.into(), Tone::Good)),
            HINTS.. => Some(Mark::Arrow(self.best(), Tone::Good)),
        }
    }

    fn status(&self, language: Language) -> Option<StatusLine> {
        let (text, tone) = match (&self.stage, self.hints()) {
            (Stage::Solved, _) => return None,
            (&Stage::Wrong(mv), _) => self.refusal(mv, language),
            (_, None) => (t!(language, "puzzle-right"), Tone::Good),
            (_, Some(0)) => (self.question(language), Tone::Plain),
            (_, Some(1)) => {
                (t!(language, "hint-piece", point = self.best().from.to_string()), Tone::Good)
            }
            (_, Some(HINTS..)) => (self.answer(language), Tone::Good),
        };
        Some(StatusLine::new(text, tone))
    }

    fn question(&self, language: Language) -> String {
        let (position, moves) = (self.rest.position(), self.rest.moves());
        let mut lines = vec![match (self.goal, &self.found[..]) {
            (Goal::Hold, _) => t!(language, "puzzle-hold", side = side_key(position.turn())),
            (Goal::Win, []) => task(&self.rest, language),
            (Goal::Win, _) => t!(language, "puzzle-go-on", moves = moves),
            (Goal::Follow | Goal::Recall, _) => t!(language, "drill-recall", moves = moves),
        }];
        if self.found.is_empty() && position.rules() != Rules::default() {
            lines.push(language.rules_in_full(position.rules()));
        }
        lines.extend(language.compulsion(&position));
        lines.join(". ")
    }

    /// The move, and for one who is being shown the way, what it does.
    fn answer(&self, language: Language) -> String {
        let (position, mv) = (self.rest.position(), self.best());
        let mut sentences = vec![t!(language, "puzzle-hint-move", step = mv.to_string())];
        if self.goal == Goal::Follow {
            let compels = !position.after(mv).compulsory_points().is_empty();
            sentences.extend(language.takes(position.flips(mv)));
            sentences.extend(compels.then(|| t!(language, "drill-compels")));
        }
        sentences.join(" ")
    }

    fn refusal(&self, mv: Move, language: Language) -> (String, Tone) {
        let moves = self.rest.moves();
        match (self.rest.grade(mv), self.goal) {
            (Some(Grade::Draws), _) => (t!(language, "puzzle-draws"), Tone::Bad),
            (Some(Grade::Loses), _) => (t!(language, "puzzle-loses"), Tone::Bad),
            (Some(_), _) => (t!(language, "puzzle-slower", moves = moves), Tone::Warning),
            (None, Goal::Win) => (t!(language, "puzzle-too-slow", moves = moves), Tone::Bad),
            (None, Goal::Hold) => (t!(language, "puzzle-falls"), Tone::Bad),
            (None, Goal::Follow | Goal::Recall) => (t!(language, "drill-astray"), Tone::Warning),
        }
    }
}
