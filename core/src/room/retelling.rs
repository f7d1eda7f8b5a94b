//! A room's log in the first version of the protocol.
//!
//! A client of that version works the clocks out from the events' times alone, and reads a log
//! anew if its last event has changed. So it is told of a room with the same game and the same
//! clocks, in which less has happened:
//!
//! - No time has passed in an outage.
//! - A move that was taken back took exactly its increment.
//! - Nobody ever joined a room that was called off, and its host closed it.

use super::round::FREE_PLIES;
use super::{Action, Attempt, Entry, Event, Millis, Protocol, Refusal, Room, Seat};
use crate::game::Clock;
use crate::rules::Side;

/// For the project's own servers. It may change in any release.
#[derive(Default)]
pub struct Retelling {
    log: Vec<Entry>,
    /// Where each of those entries is in the room's own log.
    sources: Vec<usize>,
    /// The length of `log` when each of the game's positions arose.
    positions: Vec<usize>,
    /// The room's, as of its last entry.
    deadline: Option<Millis>,
    /// How far the time that is told is behind the true one, while the clock runs.
    lag: Millis,
}

impl Retelling {
    /// All of `room` at once.
    pub(crate) fn of(room: &Room) -> Self {
        let (mut retelling, mut so_far) =
            (Self::default(), Room::open(room.opening.clone(), room.log()[0].at));
        retelling.follow(&so_far);
        for entry in &room.log()[1..] {
            so_far.record(entry.clone()).expect("the room has recorded it before");
            retelling.follow(&so_far);
        }
        retelling
    }

    /// The log to tell.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The time to tell for `now`. It returns to the true one whenever the clock stands.
    pub fn time(&self, now: Millis) -> Millis {
        match self.deadline {
            Some(_) => now - self.lag,
            None => self.log.last().map_or(now, |last| now.max(last.at)),
        }
    }

    /// An attempt by a client that is told this log, as it stands to that of `room`.
    ///
    /// # Errors
    /// If such a client can't make it.
    pub fn translate(&self, room: &Room, attempt: Attempt) -> Result<Attempt, Refusal> {
        if attempt.action == Action::CallOff {
            return Err(Protocol::needed_for("`call-off`"));
        }
        Ok(Attempt::new(self.seen(room, attempt.after).ok_or(Refusal::Ahead)?, attempt.action))
    }

    /// How much of `room`'s log a client has seen that has `after` entries of this one.
    fn seen(&self, room: &Room, after: usize) -> Option<usize> {
        self.sources.get(after).copied().or((after == self.log.len()).then(|| room.log().len()))
    }

    /// Takes in the entry that `room` has just recorded.
    pub fn follow(&mut self, room: &Room) {
        let source = room.log().len() - 1;
        let Entry { at, event, clocks, .. } = &room.log()[source];
        match event {
            Event::Resumed => {
                self.lag += room.deadline().zip(self.deadline).map_or(0, |(new, old)| new - old);
            }
            Event::Acted { action: Action::CallOff, .. } => {
                self.log.truncate(1);
                self.sources.truncate(1);
                self.tell(source, *at, Event::Acted { seat: Seat::Host, action: Action::Close });
            }
            _ => {
                self.tell(source, *at, event.clone());
                let plies = room.game().moves().len();
                if let Some(clock) = clocks {
                    self.refund(plies, clock);
                }
                self.positions.resize(plies + 1, self.log.len());
                self.lag = at - self.log[self.log.len() - 1].at;
            }
        }
        self.deadline = room.deadline();
    }

    fn tell(&mut self, source: usize, at: Millis, event: Event) {
        self.log.push(Entry::new(self.time(at), event));
        self.sources.push(source);
    }

    /// Makes all that has happened since the position after `plies` leave the clocks as they were.
    fn refund(&mut self, plies: usize, clock: &Clock) {
        let Some(&first) = self.positions.get(plies.max(FREE_PLIES)) else { return };
        let increment = clock.pace(Side::Blue).increment().as_millis() as Millis;
        let mut at = self.log[first - 1].at;
        for entry in &mut self.log[first..] {
            if let Event::Acted { action: Action::Move(_), .. } = entry.event {
                at += increment;
            }
            entry.at = at;
        }
    }
}
