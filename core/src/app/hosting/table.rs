//! Does to the hosted room what a server does to its own, with the same referee.

use std::borrow::Cow;

use super::question::{Question, Wish};
use crate::app::model::Hosted;
use crate::room::{Entry, Millis, Protocol, Refusal, Retelling, Update};

/// A longer gap between two looks at a running clock means that the device did not run.
const LONGEST_STALL: Millis = 10_000;

impl Hosted {
    /// Carries out what `question` asks, and tells how many events its asker has.
    pub(super) fn grant(&mut self, question: &Question, now: Millis) -> Result<usize, Refusal> {
        let (token, protocol) = (question.token.as_ref(), question.protocol);
        let seat = self.seat_of(token);
        match &question.wish {
            Wish::Poll(poll) => Ok(poll.after),
            Wish::Join(_) if seat.is_some() => Ok(0),
            Wish::Join(joining) => {
                let token = token.ok_or(Refusal::NoToken)?.clone();
                self.record(Some(self.room.admit(joining.name.clone(), now)?))?;
                self.seat_guest(token);
                Ok(0)
            }
            &Wish::Act(attempt) => {
                let seat = token.ok_or(Refusal::NoToken).and(seat.ok_or(Refusal::NotSeated))?;
                let own = match self.retelling(protocol) {
                    Some(retelling) => retelling.translate(&self.room, attempt)?,
                    None => attempt,
                };
                self.record(self.room.judge(seat, own, now)?).map(|()| attempt.after)
            }
        }
    }

    /// Gives back the time in which the room was out of reach, or ends the game on time.
    pub(super) fn keep_time(&mut self, now: Millis) {
        let is_back = now - self.open_at > LONGEST_STALL;
        let resumed = self.room.resume(self.open_at, now).filter(|_| is_back);
        self.record(resumed.or_else(|| self.room.flag(now))).ok();
        self.open_at = now;
    }

    /// How many events there are for a client that speaks `protocol`.
    pub(super) fn length(&self, protocol: Protocol) -> usize {
        self.told(protocol, 0).0.len()
    }

    pub(super) fn update(
        &self,
        question: &Question,
        after: usize,
        now: Millis,
    ) -> Result<Update, Refusal> {
        let (log, now) = self.told(question.protocol, now);
        let mut update = Update::of_log(self.code, &log, question.protocol, after, now)?;
        update.seat = self.seat_of(question.token.as_ref());
        if question.token.is_some() && update.seat.is_none() {
            self.room.opening.check_visitor(question.protocol)?;
        }
        Ok(update)
    }

    fn told(&self, protocol: Protocol, now: Millis) -> (Cow<'_, [Entry]>, Millis) {
        match self.retelling(protocol) {
            Some(retelling) => (retelling.log().to_vec().into(), retelling.time(now)),
            None => (self.room.log().into(), now),
        }
    }

    /// Few clients need it, so it is made when one does.
    fn retelling(&self, protocol: Protocol) -> Option<Retelling> {
        (protocol == Protocol::FIRST).then(|| Retelling::of(&self.room))
    }

    fn record(&mut self, entry: Option<Entry>) -> Result<(), Refusal> {
        entry.map_or(Ok(()), |entry| self.room.record(entry))
    }
}
