//! The rooms in use, as copies in memory of what the database holds.

mod alarms;
mod cache;
mod change;
mod house;
mod live;
mod lobby;
mod poll;
mod pulse;
mod state;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use coganh_core::room::{Code, Entry, Event, Millis, Opening, Refusal};
use tokio::sync::{Mutex, watch};

use crate::club::Tournaments;
use crate::metrics::Metrics;
use crate::store::{Row, Store, TokenHash};
pub(crate) use cache::Cache;
pub(crate) use live::Live;
pub(crate) use poll::Poll;
use pulse::Pulse;

/// A room or a tournament is gone once nothing has happened in it for this long: 30 days.
pub(crate) const LONGEST_IDLE: Millis = 30 * 24 * 60 * 60 * 1_000;

/// A game's clock starts after so many plies.
const FREE_PLIES: usize = 2;

/// How often to try again after losing a race with another request.
pub(crate) const MOST_TRIES: usize = 8;

pub(crate) fn now() -> Millis {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    since_1970.as_millis().try_into().unwrap_or(Millis::MAX)
}

pub(crate) struct Hub {
    pub(crate) store: Store,
    pulse: Arc<Pulse>,
    rooms: Cache<Live>,
    pub(crate) tournaments: Tournaments,
    /// Held while someone is found a game.
    seeking: Mutex<()>,
    closing: watch::Receiver<bool>,
    metrics: Arc<Metrics>,
}

impl Hub {
    pub(crate) fn new(store: Store, closing: watch::Receiver<bool>, metrics: Arc<Metrics>) -> Self {
        let (pulse, seeking) = (Arc::new(Pulse::new()), Mutex::new(()));
        Self {
            store,
            pulse,
            rooms: Cache::new(),
            tournaments: Cache::new(),
            seeking,
            closing,
            metrics,
        }
    }

    /// Completes when the server is told to stop.
    pub(crate) async fn closing(&self) {
        self.closing.clone().wait_for(|&closing| closing).await.ok();
    }

    /// Opens a room for `host`, unless a copy of the same request already has.
    pub(crate) async fn open(&self, host: &TokenHash, opening: Opening) -> Result<Code, Refusal> {
        let entry = Entry::new(now(), Event::Opened(opening));
        let row = Row { entry, token: Some(host.clone()) };
        for _ in 0..MOST_TRIES {
            self.store.append(Code::random(), 0, row.clone()).await?;
            if let Some(code) = self.store.room_opened_by(host).await? {
                return Ok(code);
            }
        }
        Err(Refusal::Unavailable)
    }

    pub(crate) async fn find(&self, code: Code) -> Result<Arc<Live>, Refusal> {
        let live = match self.rooms.get(code) {
            Some(live) => live,
            None => Box::pin(self.load(code)).await?,
        };
        let has_expired = live.state.borrow().room.last_active() < now() - LONGEST_IDLE;
        if has_expired { Err(Refusal::NoRoom) } else { Ok(live) }
    }

    async fn load(&self, code: Code) -> Result<Arc<Live>, Refusal> {
        let live = Live::load(code, self.store.clone(), self.pulse.clone()).await?;
        let live = self.rooms.insert(code, live);
        self.metrics.rooms.set(self.rooms.len() as i64);
        // A notice that came while it was loading found nobody.
        if self.store.sharing.is_some() {
            live.refresh().await?;
        }
        Ok(live)
    }
}
