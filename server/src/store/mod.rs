//! The database: SQLite for one server, PostgreSQL for several.

mod alarms;
mod backup;
mod body;
mod connect;
mod error;
mod health;
mod integrity;
mod lobby;
mod location;
mod outages;
mod reach;
mod sharing;
mod token_hash;
mod tournaments;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use coganh_core::room::{Code, Entry, Millis, Refusal};
use sqlx::{PgPool, SqlitePool};
use tokio::time::timeout;

use crate::metrics::Metrics;
pub(crate) use alarms::Alarm;
pub use backup::{Backup, BackupError, Restored, backup, restore};
pub use error::OpenError;
use health::Health;
pub(crate) use outages::Outage;
use sharing::Sharing;
pub(crate) use sharing::{Lease, Notice};
pub(crate) use token_hash::TokenHash;
pub(crate) use tournaments::Line;
use writer::Writer;

/// How long the database has to answer.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Compiles a query for both kinds of database.
macro_rules! on_either {
    ($pool:expr, |$name:ident| $body:expr) => {
        match $pool {
            Pool::Sqlite($name) => $body,
            Pool::Postgres($name) => $body,
        }
    };
}
use on_either;

/// An entry as it is stored.
#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) entry: Entry,
    /// Of the player whom the entry seats.
    pub(crate) token: Option<TokenHash>,
}

impl From<Entry> for Row {
    fn from(entry: Entry) -> Self {
        Self { entry, token: None }
    }
}

/// The cause goes to the log. A client learns only that it should try again.
async fn ask<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T, Refusal> {
    let answer = timeout(PATIENCE, query).await.unwrap_or(Err(sqlx::Error::PoolTimedOut));
    answer.map_err(|error| {
        tracing::warn!(%error, "the database failed");
        Refusal::Unavailable
    })
}

fn undecodable(error: impl std::error::Error + Send + Sync + 'static) -> sqlx::Error {
    sqlx::Error::Decode(error.into())
}

#[derive(Clone)]
pub(crate) struct Store {
    reading: Pool,
    writing: Pool,
    writer: Writer,
    health: Arc<Health>,
    /// Only with PostgreSQL.
    pub(crate) sharing: Option<Sharing>,
}

impl Store {
    pub(crate) async fn open(url: &str, metrics: Arc<Metrics>) -> Result<Self, OpenError> {
        let (reading, writing) = connect::pools(url).await.map_err(OpenError)?;
        let sharing = match &reading {
            Pool::Postgres(pool) => Some(Sharing::start(pool.clone())),
            Pool::Sqlite(_) => None,
        };
        let health = Arc::new(Health::new(writing.clone()));
        let writer = Writer::start(writing.clone(), health.clone(), metrics);
        Ok(Self { reading, writing, writer, health, sharing })
    }

    pub(crate) async fn close(&self) {
        for pool in [&self.reading, &self.writing] {
            on_either!(pool, |pool| timeout(PATIENCE, pool.close()).await.ok());
        }
    }

    /// Whether an event could be stored.
    pub(crate) async fn check(&self) -> Result<(), Refusal> {
        if self.health.check().await { Ok(()) } else { Err(Refusal::Unavailable) }
    }

    /// Stores `row` for good as event `number`, and tells whether that place was the next free one.
    pub(crate) async fn append(
        &self,
        code: Code,
        number: usize,
        row: Row,
    ) -> Result<bool, Refusal> {
        self.writer.append(code, number, row).await
    }

    /// A room's events, from number `first` on.
    pub(crate) async fn read(&self, code: Code, first: usize) -> Result<Vec<Row>, Refusal> {
        const SQL: &str = "SELECT at, body, token_hash FROM events
                           WHERE code = $1 AND number >= $2 ORDER BY number";
        self.log_of(SQL, code, first, |(at, body, hash)| {
            Ok(Row {
                entry: body::read(at, &body).map_err(undecodable)?,
                token: hash.map(TokenHash),
            })
        })
        .await
    }

    async fn log_of<T>(
        &self,
        sql: &'static str,
        code: Code,
        first: usize,
        decode: fn((Millis, String, Option<String>)) -> sqlx::Result<T>,
    ) -> Result<Vec<T>, Refusal> {
        ask(async {
            let rows = on_either!(&self.reading, |pool| {
                sqlx::query_as(sql)
                    .bind(code.to_string())
                    .bind(first as i64)
                    .fetch_all(pool)
                    .await
                    .inspect_err(|error| self.health.note_error(error))?
            });
            rows.into_iter().map(decode).collect()
        })
        .await
    }

    pub(crate) async fn room_opened_by(&self, host: &TokenHash) -> Result<Option<Code>, Refusal> {
        self.code_of("SELECT code FROM events WHERE token_hash = $1 AND number = 0", host).await
    }

    async fn code_of(&self, sql: &'static str, token: &TokenHash) -> Result<Option<Code>, Refusal> {
        ask(async {
            let code: Option<String> = on_either!(&self.reading, |pool| {
                sqlx::query_scalar(sql).bind(token.as_str()).fetch_optional(pool).await?
            });
            code.map(|code| code.parse().map_err(undecodable)).transpose()
        })
        .await
    }

    /// Deletes the rooms where nothing has happened since `cutoff`, a few at a time so that moves
    /// are not held up. Returns how many events went.
    pub(crate) async fn delete_idle(&self, cutoff: Millis) -> Result<u64, Refusal> {
        const SQL: &str = "DELETE FROM events WHERE code IN (
            SELECT code FROM events AS opened WHERE number = 0 AND at < $1
            AND NOT EXISTS (SELECT 1 FROM events WHERE code = opened.code AND at >= $1)
            LIMIT 20)";
        let mut total = 0;
        loop {
            let deleted = on_either!(&self.writing, |pool| {
                ask(sqlx::query(SQL).bind(cutoff).execute(pool)).await?.rows_affected()
            });
            if deleted == 0 {
                return Ok(total);
            }
            total += deleted;
        }
    }
}
