//! The opening: each move's exact value, beside the player's own results with it.

use crate::app::board::{PlayBoard, recent_moves};
use crate::app::jobs::Job;
use crate::app::model::{PastGame, Players};
use crate::app::page::{Button, Context, Page, Part, Row, Segment, Touch, Ui, View, link, on};
use crate::app::paint::{Icon, Mark};
use crate::app::route::{Route, StudyRoute};
use crate::app::seam::{Block, StatusLine, Tone};
use crate::app::task::{Found, Search};
use crate::app::words::side_key;
use crate::game::Game;
use crate::learn::Solved;
use crate::rules::{Move, Rules, Side};

/// The values of so many are all known.
pub(super) const PLIES: usize = 5;

pub(super) struct Explorer {
    game: Game,
    board: PlayBoard,
    /// Once the book has been asked: its values, if it has them.
    values: Option<Vec<(Move, Solved)>>,
    job: Job<Found>,
}

/// One of the player's games that came through the position.
#[derive(PartialEq)]
struct Encounter {
    mv: Move,
    was_own_move: bool,
    /// There is no answer in a draw.
    has_won: Option<bool>,
}

impl Explorer {
    pub(super) fn new(game: Game) -> Self {
        Self { game, board: PlayBoard::new(Side::Blue), values: None, job: Job::default() }
    }

    fn touch(&mut self, cx: &mut Context, touch: Touch) {
        let position = self.game.outcome().is_none().then(|| self.game.position());
        if let Some(mv) = self.board.touch(touch, position.as_ref(), &mut cx.feedback) {
            self.play(cx, mv);
        }
    }

    fn play(&mut self, cx: &mut Context, mv: Move) {
        let before = self.game.position();
        if self.game.play(mv).is_ok() {
            self.board.show_move(&before, mv, &mut cx.feedback);
            (self.values, self.job) = Default::default();
        }
    }

    fn set(&mut self, game: Game, cx: &mut Context) {
        (self.game, (self.values, self.job)) = (game, Default::default());
        self.board.interrupt(&mut cx.feedback);
    }

    /// By any order of moves.
    fn encounter(&self, past: &PastGame) -> Option<Encounter> {
        let (ply, position) = (self.game.moves().len(), self.game.position());
        let is_practice = matches!(past.players, Players::Computer(it) if it.is_practice);
        past.game.positions().get(ply).filter(|&&it| it == position && !is_practice)?;
        let (own, winner) = (past.players.own()?, past.game.outcome()?.winner);
        let (mv, has_won) = (*past.game.moves().get(ply)?, winner.map(|side| side == own));
        Some(Encounter { mv, was_own_move: own == position.turn(), has_won })
    }

    fn rows(&self, values: &[(Move, Solved)], ui: &Ui<'_>) -> Vec<Row<Self>> {
        let games = ui.model.games.history.games();
        let encounters = Vec::from_iter(games.filter_map(|past| self.encounter(past)));
        let mut moves = Vec::from_iter(values.iter().map(|&(mv, value)| (mv, Some(value))));
        if moves.is_empty() {
            let tried = self.game.position().legal_moves().into_iter();
            moves.extend(
                tried.filter(|&mv| encounters.iter().any(|it| it.mv == mv)).map(|mv| (mv, None)),
            );
        }
        let row = |(mv, value): (Move, Option<Solved>)| {
            let results = [true, false].into_iter().filter_map(|was_own_move| {
                let count = |has_won| {
                    encounters
                        .iter()
                        .filter(|&it| *it == Encounter { mv, was_own_move, has_won })
                        .count()
                };
                let [won, drawn, lost] = [Some(true), None, Some(false)].map(count);
                let whose = if was_own_move { "own" } else { "other" };
                (won + drawn + lost > 0).then(|| {
                    t!(ui, "explorer-results", whose = whose, won = won, drawn = drawn, lost = lost)
                })
            });
            Row::new(mv.to_string())
                .subtitle(results.reduce(|one, other| format!("{one} {other}")))
                .value(value.map(|value| ui.language.solved(value)))
                .pressed(on(&format!("move-{mv}"), move |page: &mut Self, cx| page.play(cx, mv)))
        };
        moves.into_iter().map(row).collect()
    }

    fn status(&self, ui: &Ui<'_>) -> StatusLine {
        let text = match self.values.as_deref() {
            None => t!(ui, "hint-searching"),
            Some([]) => t!(ui, "explorer-end"),
            Some(_) => t!(ui, "explorer-exact", side = side_key(self.game.position().turn())),
        };
        self.board.remark(ui.language).unwrap_or(StatusLine::new(text, Tone::Plain))
    }

    fn rules(&self, ui: &Ui<'_>) -> Part<Self> {
        let option = |rules: Rules| {
            let choose = on(&format!("rules-{rules}"), move |page: &mut Self, cx| {
                page.set(Game::new(rules), cx)
            });
            Segment::new(choose, ui.language.rules(rules), rules == self.game.rules())
        };
        Part::choice(t!(ui, "rules"), Rules::BOTH.map(option))
    }

    fn bar(&self, ui: &Ui<'_>) -> Vec<Button<Self>> {
        let played = self.game.moves().len();
        let back_to = |id, plies, label, icon| {
            let go = on(id, move |page: &mut Self, cx| page.set(page.game.up_to(plies), cx));
            Button::new(go, label).icon(icon, ui).enabled(played > 0)
        };
        let analyse = link("analyse", Route::analysis(self.game.clone(), self.board.near()));
        vec![
            Button::new(analyse, t!(ui, "editor-analyse")).icon(Icon::Chart, ui),
            back_to("first", 0, t!(ui, "editor-reset"), Icon::Undo),
            back_to(
                "previous",
                played.saturating_sub(1),
                t!(ui, "review-previous"),
                Icon::Previous,
            ),
        ]
    }
}

impl Page for Explorer {
    fn route(&self) -> Route {
        StudyRoute::Explorer(self.game.clone()).into()
    }

    fn games_needed(&self) -> usize {
        usize::MAX
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(Found::Opening(values)) = self.job.take() {
            self.values = Some(values);
        }
        if self.values.is_none() && !self.job.is_running() {
            self.job =
                cx.searches.start(Search::Opening(Game::from_position(self.game.position())));
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("explorer", t!(ui, "explorer"));
        let flip = on("flip", |page: &mut Self, _| page.board.flip());
        view.title_actions.push(Button::new(flip, t!(ui, "flip")).icon(Icon::Flip, ui));
        let best = self.values.iter().flatten().next().map(|&(mv, _)| Mark::Arrow(mv, Tone::Good));
        let board = self.board.draw(&self.game, self.game.outcome().is_none(), best, ui);
        view.add(Part::board(board, Self::touch));
        view.add(self.status(ui));
        view.add(if self.game.moves().is_empty() {
            self.rules(ui)
        } else {
            recent_moves(&self.game).into()
        });
        if let Some(values) = &self.values {
            view.extend(self.rows(values, ui));
            view.add(Block::caption(t!(
                ui,
                "explorer-legend",
                rules = self.game.rules().to_string()
            )));
        }
        view.bar = self.bar(ui);
        view
    }
}
