//! The player's way through a puzzle.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::board::{Caution, PlayBoard};
use crate::app::page::{Context, Touch};
use crate::app::seam::Haptic;
use crate::app::sound::Sound;
use crate::app::timers::Timer;
use crate::game::Game;
use crate::learn::puzzle::{Grade, Puzzle};
use crate::rules::Move;

/// Between the end of the player's move and the reply.
const PAUSE: Duration = Duration::from_millis(350);

/// What the right moves do.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Win,
    /// One move puts off a quick loss.
    Hold,
    /// They are those of the course, which the player is shown.
    Follow,
    /// They are those of the course, which the player must know.
    Recall,
}

/// What the page keeps a score of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum News {
    /// A wrong move, or a hint.
    Missed,
    /// The last move is made, and the board rests after this time.
    Solved(Duration),
}

pub(super) enum Stage {
    /// The player is to move, and has had this many hints.
    Thinking {
        hints: u8,
    },
    /// The last move was right, and the reply comes when the timer has run out.
    Replying(Timer),
    /// This move is on the board until the player takes it back.
    Wrong(Move),
    Solved,
}

pub(crate) struct Attempt {
    pub(super) goal: Goal,
    pub(crate) whole: Puzzle,
    /// What is left to solve. It stays at the last move when that is made.
    pub(super) rest: Puzzle,
    /// The player's right moves.
    pub(crate) found: Vec<Move>,
    /// The game up to the puzzle.
    pub(crate) before: Game,
    pub(super) game: Game,
    pub(super) stage: Stage,
    pub(super) board: PlayBoard,
    news: VecDeque<News>,
}

impl Attempt {
    /// The puzzle after as many of `moves` as are right.
    pub(crate) fn resume(goal: Goal, before: Game, whole: Puzzle, moves: &[Move]) -> Self {
        let (rest, game, (found, news)) = (whole.clone(), before.clone(), Default::default());
        let (stage, board) = (Stage::Thinking { hints: 0 }, PlayBoard::new(game.position().turn()));
        let mut attempt = Self { goal, whole, rest, found, before, game, stage, board, news };
        for &mv in moves {
            if !attempt.is_playable() || attempt.rest.grade(mv) != Some(Grade::Fastest) {
                break;
            }
            attempt.accept(mv);
            attempt.reply();
        }
        attempt
    }

    /// As [`Attempt::resume`], for a puzzle that no game leads to.
    pub(crate) fn at(goal: Goal, puzzle: Puzzle, moves: &[Move]) -> Self {
        Self::resume(goal, Game::from_position(puzzle.position()), puzzle, moves)
    }

    pub(crate) fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved)
    }

    pub(super) fn is_playable(&self) -> bool {
        matches!(self.stage, Stage::Thinking { .. })
    }

    /// Replies when that is due, and gives what has happened, one thing a call.
    pub(crate) fn advance(&mut self, cx: &mut Context) -> Option<News> {
        let before = self.game.position();
        if matches!(&self.stage, Stage::Replying(timer) if !timer.is_running())
            && let Some(reply) = self.reply()
        {
            self.board.show_move(&before, reply, &mut cx.feedback);
        }
        self.news.pop_front()
    }

    fn accept(&mut self, mv: Move) {
        self.found.push(mv);
        let goes_on = self.game.play(mv).is_ok() && self.rest.defence(mv).is_some();
        self.stage = if goes_on { Stage::Replying(Timer::default()) } else { Stage::Solved };
    }

    fn reply(&mut self) -> Option<Move> {
        let (reply, rest) = self.rest.defence(*self.found.last()?)?;
        self.game.play(reply).ok()?;
        (self.rest, self.stage) = (rest.clone(), Stage::Thinking { hints: 0 });
        Some(reply)
    }

    pub(super) fn touch(&mut self, cx: &mut Context, touch: Touch) {
        if matches!((&self.stage, touch), (Stage::Wrong(_), Touch::Tap(_))) {
            return self.take_back(cx);
        }
        let position = self.is_playable().then(|| self.rest.position());
        let caution = Caution::without_coach(&cx.model.settings);
        if let Some(mv) = self.board.touch_with(caution, touch, position.as_ref(), &mut cx.feedback)
        {
            self.play(cx, mv);
        }
    }

    pub(super) fn play(&mut self, cx: &mut Context, mv: Move) {
        let motion = self.board.show_move(&self.rest.position(), mv, &mut cx.feedback);
        match self.rest.grade(mv) {
            Some(Grade::Fastest) => self.accept(mv),
            Some(Grade::Slower) => self.stage = Stage::Wrong(mv),
            _ => {
                self.stage = Stage::Wrong(mv);
                cx.feedback.cue(motion, Sound::Refusal, Some(Haptic::Refusal));
                self.news.push_back(News::Missed);
            }
        }
        if let Stage::Replying(timer) = &mut self.stage {
            *timer = cx.timers.delay(motion + PAUSE);
        } else if self.is_solved() {
            cx.feedback.cue_ending(motion, true);
            self.news.push_back(News::Solved(motion));
        }
    }

    pub(super) fn hint(&mut self, _: &mut Context) {
        if let Stage::Thinking { hints } = &mut self.stage {
            *hints = hints.saturating_add(1);
            self.board.reset();
            self.news.push_back(News::Missed);
        }
    }

    pub(super) fn take_back(&mut self, cx: &mut Context) {
        self.stage = Stage::Thinking { hints: 0 };
        self.board.interrupt(&mut cx.feedback);
    }

    pub(super) fn start_again(&mut self, cx: &mut Context) {
        *self = Self::resume(self.goal, self.before.clone(), self.whole.clone(), &[]);
        cx.feedback.cancel_cues();
    }
}
