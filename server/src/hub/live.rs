//! One room. Its copy in memory may lag behind the database, but never runs ahead of it.

use std::sync::Arc;

use coganh_core::room::{Code, Millis, Protocol, Refusal, Room, Seat, Update};
use tokio::sync::{Mutex, watch};

use super::now;
use super::pulse::Pulse;
use super::state::State;
use crate::store::{Lease, Row, Store, TokenHash};

pub(crate) struct Live {
    pub(crate) code: Code,
    pub(super) store: Store,
    pub(super) pulse: Arc<Pulse>,
    pub(super) state: watch::Sender<State>,
    /// Held while the log grows, by a write or by a read.
    pub(super) pen: Mutex<()>,
}

impl Live {
    pub(super) async fn load(
        code: Code,
        store: Store,
        pulse: Arc<Pulse>,
    ) -> Result<Arc<Self>, Refusal> {
        let state = watch::Sender::new(State::replay(store.read(code, 0).await?)?);
        Ok(Arc::new(Self { code, store, pulse, state, pen: Mutex::new(()) }))
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Room) -> T) -> T {
        read(&self.state.borrow().room)
    }

    pub(crate) fn seat_of(&self, token: Option<&TokenHash>) -> Option<Seat> {
        self.state.borrow().seat_of(token)
    }

    pub(crate) fn update(
        &self,
        token: Option<&TokenHash>,
        protocol: Protocol,
        after: usize,
    ) -> Result<Update, Refusal> {
        let (state, now) = (self.state.borrow(), now());
        let (log, time) = (state.log(protocol), state.time(protocol, now));
        let mut update = Update::of_log(self.code, log, protocol, after, time)?;
        (update.seat, update.present) = (state.seat_of(token), state.present(now));
        Ok(update)
    }

    /// Catches up with the database, unless the room has event `number` already.
    pub(crate) async fn reach(&self, number: usize) -> Result<(), Refusal> {
        let _pen = self.pen.lock().await;
        let has_it = number < self.state.borrow().length();
        if has_it { Ok(()) } else { self.catch_up().await }
    }

    /// Catches up with the database, on events and on who is connected.
    pub(super) async fn refresh(&self) -> Result<(), Refusal> {
        self.reach(usize::MAX).await?;
        if let Some(sharing) = &self.store.sharing {
            sharing.leases(self.code).await?.into_iter().for_each(|lease| self.note(lease));
        }
        Ok(())
    }

    pub(super) async fn catch_up(&self) -> Result<(), Refusal> {
        let last = self.state.borrow().length() - 1;
        let mut rows = self.store.read(self.code, last).await?.into_iter();
        if rows.next().is_some_and(|row| row.entry == self.state.borrow().room.log()[last]) {
            return self.record(rows);
        }
        // The database has gone back in time, as after a fail-over. Its word counts.
        self.state.send_replace(State::replay(self.store.read(self.code, 0).await?)?);
        Ok(())
    }

    pub(super) fn record(&self, rows: impl IntoIterator<Item = Row>) -> Result<(), Refusal> {
        let mut result = Ok(());
        self.state.send_if_modified(|state| {
            let before = state.length();
            result = rows.into_iter().try_for_each(|row| state.record(row));
            state.length() > before
        });
        result
    }

    pub(super) fn note(&self, lease: Lease) {
        self.state.send_if_modified(|state| state.note(lease));
    }

    /// Has `seat` count as connected for `duration` from now, on every server.
    pub(super) fn lease(&self, seat: Seat, duration: Millis) {
        let (held, now) = (self.state.borrow().lease(seat), now());
        let since = held.map_or(now, |held| now.max(held.since + 1));
        let lease = Lease { code: self.code, seat, since, until: now + duration };
        self.note(lease);
        if let Some(sharing) = &self.store.sharing {
            sharing.publish(lease);
        }
    }
}
