//! How a room's log grows: each event is judged, stored, and only then recorded.

use std::sync::Arc;

use coganh_core::room::{Attempt, Entry, Millis, Name, Protocol, Refusal};

use super::pulse::LONGEST_STALL;
use super::state::State;
use super::{Live, MOST_TRIES, now};
use crate::store::{Alarm, Row, TokenHash};

/// What to store, if anything.
type Verdict = Result<Option<Row>, Refusal>;

impl Live {
    /// Gives the guest's seat to `token`, unless that has a seat already.
    pub(crate) async fn join(
        self: &Arc<Self>,
        token: TokenHash,
        name: Name,
    ) -> Result<(), Refusal> {
        self.change(move |state, now| match state.seat_of(Some(&token)) {
            Some(_) => Ok(None),
            None => {
                let entry = state.room.admit(name.clone(), now)?;
                Ok(Some(Row { entry, token: Some(token.clone()) }))
            }
        })
        .await
    }

    pub(crate) async fn act(
        self: &Arc<Self>,
        token: TokenHash,
        protocol: Protocol,
        attempt: Attempt,
    ) -> Result<(), Refusal> {
        self.change(move |state, now| {
            let seat = state.seat_of(Some(&token)).ok_or(Refusal::NotSeated)?;
            Ok(state.room.judge(seat, state.translate(protocol, attempt)?, now)?.map(Row::from))
        })
        .await
    }

    /// Gives back the time of an outage, and ends the game if a clock has run out. Whoever looks
    /// at a room does this, so no server has to own its timer.
    pub(super) async fn call_time(self: &Arc<Self>) -> Result<(), Refusal> {
        let is_due = self.overdue(now()).await?.is_some();
        if is_due { self.change(|_, _| Ok(None)).await } else { Ok(()) }
    }

    async fn overdue(&self, now: Millis) -> Result<Option<Entry>, Refusal> {
        let Some(deadline) = self.state.borrow().room.deadline() else { return Ok(None) };
        // No flag falls before the database has confirmed that a server ran until then.
        let known_at = if deadline <= now { now } else { now - LONGEST_STALL };
        // Boxed, as it would add to the size of every poll that waits.
        let outages = Box::pin(self.pulse.outages(known_at)).await?;
        Ok(self.state.borrow().overdue(&outages, now))
    }

    /// Runs as a task of its own, so that a client who hangs up can't stop it between the
    /// database and the copy in memory.
    async fn change(
        self: &Arc<Self>,
        decide: impl Fn(&State, Millis) -> Verdict + Send + Sync + 'static,
    ) -> Result<(), Refusal> {
        let live = self.clone();
        tokio::spawn(async move { live.write(decide).await })
            .await
            .map_err(|_| Refusal::Unavailable)?
    }

    async fn write(&self, decide: impl Fn(&State, Millis) -> Verdict) -> Result<(), Refusal> {
        let _pen = self.pen.lock().await;
        for tries in 0..MOST_TRIES {
            let now = now();
            let (is_decided, verdict) = match self.overdue(now).await? {
                Some(entry) => (false, Ok(Some(entry.into()))),
                None => (true, decide(&self.state.borrow(), now)),
            };
            match verdict {
                Ok(None) => return Ok(()),
                Ok(Some(row)) if self.append(&row).await? => {
                    self.record([row])?;
                    if is_decided {
                        return Ok(());
                    }
                }
                Err(refusal) if tries > 0 => return Err(refusal),
                // Another server was first, or the refusal rests on a copy that lags.
                Ok(Some(_)) | Err(_) => self.catch_up().await?,
            }
        }
        Err(Refusal::Unavailable)
    }

    /// Stores `row` as the next event, and tells whether no other server was first.
    async fn append(&self, row: &Row) -> Result<bool, Refusal> {
        let (number, flag) = {
            let state = self.state.borrow();
            (state.length(), state.earliest_flag_after(&row.entry))
        };
        // The alarm goes first, so that no crash leaves a clock running without one.
        if let Some(at) = flag {
            self.store.set_alarm(Alarm { code: self.code, at }).await?;
        }
        self.store.append(self.code, number, row.clone()).await
    }
}
