//! One tournament. Each event is judged, stored, and only then recorded.

use std::sync::Arc;
use std::time::Duration;

use coganh_core::room::{Code, Millis, Refusal};
use coganh_tournament::{Tournament, Verdict};
use tokio::sync::{Mutex, watch};
use tokio::time::sleep;

use crate::hub::now;
use crate::store::{Line, Store};

/// A whole hall may enter at once, through several servers.
const MOST_TRIES: usize = 64;

pub(crate) struct Live {
    pub(crate) code: Code,
    store: Store,
    state: watch::Sender<Tournament>,
    /// Held while the log grows, by a write or by a read.
    pen: Mutex<()>,
}

fn damaged() -> Refusal {
    tracing::error!("a tournament's stored events can't be replayed");
    Refusal::Unavailable
}

fn replay(lines: Vec<Line>) -> Result<Tournament, Refusal> {
    let mut lines = lines.into_iter();
    let (at, event) = lines.next().ok_or(Refusal::NoTournament)?;
    let mut tournament = Tournament::open(event, at).ok_or_else(damaged)?;
    lines.try_for_each(|(at, event)| tournament.record(event, at)).ok_or_else(damaged)?;
    Ok(tournament)
}

impl Live {
    pub(super) async fn load(code: Code, store: Store) -> Result<Arc<Self>, Refusal> {
        let state = watch::Sender::new(replay(store.lines(code, 0).await?)?);
        Ok(Arc::new(Self { code, store, state, pen: Mutex::new(()) }))
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Tournament) -> T) -> T {
        read(&self.state.borrow())
    }

    /// Catches up with the database.
    pub(crate) async fn refresh(&self) -> Result<(), Refusal> {
        self.reach(usize::MAX).await
    }

    /// The same, unless the tournament has event `number` already.
    pub(crate) async fn reach(&self, number: usize) -> Result<(), Refusal> {
        let _pen = self.pen.lock().await;
        if number < self.read(Tournament::version) { Ok(()) } else { self.catch_up().await }
    }

    async fn catch_up(&self) -> Result<(), Refusal> {
        let (version, changed) = self.read(|it| (it.version(), it.changed()));
        let mut lines = self.store.lines(self.code, version - 1).await?.into_iter();
        if lines.next().is_some_and(|(at, _)| at == changed) {
            return lines.try_for_each(|line| self.record(line));
        }
        // The database has gone back in time, as after a fail-over. Its word counts.
        self.state.send_replace(replay(self.store.lines(self.code, 0).await?)?);
        Ok(())
    }

    fn record(&self, (at, event): Line) -> Result<(), Refusal> {
        let is_sound = self.state.send_if_modified(|state| state.record(event, at).is_some());
        if is_sound { Ok(()) } else { Err(damaged()) }
    }

    /// Stores what `decide` makes of the latest state. It runs as a task of its own, so that a
    /// client who hangs up can't stop it between the database and the copy in memory.
    pub(crate) async fn change(
        self: &Arc<Self>,
        decide: impl Fn(&Tournament, Millis) -> Verdict + Send + Sync + 'static,
    ) -> Result<(), Refusal> {
        let live = self.clone();
        let writing = tokio::spawn(async move {
            live.write(|| std::future::ready(live.read(|it| decide(it, now())))).await
        });
        writing.await.map_err(|_| Refusal::Unavailable)?
    }

    /// Nothing else changes this copy while `decide` runs. If another server's event comes first,
    /// it decides again.
    pub(super) async fn write<F: Future<Output = Verdict>>(
        &self,
        decide: impl Fn() -> F,
    ) -> Result<(), Refusal> {
        let _pen = self.pen.lock().await;
        for _ in 0..MOST_TRIES {
            self.catch_up().await?;
            let Some(event) = decide().await? else { return Ok(()) };
            let (number, changed) = self.read(|it| (it.version(), it.changed()));
            let line = (now().max(changed), event);
            if self.store.append_line(self.code, number, &line).await? {
                return self.record(line);
            }
        }
        Err(Refusal::Unavailable)
    }

    /// Returns when `concern` has changed from what it was at version `after`, or after `wait`.
    pub(crate) async fn wait<T: PartialEq>(
        &self,
        after: usize,
        wait: Duration,
        concern: impl Fn(&Tournament) -> T,
    ) -> Result<(), Refusal> {
        if after > self.read(Tournament::version) {
            Box::pin(self.refresh()).await?;
        }
        let mut changes = self.state.subscribe();
        let Some(known) = self.read(|it| (it.version() == after).then(|| concern(it))) else {
            return Ok(());
        };
        let has_news = async { changes.wait_for(|it| concern(it) != known).await.map(drop) };
        tokio::select! {
            _ = has_news => Ok(()),
            // Never say "no news" on the strength of notifications alone.
            () = sleep(wait) => Box::pin(self.refresh()).await,
        }
    }
}
