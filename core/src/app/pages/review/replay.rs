//! Stepping through a game, while its moves are judged one task at a time.

use super::exercise::Exercise;
use crate::app::board::PlayBoard;
use crate::app::feedback::Feedback;
use crate::app::jobs::Job;
use crate::app::model::{PastGame, Players};
use crate::app::page::{Context, Touch};
use crate::app::pages::start;
use crate::app::task::Found;
use crate::game::Game;
use crate::learn::{Judgement, Review, Reviewer};
use crate::rules::Side;

pub(crate) struct ReviewPage {
    pub(super) past: PastGame,
    /// How many moves the player has stepped to. With none, the page chooses.
    pub(super) chosen_ply: Option<usize>,
    pub(super) board: PlayBoard,
    pub(super) reviewer: Reviewer,
    pub(super) job: Job<Found>,
    /// There is one while the move under discussion is a mistake of the player's.
    pub(super) exercise: Option<Exercise>,
    /// The mistakes whose better move the player has asked for.
    revealed: Vec<usize>,
    pub(super) has_menu: bool,
}

impl ReviewPage {
    pub(crate) fn new(past: PastGame, chosen_ply: Option<usize>, near: Option<Side>) -> Self {
        let board = PlayBoard::new(near.or(past.players.own()).unwrap_or(Side::Blue));
        let reviewer = Reviewer::new(past.game.clone());
        let (job, exercise, revealed, has_menu) = Default::default();
        Self { past, chosen_ply, board, reviewer, job, exercise, revealed, has_menu }
    }

    pub(super) fn exercise_on(&mut self, cx: &mut Context) {
        let ply = self.ply();
        if self.exercise.as_ref().is_none_or(|it| it.ply() != ply) {
            let is_set = self.is_own_error(ply) && !self.revealed.contains(&ply);
            self.exercise =
                is_set.then(|| Exercise::new(self.game_so_far(), self.judgements()[ply]));
        }
        if let Some(exercise) = &mut self.exercise {
            exercise.advance(&mut self.board, cx);
        }
    }

    pub(super) fn touch(&mut self, cx: &mut Context, touch: Touch) {
        match &mut self.exercise {
            Some(exercise) => exercise.touch(touch, &mut self.board, cx),
            None => drop(self.board.touch(touch, None, &mut cx.feedback)),
        }
    }

    pub(super) fn show_why(&mut self, cx: &mut Context) {
        if let Some(exercise) = &mut self.exercise {
            exercise.show_why(&mut self.board, cx);
        }
    }

    pub(super) fn reveal(&mut self, cx: &mut Context) {
        self.revealed.extend(self.exercise.take().map(|it| it.ply()));
        self.board.interrupt(&mut cx.feedback);
    }

    pub(super) fn game(&self) -> &Game {
        &self.past.game
    }

    pub(super) fn length(&self) -> usize {
        self.game().moves().len()
    }

    /// How many moves the board has seen. The next one is under discussion.
    pub(super) fn ply(&self) -> usize {
        let chosen = self.chosen_ply.or_else(|| self.worst_own_error());
        let chosen = chosen.or_else(|| self.reviewer.review()?.turning_point());
        chosen.unwrap_or(usize::MAX).min(self.length())
    }

    pub(super) fn worst_own_error(&self) -> Option<usize> {
        let own = self.errors().filter(|&ply| self.is_own_error(ply));
        own.max_by_key(|&ply| self.judgements()[ply].cost())
    }

    fn is_own_error(&self, ply: usize) -> bool {
        self.judgements().get(ply).is_some_and(|judgement| self.past.is_own_error(ply, judgement))
    }

    pub(super) fn judgements(&self) -> &[Judgement] {
        self.reviewer.review().map_or(&[], Review::plies)
    }

    /// The indices of the mistakes and blunders.
    pub(super) fn errors(&self) -> impl Iterator<Item = usize> + Clone {
        let judgements = self.judgements().iter().enumerate();
        judgements.filter(|(_, it)| it.verdict().is_error()).map(|(ply, _)| ply)
    }

    /// The first error after the move under discussion, or else the first of all. A player who
    /// made any is led to their own.
    pub(super) fn next_error(&self) -> Option<usize> {
        let (shown, has_own) = (self.ply(), self.worst_own_error().is_some());
        let mut errors = self.errors().filter(|&ply| !has_own || self.is_own_error(ply));
        let later = errors.clone().find(|&ply| ply > shown);
        later.or_else(|| errors.find(|&ply| ply != shown))
    }

    pub(super) fn go_to(&mut self, ply: usize, feedback: &mut Feedback) {
        let (from, to) = (self.ply(), ply.min(self.length()));
        self.chosen_ply = Some(to);
        if to == from + 1 {
            let (before, mv) = (self.game().positions()[from], self.game().moves()[from]);
            self.board.show_move(&before, mv, feedback);
        } else if to != from {
            self.board.interrupt(feedback);
        }
    }

    /// The game as far as the board shows it.
    pub(super) fn game_so_far(&self) -> Game {
        self.game().up_to(self.ply())
    }

    /// The player takes the side to move, against the same level if the game had one.
    pub(super) fn try_again(&mut self, cx: &mut Context) {
        let level = match self.past.players {
            Players::Computer(computer) => computer.level,
            _ => cx.model.settings.level,
        };
        let game = self.game_so_far();
        start::practice(level, game.position().turn(), game, cx);
    }
}
