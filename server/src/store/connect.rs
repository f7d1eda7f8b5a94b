//! Opens a database, and brings its tables up to date.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::postgres::PgPoolOptions;
use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions};
use sqlx::{Connection, PgConnection, SqlSafeStr, SqliteConnection};

use super::Pool;
use super::error::Cause;
use super::location::{Location, Mode, PostgresServer, SqliteFile};
use super::reach::{follow_primary, is_writable, reach};

/// A released migration never changes: a database remembers its checksum.
const EVENTS: (i64, &str, &str) = (1, "events", include_str!("../../migrations/1_events.sql"));
const SHARING: (i64, &str, &str) =
    (2, "sharing", include_str!("../../migrations/2_sharing.postgres.sql"));
const CLOCKS: (i64, &str, &str) = (3, "clocks", include_str!("../../migrations/3_clocks.sql"));
const TOURNAMENTS: (i64, &str, &str) =
    (4, "tournaments", include_str!("../../migrations/4_tournaments.sql"));
const TOURNAMENT_NOTICES: (i64, &str, &str) =
    (5, "tournament notices", include_str!("../../migrations/5_tournaments.postgres.sql"));

/// A backup covers the tables up to this one.
pub(super) const LATEST_MIGRATION: i64 = TOURNAMENT_NOTICES.0;

/// The advisory lock that every server's connections share, and a restore takes for itself.
pub(super) const SERVING: i64 = i64::from_be_bytes(*b"\0\0coganh");

const READERS: u32 = 6;

fn migrator(migrations: &[(i64, &'static str, &'static str)]) -> Migrator {
    let migration = |&(version, name, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(migrations.iter().map(migration).collect())
}

pub(super) async fn upgrade_sqlite(connection: &mut SqliteConnection) -> Result<(), Cause> {
    Ok(migrator(&[EVENTS, CLOCKS, TOURNAMENTS]).run_direct(None, connection, false).await?)
}

pub(super) async fn upgrade_postgres(connection: &mut PgConnection) -> Result<(), Cause> {
    let encoding: String =
        sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut *connection).await?;
    if encoding != "UTF8" {
        return Err(Cause::Encoding(encoding));
    }
    Ok(migrator(&[EVENTS, SHARING, CLOCKS, TOURNAMENTS, TOURNAMENT_NOTICES])
        .run_direct(None, connection, false)
        .await?)
}

/// A pool for reading, and one with a single connection for writing, which reads can't hold up.
pub(super) async fn pools(url: &str) -> Result<(Pool, Pool), Cause> {
    match url.parse()? {
        Location::Sqlite(file) => sqlite(&file).await,
        Location::Postgres(server) => postgres(server).await,
    }
}

async fn sqlite(file: &SqliteFile) -> Result<(Pool, Pool), Cause> {
    if file.mode == Mode::Read {
        return Err(Cause::ReadOnly);
    }
    let options = file.options()?.journal_mode(SqliteJournalMode::Wal);
    let pool = |size| {
        let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        pool.idle_timeout(None).max_lifetime(None).connect_lazy_with(options.clone())
    };
    let writing = pool(1);
    upgrade_sqlite(&mut *writing.acquire().await?).await?;
    // A reader that made a deleted file anew would hide the loss.
    let reading = pool(READERS);
    reading.set_connect_options(options.create_if_missing(false));
    Ok((Pool::Sqlite(reading), Pool::Sqlite(writing)))
}

async fn postgres(server: PostgresServer) -> Result<(Pool, Pool), Cause> {
    // A pool would retry, and then report a time-out in place of the cause.
    let (mut first, options) = reach(&server).await?;
    upgrade_postgres(&mut first).await?;
    first.close().await?;
    let pool = |size| {
        let pool = PgPoolOptions::new().max_connections(size).test_before_acquire(false);
        pool.after_connect(|connection, _| Box::pin(announce(connection)))
            .before_acquire(|connection, _| Box::pin(is_writable(connection)))
            .connect_lazy_with(options.clone())
    };
    let (reading, writing) = (pool(READERS), pool(1));
    if server.hosts.len() > 1 {
        tokio::spawn(follow_primary(server, reading.clone(), writing.clone()));
    }
    Ok((Pool::Postgres(reading), Pool::Postgres(writing)))
}

/// Waits for a restore to end, and keeps the next from starting.
async fn announce(connection: &mut PgConnection) -> sqlx::Result<()> {
    let query = sqlx::query("SELECT pg_advisory_lock_shared($1)").bind(SERVING);
    query.execute(connection).await.map(drop)
}
