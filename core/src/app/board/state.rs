//! What the player's finger has done, and what is moving. The page owns the position.

use std::time::Duration;

use crate::app::feedback::Feedback;
use crate::app::paint::{Grid, Motion, Timeline};
use crate::app::seam::{Haptic, Xy};
use crate::app::sound::Sound;
use crate::app::timers::Timer;
use crate::rules::{IllegalMove, Move, Point, Position, Side};

/// How long a moving picture stays after its end, for a shell that is a little behind.
const LINGER: Duration = Duration::from_millis(100);

pub(crate) struct PlayBoard {
    pub(super) grid: Grid,
    pub(super) selected: Option<Point>,
    /// Where a drag began, while it lasts.
    pub(super) grabbed: Option<Point>,
    /// The move that a drag has just made, and where the piece was let go.
    pub(super) dropped: Option<(Move, Xy)>,
    pub(super) refusal: Option<Refusal>,
    pub(super) pending: Option<PendingMove>,
    pub(super) motion: Option<(Motion, Timer)>,
    pub(super) animation: u32,
    /// The player looks back at the position after so many plies.
    pub(super) earlier: Option<usize>,
}

/// Why a touch made no move.
pub(super) enum Refusal {
    Illegal(IllegalMove),
    /// The piece has nowhere to go.
    Blocked,
}

/// A move that waits for the player's word.
#[derive(Clone, Copy)]
pub(super) struct PendingMove {
    pub(super) mv: Move,
    /// The reply that would win at once, if the coach has seen one.
    pub(super) refutation: Option<Move>,
}

fn millis(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}

impl PlayBoard {
    /// A board with the home rank of `near` at the bottom.
    pub(crate) fn new(near: Side) -> Self {
        let (selected, grabbed, dropped, refusal, pending, motion, animation, earlier) =
            Default::default();
        let grid = Grid { near };
        Self { grid, selected, grabbed, dropped, refusal, pending, motion, animation, earlier }
    }

    pub(crate) fn near(&self) -> Side {
        self.grid.near
    }

    /// Whether the player has begun a move: it is picked up, refused, or waits for their word.
    pub(crate) fn is_mid_move(&self) -> bool {
        self.selected.is_some() || self.refusal.is_some() || self.pending.is_some()
    }

    pub(crate) fn has_pending_move(&self) -> bool {
        self.pending.is_some()
    }

    /// Whether the coach holds back a move that would lose at once.
    pub(crate) fn has_warning(&self) -> bool {
        self.pending.is_some_and(|pending| pending.refutation.is_some())
    }

    pub(crate) fn flip(&mut self) {
        *self = Self::new(!self.near());
    }

    /// Forgets the selection and the motion. Call it when the position changes other than by
    /// [`PlayBoard::show_move`].
    pub(crate) fn reset(&mut self) {
        *self = Self::new(self.near());
    }

    /// As [`PlayBoard::reset`], and drops the sounds that the motion had still to make.
    pub(crate) fn interrupt(&mut self, feedback: &mut Feedback) {
        feedback.cancel_cues();
        self.reset();
    }

    /// Shows, sounds and announces the move `mv` from `before`, and tells how long that takes.
    pub(crate) fn show_move(
        &mut self,
        before: &Position,
        mv: Move,
        feedback: &mut Feedback,
    ) -> Duration {
        let dropped_at = self.dropped.filter(|&(dropped, _)| dropped == mv).map(|(_, at)| at);
        let (flips, is_reduced) = (before.flips(mv), feedback.look.reduced_motion);
        let timeline = Timeline { mv, flips, dropped_at, is_reduced };
        self.interrupt(feedback);
        self.animate(Motion::Move(timeline), feedback);
        feedback.cue(millis(timeline.landing()), Sound::Move, Some(Haptic::Light));
        for pair in 0..flips.pairs() {
            feedback.cue(millis(timeline.carry(pair)), Sound::Carry(pair), Some(Haptic::Firm));
        }
        if !flips.squeezed.is_empty() {
            feedback.cue(millis(timeline.squeeze()), Sound::Squeeze, Some(Haptic::Firm));
        }
        feedback.announce(feedback.look.language.spoken_move(before, mv));
        millis(timeline.end())
    }

    pub(super) fn animate(&mut self, motion: Motion, feedback: &mut Feedback) {
        let (animation, timer) = feedback.animate(millis(motion.duration_ms()) + LINGER);
        (self.animation, self.motion) = (animation, Some((motion, timer)));
    }
}
