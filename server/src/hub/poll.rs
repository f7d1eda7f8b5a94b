//! The long poll, which also tells who is connected.

use std::sync::Arc;
use std::time::Duration;

use coganh_core::room::{LONGEST_WAIT, Millis, Presence, Protocol, Refusal, Seat};
use serde::Deserialize;
use tokio::time::{Instant, sleep_until};

use super::state::State;
use super::{Hub, Live, now};
use crate::metrics::Counted;
use crate::store::TokenHash;

/// A lease is renewed when it might not outlast a poll and the start of the next.
const SHORTEST_LEASE: Millis = LONGEST_WAIT.as_millis() as Millis + 3_000;
const LEASE: Millis = 2 * SHORTEST_LEASE;
/// What is left to a player who hangs up: enough to reload a page.
const LAST_LEASE: Millis = 3_000;
/// For a client whose `after` does not show whether it has had the news.
const WAIT_IN_DOUBT: Duration = Duration::from_secs(3);

/// What a client knows, and how long it will wait to learn more.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Poll {
    pub(crate) after: usize,
    /// In seconds.
    pub(crate) wait: u64,
    present: Option<Presence>,
    #[serde(skip)]
    pub(crate) protocol: Protocol,
}

impl Poll {
    fn patience(&self, state: &State) -> Duration {
        let is_in_doubt = self.protocol == Protocol::FIRST && state.has_uncounted_news();
        let longest = if is_in_doubt { WAIT_IN_DOUBT } else { LONGEST_WAIT };
        Duration::from_secs(self.wait).min(longest)
    }
}

/// A player in a poll. If this is dropped with the seat still in it, they hung up.
struct Stay<'a> {
    live: &'a Live,
    seat: Option<Seat>,
}

impl Stay<'_> {
    fn renew(&self) {
        let Some(seat) = self.seat else { return };
        let lease = self.live.state.borrow().lease(seat);
        if lease.is_none_or(|lease| lease.until < now() + SHORTEST_LEASE) {
            self.live.lease(seat, LEASE);
        }
    }
}

impl Drop for Stay<'_> {
    fn drop(&mut self) {
        if let Some(seat) = self.seat {
            self.live.lease(seat, LAST_LEASE);
        }
    }
}

impl Hub {
    /// Returns when `live` has something that the client does not know, or the wait is over.
    pub(crate) async fn wait(
        &self,
        live: &Arc<Live>,
        token: Option<&TokenHash>,
        poll: &Poll,
    ) -> Result<(), Refusal> {
        let may_lag = {
            let state = live.state.borrow();
            let may_have_joined = token.is_some() && state.seat_of(token).is_none();
            poll.after > state.log(poll.protocol).len()
                || (may_have_joined && state.has_free_seat())
        };
        // Database calls are boxed, as they would triple the size of every poll that waits.
        if may_lag || poll.wait == 0 {
            Box::pin(live.refresh()).await?;
        }
        if poll.wait > 0 {
            let mut stay = Stay { live, seat: live.seat_of(token) };
            let waited = self.await_news(live, &stay, poll).await;
            stay.seat = None;
            waited?;
        }
        live.call_time().await
    }

    async fn await_news(
        &self,
        live: &Arc<Live>,
        stay: &Stay<'_>,
        poll: &Poll,
    ) -> Result<(), Refusal> {
        let _counted = Counted::new(&self.metrics.waiting);
        live.call_time().await?;
        let end = Instant::now() + poll.patience(&live.state.borrow());
        // An event is news even if it makes the retold log no longer.
        let events = live.state.borrow().length();
        let mut changes = live.state.subscribe();
        while Instant::now() < end {
            let alarm = {
                changes.mark_unchanged();
                stay.renew();
                let (state, now) = (changes.borrow(), now());
                let has_come_or_gone =
                    poll.present.is_some_and(|known| known != state.present(now));
                let has_grown =
                    state.log(poll.protocol).len() != poll.after || state.length() != events;
                if has_grown || has_come_or_gone {
                    return Ok(());
                }
                let after = |at: Millis| Duration::from_millis((at - now).try_into().unwrap_or(0));
                state.next_change(now).map_or(end, |at| end.min(Instant::now() + after(at)))
            };
            tokio::select! {
                _ = changes.changed() => {}
                () = sleep_until(alarm) => {}
                () = self.closing() => return Ok(()),
            }
            live.call_time().await?;
        }
        // Never say "no news" on the strength of notifications alone.
        Box::pin(live.refresh()).await
    }
}
