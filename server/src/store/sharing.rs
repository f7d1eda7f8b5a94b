//! What the servers on one PostgreSQL database tell each other. Triggers send the notices.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::time::Duration;

use coganh_core::room::{Code, Millis, Refusal, Seat};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::PgPool;
use sqlx::postgres::PgListener;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::{PATIENCE, ask, undecodable};

const LONGEST_QUEUE: usize = 10_000;
const BETWEEN_BATCHES: Duration = Duration::from_millis(100);
const BEFORE_RECONNECTING: Duration = Duration::from_millis(500);

/// A player counts as connected `until` then. Of two leases, the one with the later `since` holds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Lease {
    pub(crate) code: Code,
    pub(crate) seat: Seat,
    pub(crate) since: Millis,
    pub(crate) until: Millis,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Notice {
    /// This room has an event with this number.
    Event(Code, usize),
    /// So has this tournament.
    Tournament(Code, usize),
    Lease(Lease),
    /// This server was not listening for a while.
    #[serde(skip)]
    Gap,
}

#[derive(Clone)]
pub(crate) struct Sharing {
    pool: PgPool,
    outbox: mpsc::Sender<Lease>,
}

impl Sharing {
    pub(super) fn start(pool: PgPool) -> Self {
        let (outbox, queue) = mpsc::channel(LONGEST_QUEUE);
        tokio::spawn(store_leases(pool.clone(), queue));
        Self { pool, outbox }
    }

    /// A lease that is lost is made up for by the next.
    pub(crate) fn publish(&self, lease: Lease) {
        self.outbox.try_send(lease).ok();
    }

    pub(crate) async fn leases(&self, code: Code) -> Result<Vec<Lease>, Refusal> {
        const SQL: &str = "SELECT row_to_json(leases)::text FROM leases WHERE code = $1";
        ask(async {
            let query = sqlx::query_scalar(SQL).bind(code.to_string());
            let rows: Vec<String> = query.fetch_all(&self.pool).await?;
            rows.iter().map(|row| serde_json::from_str(row).map_err(undecodable)).collect()
        })
        .await
    }

    pub(crate) async fn delete_leases(&self, cutoff: Millis) -> Result<(), Refusal> {
        let query = sqlx::query("DELETE FROM leases WHERE until < $1").bind(cutoff);
        ask(query.execute(&self.pool)).await.map(drop)
    }

    /// Passes on every notice, this server's own too, and reconnects for ever.
    pub(crate) async fn listen(&self, hear: impl Fn(Notice) + Sync) -> Infallible {
        loop {
            self.listen_until_cut_off(&hear).await;
            tracing::warn!("cut off from the database's notifications; reconnecting");
            sleep(BEFORE_RECONNECTING).await;
        }
    }

    async fn listen_until_cut_off(&self, hear: &(impl Fn(Notice) + Sync)) -> Option<Infallible> {
        let mut listener = ask(PgListener::connect_with(&self.pool)).await.ok()?;
        listener.eager_reconnect(false);
        ask(listener.listen("coganh")).await.ok()?;
        hear(Notice::Gap);
        loop {
            if let Ok(received) = timeout(PATIENCE, listener.try_recv()).await {
                // During an upgrade, a later version may say things that this one does not know.
                if let Ok(notice) = serde_json::from_str(received.ok()??.payload()) {
                    hear(notice);
                }
            } else {
                // A connection can die without a word.
                ask(sqlx::query("SELECT 1").execute(&mut listener)).await.ok()?;
            }
        }
    }
}

async fn store_leases(pool: PgPool, mut queue: mpsc::Receiver<Lease>) {
    const SQL: &str =
        "INSERT INTO leases SELECT * FROM json_populate_recordset(NULL::leases, $1::json)
        ON CONFLICT (code, seat) DO UPDATE SET since = excluded.since, until = excluded.until
        WHERE excluded.since >= leases.since";
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LONGEST_QUEUE).await > 0 {
        // A statement may touch a row only once, and in the order that other servers do.
        let keyed = batch.drain(..).map(|lease| ((lease.code, lease.seat.index()), lease));
        let latest: Vec<_> = keyed.collect::<BTreeMap<_, _>>().into_values().collect();
        ask(sqlx::query(SQL).bind(json!(latest).to_string()).execute(&pool)).await.ok();
        sleep(BETWEEN_BATCHES).await;
    }
}
