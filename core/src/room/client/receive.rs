//! What a client makes of an answer, or of none.

use std::time::Duration;

use rand::{Rng, RngExt};

use super::Client;
use crate::room::request::Errand;
use crate::room::{Answer, Entry, Millis, Protocol, Refusal, Request, Room, Update};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

/// Why a request came to nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Setback {
    /// The server did not answer, or was busy. Ask again after [`Client::pause`].
    #[error("the server is out of reach")]
    Unreachable,
    /// The server said no. An errand is then dropped.
    #[error(transparent)]
    Refused(Refusal),
    /// The room holds something that this version can't get past. The client asks no more.
    #[error("this room needs a later version")]
    Outdated,
}

impl Client {
    /// Takes the status and body that answered `request`, or `None` if nothing did. `now` is this
    /// device's time.
    ///
    /// # Errors
    /// If the request came to nothing. The client has then done what it can about it.
    pub fn receive(
        &mut self,
        request: &Request,
        answer: Option<(u16, &str)>,
        now: Millis,
    ) -> Result<(), Setback> {
        let answer = match answer.map_or(Answer::Again(None), Answer::<Update>::read) {
            Answer::Granted(update) => Ok(update),
            Answer::Refusal(refusal) => Err(refusal),
            Answer::Unreadable => return Err(self.give_up()),
            Answer::Again(excuse) => {
                (self.failures, self.present) = (self.failures.saturating_add(1), None);
                self.excuse = excuse;
                return Err(Setback::Unreachable);
            }
        };
        (self.failures, self.excuse) = (0, None);
        self.errands.retain(|errand| Some(errand) != request.errand.as_ref());
        match answer {
            Ok(update) => {
                if request.errand.is_none() {
                    self.present = Some(update.present);
                }
                self.absorb(update, now)
            }
            Err(Refusal::Ahead) => Err(self.start_over()),
            Err(refusal) => {
                if refusal == Refusal::NoRoom {
                    (self.gone, self.errands) = (true, [].into());
                }
                Err(Setback::Refused(refusal))
            }
        }
    }

    /// How long to wait after a setback. It is partly random, so that the clients of a server
    /// that has restarted don't all come back at once.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn pause(&self) -> Duration {
        self.pause_by(&mut rand::rng())
    }

    pub(crate) fn pause_by(&self, rng: &mut impl Rng) -> Duration {
        let doublings = self.failures.checked_sub(1).unwrap_or(u32::MAX);
        let pause = FIRST_PAUSE.saturating_mul(2u32.saturating_pow(doublings)).min(LONGEST_PAUSE);
        pause.mul_f32(rng.random_range(0.5..1.0))
    }

    fn absorb(&mut self, update: Update, now: Millis) -> Result<(), Setback> {
        self.code.get_or_insert(update.code);
        // A late answer may be from before this client had its seat.
        self.seat = update.seat.or(self.seat.filter(|_| self.room.is_some()));
        self.public_address = update.address;
        self.skew = update.now.saturating_sub(now);
        self.protocol = update.protocol.min(Protocol::LATEST);
        self.extend(update.from, update.events)?;
        if let (Some(seat), Some(room)) = (self.seat, &self.room) {
            self.errands.retain(|errand| {
                let Errand::Act(attempt) = *errand else { return false };
                let verdict = room.judge(seat, attempt, Millis::MIN);
                self.has_lapsed |= verdict == Err(Refusal::Stale);
                !matches!(verdict, Ok(None) | Err(Refusal::Stale))
            });
        }
        Ok(())
    }

    /// Adds what is new in `entries`, which start at `from`, as far as it makes sense.
    fn extend(&mut self, from: usize, entries: Vec<Entry>) -> Result<(), Setback> {
        if self.room.is_none() {
            self.room = Room::try_from(Vec::from_iter(entries.first().cloned())).ok();
            match (&self.room, from) {
                (Some(_), _) => return self.extend(0, entries),
                (None, 0) => return Err(self.give_up()),
                (None, _) => {}
            }
        }
        let agrees =
            |known: &&[Entry]| known.iter().zip(&entries).all(|(ours, theirs)| ours == theirs);
        let known = self.room.as_ref().and_then(|room| room.log().get(from..)).filter(agrees);
        let Some((known, room)) = known.map(<[_]>::len).zip(self.room.as_mut()) else {
            return Err(self.start_over());
        };
        let recorded = entries.into_iter().skip(known).try_for_each(|entry| room.record(entry));
        recorded.map_err(|_| self.give_up())
    }

    /// The server's log is not this one, as after a backup was restored. The server's counts.
    fn start_over(&mut self) -> Setback {
        (self.room, self.present) = (None, None);
        self.errands.clear();
        Setback::Refused(Refusal::Ahead)
    }

    /// Asking again would only bring the same answer.
    fn give_up(&mut self) -> Setback {
        self.outdated = true;
        Setback::Outdated
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::Invitation;

    #[test]
    fn two_lost_requests_mean_offline_and_only_the_server_can_say_gone() {
        let mut client = Client::visit(Invitation::find("example.org/r/K7M3XP").unwrap());
        let (poll, no_room) = (client.poll(Duration::ZERO).unwrap(), Refusal::NoRoom.to_json());
        for (answer, is_offline, is_gone) in [
            (None, false, false),
            (Some((404, "Not Found")), true, false),
            (Some((404, no_room.as_str())), false, true),
        ] {
            client.receive(&poll, answer, 0).unwrap_err();
            assert_eq!((client.is_offline(), client.is_gone()), (is_offline, is_gone));
        }
    }
}
