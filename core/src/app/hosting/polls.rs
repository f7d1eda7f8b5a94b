//! The calls that wait for their answers, which also tell who is connected.

use std::time::Duration;

use super::question::{Question, Wish};
use crate::app::model::Hosted;
use crate::app::timers::{Timer, Timers};
use crate::room::{Presence, Protocol, Seat};

/// What is left to a player between two polls, or after hanging up: enough to reload a page.
const GRACE: Duration = Duration::from_secs(3);
/// A retold log can change without growing, so a client of the first version has to look again.
const WAIT_IN_DOUBT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Caller {
    /// This app's own client, by the id of its request.
    Own(u32),
    Other(u32),
}

pub(super) struct Pending {
    pub(super) caller: Caller,
    pub(super) question: Question,
    /// How many events its asker has.
    pub(super) after: usize,
    /// The length of the room's own log when it came.
    length: usize,
    /// That of a player who counts as connected by it.
    seat: Option<Seat>,
    patience: Timer,
}

#[derive(Default)]
pub(super) struct Polls {
    pending: Vec<Pending>,
    graces: [Timer; 2],
}

impl Polls {
    pub(super) fn add(
        &mut self,
        caller: Caller,
        question: Question,
        after: usize,
        hosted: &Hosted,
        timers: &mut Timers,
    ) {
        let wait = match question.wish {
            Wish::Poll(poll) if question.protocol == Protocol::FIRST => {
                poll.wait.min(WAIT_IN_DOUBT)
            }
            Wish::Poll(poll) => poll.wait,
            _ => Duration::ZERO,
        };
        let seat = hosted.seat_of(question.token.as_ref()).filter(|_| !wait.is_zero());
        let has_no_news = !wait.is_zero() && after == hosted.length(question.protocol);
        let patience = if has_no_news { timers.start(wait) } else { Timer::default() };
        self.pending.push(Pending {
            caller,
            question,
            after,
            length: hosted.room.log().len(),
            seat,
            patience,
        });
    }

    pub(super) fn presence(&self) -> Presence {
        Presence::of(|seat| {
            self.graces[seat.index()].is_running()
                || self.pending.iter().any(|it| it.seat == Some(seat))
        })
    }

    /// Makes every poll due.
    pub(super) fn hurry(&mut self) {
        self.pending.iter_mut().for_each(|pending| pending.patience = Timer::default());
    }

    pub(super) fn take_due(&mut self, hosted: &Hosted, timers: &mut Timers) -> Vec<Pending> {
        let presence = self.presence();
        let is_due = |pending: &Pending| {
            let known =
                if let Wish::Poll(poll) = pending.question.wish { poll.present } else { None };
            !pending.patience.is_running()
                || pending.length != hosted.room.log().len()
                || known.is_some_and(|known| known != presence)
        };
        self.take(is_due, timers)
    }

    pub(super) fn take(
        &mut self,
        is_chosen: impl Fn(&Pending) -> bool,
        timers: &mut Timers,
    ) -> Vec<Pending> {
        let taken = Vec::from_iter(self.pending.extract_if(.., |pending| is_chosen(pending)));
        for seat in taken.iter().filter_map(|pending| pending.seat) {
            self.graces[seat.index()] = timers.start(GRACE);
        }
        taken
    }
}
