//! One of the player's own mistakes as a task: see what it allowed, and find a better move.

use std::time::Duration;

use crate::app::board::PlayBoard;
use crate::app::jobs::Job;
use crate::app::page::{Context, Touch};
use crate::app::seam::Haptic;
use crate::app::sound::Sound;
use crate::app::task::{Found, Search};
use crate::app::timers::Timer;
use crate::game::Game;
use crate::learn::{Judgement, Punishment, Reviewer};
use crate::rules::Move;

/// How long a position stands before the next move of a line, or before the task comes back.
const PAUSE: Duration = Duration::from_millis(900);

pub(super) struct Exercise {
    /// The game up to the mistake.
    before: Game,
    pub(super) mistake: Judgement,
    pub(super) punishment: Option<Punishment>,
    /// The moves on the board that are not the game's.
    shown: Vec<Move>,
    pub(super) stage: Stage,
    job: Job<Found>,
}

pub(super) enum Stage {
    /// The player is to move. It may be after a try that was no better.
    Asking {
        missed: Option<Move>,
    },
    /// The mistake and its punishment are played, a move each time that the timer has run out.
    Showing(Timer),
    Judging,
    /// The try was no better, and stands until the timer has run out.
    Missed(Timer),
    Solved(Move),
}

impl Exercise {
    pub(super) fn new(before: Game, mistake: Judgement) -> Self {
        let (punishment, shown, job) = Default::default();
        Self { before, mistake, punishment, shown, stage: Stage::Asking { missed: None }, job }
    }

    pub(super) fn ply(&self) -> usize {
        self.before.moves().len()
    }

    /// The game as the board shows it.
    pub(super) fn game(&self) -> Game {
        self.after(&self.shown)
    }

    fn after(&self, moves: &[Move]) -> Game {
        let mut game = self.before.clone();
        moves.iter().for_each(|&mv| drop(game.play(mv)));
        game
    }

    pub(super) fn is_playable(&self) -> bool {
        matches!(self.stage, Stage::Asking { .. })
    }

    /// Whether the board shows something that a tap may cut short.
    fn is_passing(&self) -> bool {
        matches!(self.stage, Stage::Showing(_) | Stage::Missed(_))
    }

    pub(super) fn advance(&mut self, board: &mut PlayBoard, cx: &mut Context) {
        match self.job.take() {
            Some(Found::Punishment(punishment)) => self.punishment = Some(punishment),
            Some(Found::Judgement(it)) => self.settle(it.mv, self.mistake.is_mended_by(&it), cx),
            _ => {}
        }
        match &self.stage {
            Stage::Showing(timer) if !timer.is_running() => self.show_next(board, cx),
            Stage::Missed(timer) if !timer.is_running() => self.ask_again(board, cx),
            _ => {}
        }
        if !self.job.is_running()
            && let Some(search) = self.open_question()
        {
            self.job = cx.searches.start(search);
        }
    }

    fn open_question(&self) -> Option<Search> {
        match self.stage {
            Stage::Judging => Reviewer::new(self.game()).next_ply().map(Search::Judgement),
            _ if self.punishment.is_some() => None,
            _ => Some(Search::Punishment(self.after(&[self.mistake.mv]))),
        }
    }

    pub(super) fn touch(&mut self, touch: Touch, board: &mut PlayBoard, cx: &mut Context) {
        let position = self.is_playable().then(|| self.game().position());
        match (board.touch(touch, position.as_ref(), &mut cx.feedback), touch) {
            (Some(mv), _) => self.try_move(mv, board, cx),
            (None, Touch::Tap(_)) if self.is_passing() => self.ask_again(board, cx),
            (None, _) => {}
        }
    }

    fn try_move(&mut self, mv: Move, board: &mut PlayBoard, cx: &mut Context) {
        self.put_on_board(mv, board, cx);
        self.stage = Stage::Judging;
        if [self.mistake.best, self.mistake.mv].contains(&mv) {
            self.settle(mv, mv == self.mistake.best, cx);
        }
    }

    fn settle(&mut self, mv: Move, is_better: bool, cx: &mut Context) {
        self.stage = if is_better {
            cx.feedback.cue_ending(Duration::ZERO, true);
            Stage::Solved(mv)
        } else {
            cx.feedback.cue(Duration::ZERO, Sound::Refusal, Some(Haptic::Refusal));
            Stage::Missed(cx.timers.start(PAUSE))
        };
    }

    pub(super) fn show_why(&mut self, board: &mut PlayBoard, cx: &mut Context) {
        (self.shown, self.job) = Default::default();
        self.show_next(board, cx);
    }

    fn show_next(&mut self, board: &mut PlayBoard, cx: &mut Context) {
        let line = self.punishment.iter().flat_map(|it| it.line.iter().copied());
        match [self.mistake.mv].into_iter().chain(line).nth(self.shown.len()) {
            Some(mv) => {
                let motion = self.put_on_board(mv, board, cx);
                self.stage = Stage::Showing(cx.timers.start(motion + PAUSE));
            }
            None => self.ask_again(board, cx),
        }
    }

    /// Takes back whatever was tried or shown.
    pub(super) fn ask_again(&mut self, board: &mut PlayBoard, cx: &mut Context) {
        self.stage = Stage::Asking { missed: self.missed() };
        (self.shown, self.job) = Default::default();
        board.interrupt(&mut cx.feedback);
    }

    /// The last try, if it was no better.
    pub(super) fn missed(&self) -> Option<Move> {
        match self.stage {
            Stage::Asking { missed } => missed,
            Stage::Missed(_) => self.shown.first().copied(),
            _ => None,
        }
    }

    fn put_on_board(&mut self, mv: Move, board: &mut PlayBoard, cx: &mut Context) -> Duration {
        let before = self.game().position();
        self.shown.push(mv);
        board.show_move(&before, mv, &mut cx.feedback)
    }
}
