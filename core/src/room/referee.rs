//! What may happen in a room. Nothing here changes it: a server stores an entry first, and
//! records it then.

use super::state::Remarks;
use super::{Action, Attempt, Entry, Event, Millis, Name, Proposal, Refusal, Room, Seat};

pub(super) const MOST_PLIES: usize = 2_000;
pub(super) const MOST_EVENTS: usize = 10_000;
pub(super) const MOST_REMARKS: usize = 5;

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Room {
    /// The entry that seats a guest.
    ///
    /// # Errors
    /// If the room is full or closed.
    pub fn admit(&self, name: Name, now: Millis) -> Result<Entry, Refusal> {
        self.entry(Event::Joined { name }, now)
    }

    /// The entry that ends the game, if a clock has run out.
    pub fn flag(&self, now: Millis) -> Option<Entry> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        self.entry(Event::TimedOut, now).ok()
    }

    /// The entry that gives back the time from `since` to `until`, in which no server ran, if a
    /// clock was running in it.
    pub fn resume(&self, since: Millis, until: Millis) -> Option<Entry> {
        self.deadline().filter(|&deadline| deadline > since && until > self.last_active())?;
        Some(Entry { clocks: self.clock(since), ..self.entry(Event::Resumed, until).ok()? })
    }

    /// The entry that carries out `attempt`, or `None` if the log has it already.
    ///
    /// # Errors
    /// If the rules or the limits forbid it, or it was meant for a board that has changed since.
    pub fn judge(
        &self,
        seat: Seat,
        attempt: Attempt,
        now: Millis,
    ) -> Result<Option<Entry>, Refusal> {
        let Attempt { after, action } = attempt;
        let event = Event::Acted { seat, action };
        let unseen = self.log().get(after..).ok_or(Refusal::Ahead)?;
        if unseen.iter().any(|entry| entry.event == event) {
            return Ok(None);
        }
        let must_have_seen = match (action, self.offer) {
            (Action::Move(_) | Action::CallOff, _) => self.board_changed,
            (Action::Accept(_) | Action::Decline(_), Some(offer)) => offer.made,
            _ => self.round_began,
        };
        require(after >= must_have_seen && self.flag(now).is_none(), Refusal::Stale)?;
        let mut entry = self.entry(event, now)?;
        self.check_limits(seat, action)?;
        if action == Action::Accept(Proposal::TakeBack) {
            entry.clocks = self.round.clock_before_last_move(!seat);
        }
        Ok(Some(entry))
    }

    fn entry(&self, event: Event, now: Millis) -> Result<Entry, Refusal> {
        self.check(&event)?;
        // Two servers' clocks may differ a little, but a log's time never runs back.
        Ok(Entry::new(now.max(self.last_active()), event))
    }

    pub(super) fn check(&self, event: &Event) -> Result<(), Refusal> {
        require(!self.closed, Refusal::RoomClosed)?;
        match *event {
            Event::Opened(_) => Err(Refusal::NotNow),
            Event::Joined { .. } => require(self.guest.is_none(), Refusal::RoomFull),
            Event::TimedOut | Event::Resumed => require(self.deadline().is_some(), Refusal::NotNow),
            Event::Acted { seat, action } => self.check_action(seat, action),
            Event::Unknown(_) => Ok(()),
        }
    }

    fn check_action(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let is_timely = match action {
            Action::Move(_) | Action::Resign => self.is_playing(),
            Action::Offer(proposal) => {
                self.may_propose(seat, proposal) && !self.has_offered(seat, proposal)
            }
            Action::Accept(proposal) | Action::Decline(proposal) => {
                self.has_offered(!seat, proposal)
            }
            Action::React(_) => self.guest.is_some(),
            Action::Close => self.guest.is_none(),
            Action::CallOff => {
                self.is_playing() && self.round.awaits_a_first_move() && !self.is_in_tournament()
            }
        };
        require(is_timely, Refusal::NotNow)?;
        if let Action::Move(mv) = action {
            let position = self.game().position();
            require(position.turn() == self.side_of(seat), Refusal::NotYourTurn)?;
            position.play(mv).map_err(|why| Refusal::IllegalMove { message: why.to_string() })?;
        }
        Ok(())
    }

    fn may_propose(&self, seat: Seat, proposal: Proposal) -> bool {
        match proposal {
            Proposal::Draw => self.is_playing(),
            _ if self.is_in_tournament() => false,
            Proposal::TakeBack => {
                self.is_playing() && self.round.plies_to_take_back(seat).is_some()
            }
            Proposal::Rematch => self.round.is_over(),
        }
    }

    /// Limits bind new events only, so that a log stays readable if they change. A game at its
    /// limit can still be resigned or drawn.
    fn check_limits(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let has_space = self.log().len() < MOST_EVENTS;
        // Chatter must not use up the room for a tournament's moves.
        let may_remark = !self.is_in_tournament() || self.log().len() < MOST_EVENTS - MOST_PLIES;
        let Remarks { offers, reactions } = self.remarks[seat.index()];
        match action {
            Action::Move(_) => {
                require(has_space && self.game().moves().len() < MOST_PLIES, Refusal::TooLong)
            }
            Action::Offer(Proposal::TakeBack | Proposal::Rematch) if !has_space => {
                Err(Refusal::TooLong)
            }
            Action::Offer(_) | Action::React(_) if !may_remark => Err(Refusal::TooManyRemarks),
            Action::Offer(_) => require(offers < MOST_REMARKS, Refusal::TooManyRemarks),
            Action::React(_) => require(reactions < MOST_REMARKS, Refusal::TooManyRemarks),
            Action::Resign
            | Action::Accept(_)
            | Action::Decline(_)
            | Action::Close
            | Action::CallOff => Ok(()),
        }
    }
}
