//! A puzzle on the board.

use std::time::Duration;

use crate::app::board::{Caution, PlayBoard};
use crate::app::model::PuzzleId;
use crate::app::page::{Context, Touch};
use crate::app::seam::Haptic;
use crate::app::sound::Sound;
use crate::app::timers::Timer;
use crate::game::Game;
use crate::learn::puzzle::{Grade, Puzzle};
use crate::rules::{Move, Rules};

/// Between the end of the player's move and the reply.
const PAUSE: Duration = Duration::from_millis(350);

pub(super) enum Stage {
    /// The player is to move, and has had this many hints.
    Thinking {
        hints: u8,
    },
    /// The last move was right, and the reply comes when the timer has run out.
    Replying(Timer),
    /// This move is on the board until the player takes it back.
    Wrong(Move, Grade),
    Solved,
}

pub(super) struct Solve {
    pub(super) id: PuzzleId,
    /// What is left to solve. It stays at the last move when that is made.
    pub(super) rest: Puzzle,
    /// The player's right moves.
    pub(super) found: Vec<Move>,
    pub(super) game: Game,
    pub(super) stage: Stage,
    pub(super) board: PlayBoard,
}

impl Solve {
    /// The puzzle after as many of `moves` as are right.
    pub(super) fn resume(rules: Rules, id: PuzzleId, moves: &[Move]) -> Self {
        let rest = id.puzzle(rules);
        let mut page = Self {
            id,
            found: Vec::new(),
            game: Game::from_position(rest.position()),
            stage: Stage::Thinking { hints: 0 },
            board: PlayBoard::new(rest.position().turn()),
            rest,
        };
        for &mv in moves {
            if !page.is_playable() || page.rest.grade(mv) != Some(Grade::Fastest) {
                break;
            }
            page.accept(mv);
            page.reply();
        }
        page
    }

    pub(super) fn is_playable(&self) -> bool {
        matches!(self.stage, Stage::Thinking { .. })
    }

    fn accept(&mut self, mv: Move) {
        self.found.push(mv);
        self.game.play(mv).expect("a graded move is legal");
        let is_over = self.game.outcome().is_some();
        self.stage = if is_over { Stage::Solved } else { Stage::Replying(Timer::default()) };
    }

    fn reply(&mut self) -> Option<Move> {
        let (reply, rest) = self.rest.defence(*self.found.last()?)?;
        self.game.play(reply).expect("a defence is legal");
        (self.rest, self.stage) = (rest.clone(), Stage::Thinking { hints: 0 });
        Some(reply)
    }

    pub(super) fn touch(&mut self, cx: &mut Context, touch: Touch) {
        if matches!((&self.stage, touch), (Stage::Wrong(..), Touch::Tap(_))) {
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
        let Some(grade) = self.rest.grade(mv) else { return };
        let motion = self.board.show_move(&self.rest.position(), mv, &mut cx.feedback);
        if grade != Grade::Fastest {
            self.stage = Stage::Wrong(mv, grade);
            if grade != Grade::Slower {
                cx.feedback.cue(motion, Sound::Refusal, Some(Haptic::Refusal));
                cx.model.puzzles.edit(self.game.rules()).miss(self.id);
            }
            return;
        }
        self.accept(mv);
        if let Stage::Replying(timer) = &mut self.stage {
            *timer = cx.timers.delay(motion + PAUSE);
        } else {
            cx.feedback.cue_ending(motion, true);
            cx.model.puzzles.edit(self.game.rules()).solve(self.id, cx.platform.today());
        }
    }

    pub(super) fn reply_when_due(&mut self, cx: &mut Context) {
        let before = self.game.position();
        if matches!(&self.stage, Stage::Replying(timer) if !timer.is_running())
            && let Some(reply) = self.reply()
        {
            self.board.show_move(&before, reply, &mut cx.feedback);
        }
    }

    pub(super) fn hint(&mut self, cx: &mut Context) {
        if let Stage::Thinking { hints } = &mut self.stage {
            *hints = hints.saturating_add(1);
            self.board.reset();
            cx.model.puzzles.edit(self.game.rules()).miss(self.id);
        }
    }

    pub(super) fn take_back(&mut self, cx: &mut Context) {
        self.stage = Stage::Thinking { hints: 0 };
        self.board.interrupt(&mut cx.feedback);
    }

    pub(super) fn start_again(&mut self, cx: &mut Context) {
        *self = Self::resume(self.game.rules(), self.id, &[]);
        cx.feedback.cancel_cues();
    }
}
