//! Asks before a move is played, if the player wants that or the coach sees it lose.

use super::state::{PendingMove, PlayBoard};
use crate::app::feedback::Feedback;
use crate::app::model::Settings;
use crate::app::page::{Button, Context, Touch, on};
use crate::app::paint::Mark;
use crate::app::seam::{StatusLine, Tone};
use crate::app::words::Language;
use crate::learn;
use crate::rules::{Move, Position};

/// Which moves wait for the player's word.
#[derive(Clone, Copy)]
pub(crate) struct Caution {
    confirms: bool,
    coaches: bool,
}

impl Caution {
    pub(crate) fn with_coach(settings: &Settings) -> Self {
        Self { confirms: settings.confirm_moves, coaches: settings.coach }
    }

    pub(crate) fn without_coach(settings: &Settings) -> Self {
        Self { confirms: settings.confirm_moves, coaches: false }
    }
}

impl PlayBoard {
    /// As [`PlayBoard::touch`], but a move that `caution` holds back waits on the board.
    pub(crate) fn touch_with(
        &mut self,
        caution: Caution,
        touch: Touch,
        position: Option<&Position>,
        feedback: &mut Feedback,
    ) -> Option<Move> {
        let mv = self.touch(touch, position, feedback);
        self.pending.take_if(|_| self.selected.is_some());
        let (mv, position) = mv.zip(position)?;
        let refutation = caution.coaches.then(|| learn::losing_reply(position, mv)).flatten();
        let must_wait = caution.confirms || refutation.is_some();
        self.pending = must_wait.then_some(PendingMove { mv, refutation });
        (!must_wait).then_some(mv)
    }

    /// The buttons for the move that waits, if one does. `board` finds this board in the page.
    pub(crate) fn confirmation<P: 'static>(
        &self,
        board: impl Fn(&mut P) -> &mut Self + Copy + 'static,
        play: impl Fn(&mut P, &mut Context, Move) + 'static,
        language: Language,
    ) -> Option<Vec<Button<P>>> {
        let PendingMove { mv, refutation } = self.pending?;
        let cancel = on("cancel", move |page, _| board(page).pending = None);
        let cancel = Button::new(cancel, t!(language, "cancel"));
        let confirm = on("confirm", move |page, cx| {
            board(page).pending = None;
            play(page, cx, mv);
        });
        Some(match refutation {
            Some(_) => {
                vec![
                    Button::new(confirm, t!(language, "play-anyway")).destructive(),
                    cancel.primary(),
                ]
            }
            None => vec![cancel, Button::new(confirm, t!(language, "confirm")).primary()],
        })
    }
}

impl PendingMove {
    pub(super) fn marks(self) -> impl Iterator<Item = Mark> {
        let refutation = self.refutation.map(|reply| Mark::Arrow(reply, Tone::Bad));
        let tone = if refutation.is_some() { Tone::Warning } else { Tone::Good };
        [Mark::Arrow(self.mv, tone)].into_iter().chain(refutation)
    }

    pub(super) fn question(self, language: Language) -> StatusLine {
        let step = self.mv.to_string();
        match self.refutation.map(|reply| reply.to_string()) {
            Some(reply) => StatusLine::new(
                t!(language, "coach-warning", step = step, reply = reply),
                Tone::Bad,
            ),
            None => StatusLine::new(t!(language, "confirm-move", step = step), Tone::Plain),
        }
    }
}
