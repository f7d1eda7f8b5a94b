//! What a server does between requests.

use std::convert::Infallible;
use std::future::pending;
use std::time::Duration;

use coganh_core::room::{Millis, Refusal};
use tokio::time::sleep;

use super::{Hub, LONGEST_IDLE, now};
use crate::store::Notice;

/// Longer than a lease, so that no room is forgotten while a player counts as connected.
const BETWEEN_SWEEPS: Duration = Duration::from_mins(1);
const BETWEEN_EXPIRIES: Duration = Duration::from_hours(1);
/// An expired room is deleted this much later, when no server can still be writing to it.
const MARGIN: Millis = 60 * 60 * 1_000;

impl Hub {
    pub(crate) async fn keep_house(&self) -> Infallible {
        tokio::select! {
            never = self.pulse.keep(&self.store) => never,
            never = self.answer_alarms() => never,
            never = self.follow_other_servers() => never,
            never = self.collect_results() => never,
            never = self.forget_unused_rooms() => never,
            never = self.delete_expired_rooms() => never,
        }
    }

    async fn follow_other_servers(&self) -> Infallible {
        match &self.store.sharing {
            Some(sharing) => sharing.listen(|notice| self.hear(notice)).await,
            None => pending().await,
        }
    }

    /// A read that fails here is made up for when a poll ends.
    fn hear(&self, notice: Notice) {
        match notice {
            Notice::Event(code, number) => {
                if let Some(live) = self.rooms.peek(code) {
                    tokio::spawn(async move { live.reach(number).await });
                }
            }
            Notice::Tournament(code, number) => {
                if let Some(live) = self.tournaments.peek(code) {
                    tokio::spawn(async move { live.reach(number).await });
                }
            }
            Notice::Lease(lease) => {
                if let Some(live) = self.rooms.peek(lease.code) {
                    live.note(lease);
                }
            }
            Notice::Gap => {
                let (tournaments, rooms) = (self.tournaments.all(), self.rooms.all());
                tokio::spawn(async move {
                    for live in tournaments {
                        live.refresh().await.ok();
                    }
                    for live in rooms {
                        live.refresh().await.ok();
                    }
                });
            }
        }
    }

    async fn forget_unused_rooms(&self) -> Infallible {
        loop {
            sleep(BETWEEN_SWEEPS).await;
            self.tournaments.sweep();
            self.rooms.sweep();
            self.metrics.rooms.set(self.rooms.len() as i64);
        }
    }

    async fn delete_expired_rooms(&self) -> Infallible {
        loop {
            // The store has logged a failure, and the next round makes up for it.
            self.delete_what_has_expired().await.ok();
            sleep(BETWEEN_EXPIRIES).await;
        }
    }

    async fn delete_what_has_expired(&self) -> Result<(), Refusal> {
        let events = self.store.delete_idle(now() - LONGEST_IDLE - MARGIN).await?;
        if events > 0 {
            tracing::info!(events, "deleted expired rooms");
        }
        self.store.delete_idle_tournaments(now() - LONGEST_IDLE - MARGIN).await?;
        self.store.delete_outages(now() - LONGEST_IDLE - MARGIN).await?;
        match &self.store.sharing {
            Some(sharing) => sharing.delete_leases(now() - MARGIN).await,
            None => Ok(()),
        }
    }
}
