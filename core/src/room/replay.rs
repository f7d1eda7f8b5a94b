//! What each event does to a room.

use super::round::Round;
use super::state::Offer;
use super::{Action, Entry, Event, Proposal, Refusal, Room, Seat};

impl Room {
    /// Appends `entry` to the log.
    ///
    /// # Errors
    /// If it can't have happened here. The room is then unchanged.
    pub fn record(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.check(&entry.event)?;
        let Entry { at, event, clocks } = entry.clone();
        self.log.push(entry);
        self.round.wind(at);
        match event {
            Event::Opened(_) | Event::Resumed | Event::Unknown(_) => {}
            Event::Joined { name } => self.guest = Some(name),
            Event::Acted { seat, action } => self.perform(seat, action),
            Event::TimedOut => {
                self.round.time_out();
                self.note_change();
            }
        }
        if let Some(clock) = clocks {
            self.round.set_clock(clock);
        }
        Ok(())
    }

    fn perform(&mut self, seat: Seat, action: Action) {
        match action {
            Action::Move(mv) => {
                // A player may offer a draw and then move, as over the board.
                let draw = self.offer.filter(|_| self.has_offered(seat, Proposal::Draw));
                self.round.play(mv);
                if self.is_in_tournament() {
                    self.round.draw_if_endless();
                }
                self.note_change();
                self.offer = draw.filter(|_| self.is_playing());
            }
            Action::Resign => {
                self.round.game.resign(self.side_of(seat));
                self.note_change();
            }
            Action::Offer(proposal)
                if proposal == Proposal::TakeBack || !self.has_offered(!seat, proposal) =>
            {
                self.offer = Some(Offer { by: seat, proposal, made: self.log.len() });
                self.remarks[seat.index()].offers += 1;
            }
            Action::Offer(proposal) | Action::Accept(proposal) => self.grant(!seat, proposal),
            Action::Decline(_) => self.offer = None,
            Action::React(_) => self.remarks[seat.index()].reactions += 1,
            Action::Close | Action::CallOff => (self.closed, self.offer) = (true, None),
        }
    }

    fn grant(&mut self, asker: Seat, proposal: Proposal) {
        match proposal {
            Proposal::Draw => self.round.game.agree_draw(),
            Proposal::TakeBack => self.round.take_back(asker),
            Proposal::Rematch => {
                let next = Round::new(&self.opening, self.earlier.len() + 1);
                self.earlier.push(std::mem::replace(&mut self.round, next));
                self.round_began = self.log.len();
            }
        }
        self.note_change();
    }

    fn note_change(&mut self) {
        (self.board_changed, self.offer, self.remarks) = (self.log.len(), None, Default::default());
    }
}

impl TryFrom<Vec<Entry>> for Room {
    type Error = Refusal;

    /// Replays a log.
    fn try_from(log: Vec<Entry>) -> Result<Self, Refusal> {
        let mut entries = log.into_iter();
        let Some(Entry { at, event: Event::Opened(opening), .. }) = entries.next() else {
            return Err(Refusal::NoRoom);
        };
        let mut room = Self::open(opening, at);
        entries.try_for_each(|entry| room.record(entry))?;
        Ok(room)
    }
}
