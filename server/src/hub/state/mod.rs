#[cfg(test)]
mod tests;

use coganh_core::room::{
    Action, Attempt, Entry, Event, Millis, Presence, Protocol, Refusal, Retelling, Room, Seat,
};
use coganh_core::rules::Side;

use super::FREE_PLIES;
use crate::store::{Lease, Outage, Row, TokenHash};

/// A room, with what only the server knows of it.
pub(super) struct State {
    pub(super) room: Room,
    retelling: Retelling,
    /// The host's, and then the guest's.
    tokens: Vec<TokenHash>,
    leases: [Option<Lease>; 2],
}

fn damaged(error: Refusal) -> Refusal {
    tracing::error!(%error, "a room's stored events can't be replayed");
    Refusal::Unavailable
}

impl State {
    pub(super) fn replay(rows: Vec<Row>) -> Result<Self, Refusal> {
        let mut rows = rows.into_iter();
        let Row { entry, token } = rows.next().ok_or(Refusal::NoRoom)?;
        let (room, mut retelling) =
            (vec![entry].try_into().map_err(damaged)?, Retelling::default());
        retelling.follow(&room);
        let mut state = Self { room, retelling, tokens: Vec::from_iter(token), leases: [None; 2] };
        rows.try_for_each(|row| state.record(row))?;
        Ok(state)
    }

    pub(super) fn record(&mut self, row: Row) -> Result<(), Refusal> {
        self.room.record(row.entry).map_err(damaged)?;
        self.retelling.follow(&self.room);
        self.tokens.extend(row.token);
        Ok(())
    }

    /// The log as a client that speaks `protocol` is told it.
    pub(super) fn log(&self, protocol: Protocol) -> &[Entry] {
        if protocol == Protocol::FIRST { self.retelling.log() } else { self.room.log() }
    }

    /// The time that goes with that log.
    pub(super) fn time(&self, protocol: Protocol, now: Millis) -> Millis {
        if protocol == Protocol::FIRST { self.retelling.time(now) } else { now }
    }

    /// Whether the last event left the retold log no longer than it was.
    pub(super) fn has_uncounted_news(&self) -> bool {
        let last = self.room.log().last().map(|entry| &entry.event);
        matches!(last, Some(Event::Resumed | Event::Acted { action: Action::CallOff, .. }))
    }

    /// An attempt by such a client, as it stands to the room's own log.
    pub(super) fn translate(
        &self,
        protocol: Protocol,
        attempt: Attempt,
    ) -> Result<Attempt, Refusal> {
        if protocol != Protocol::FIRST {
            return Ok(attempt);
        }
        self.retelling.translate(&self.room, attempt)
    }

    /// What time alone has brought about, and must be in the log before anything else.
    pub(super) fn overdue(&self, outages: &[Outage], now: Millis) -> Option<Entry> {
        let resumed =
            outages.iter().find_map(|outage| self.room.resume(outage.since, outage.until));
        resumed.or_else(|| self.room.flag(now))
    }

    /// The soonest that a running clock can run out, whatever is played.
    pub(super) fn earliest_flag(&self, now: Millis) -> Option<Millis> {
        self.room.deadline().and(self.shortest_time(now)).map(|left| now + left)
    }

    /// The soonest that a clock can run out which `entry` starts.
    pub(super) fn earliest_flag_after(&self, entry: &Entry) -> Option<Millis> {
        let is_move = matches!(entry.event, Event::Acted { action: Action::Move(_), .. });
        let starts_it = is_move && self.room.game().moves().len() + 1 == FREE_PLIES;
        self.shortest_time(entry.at).filter(|_| starts_it).map(|left| entry.at + left)
    }

    fn shortest_time(&self, now: Millis) -> Option<Millis> {
        let clock = self.room.clock(now)?;
        clock.left(Side::Blue).min(clock.left(Side::Red)).as_millis().try_into().ok()
    }

    pub(super) fn length(&self) -> usize {
        self.room.log().len()
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.tokens.len() < Seat::BOTH.len()
    }

    pub(super) fn seat_of(&self, token: Option<&TokenHash>) -> Option<Seat> {
        Seat::BOTH.into_iter().zip(&self.tokens).find(|(_, held)| Some(*held) == token).map(|s| s.0)
    }

    /// Keeps `lease` if it is the latest word on its seat, and tells whether it was.
    pub(super) fn note(&mut self, lease: Lease) -> bool {
        let held = &mut self.leases[lease.seat.index()];
        let is_later = held.is_none_or(|held| lease.since > held.since);
        if is_later {
            *held = Some(lease);
        }
        is_later
    }

    pub(super) fn lease(&self, seat: Seat) -> Option<Lease> {
        self.leases[seat.index()]
    }

    pub(super) fn present(&self, now: Millis) -> Presence {
        Presence::of(|seat| self.lease(seat).is_some_and(|lease| lease.until > now))
    }

    /// When something next changes by itself: a clock runs out, or a lease does.
    pub(super) fn next_change(&self, now: Millis) -> Option<Millis> {
        let leases = self.leases.iter().flatten().map(|lease| lease.until);
        leases.filter(|&until| until > now).chain(self.room.deadline()).min()
    }
}
