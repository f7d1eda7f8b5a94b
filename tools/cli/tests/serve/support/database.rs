use std::env;
use std::process::Command;

use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;
use tokio::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::Process;

/// The URL of a PostgreSQL server, without a database's name.
const POSTGRES: &str = "COGANH_TEST_POSTGRES";
/// A shell command that crashes that server and starts it again.
const RESTART: &str = "COGANH_TEST_POSTGRES_RESTART";

/// The folder with that server's socket and certificates.
const FOLDER: &str = "COGANH_TEST_POSTGRES_FOLDER";

/// A test that restarts PostgreSQL must have it to itself.
static CLUSTER: RwLock<()> = RwLock::const_new(());

/// Where the PostgreSQL server of the tests is. `tools/xtask/src/postgres.rs` sets it up.
pub(crate) struct Cluster {
    pub(crate) folder: String,
    pub(crate) port: u16,
}

impl Cluster {
    pub(crate) fn get() -> Self {
        let port = env::var(POSTGRES).unwrap().rsplit_once(':').unwrap().1.parse().unwrap();
        Self { folder: env::var(FOLDER).unwrap(), port }
    }
}

/// An empty database for one test.
pub(crate) struct Database {
    pub(crate) url: String,
    _folder: TempDir,
    _shared: Option<RwLockReadGuard<'static, ()>>,
    sole: Option<RwLockWriteGuard<'static, ()>>,
}

impl Database {
    pub(crate) async fn new() -> Self {
        Self::encoded("UTF8").await
    }

    pub(crate) async fn encoded(encoding: &str) -> Self {
        let shared = Some(CLUSTER.read().await);
        Self { _shared: shared, ..Self::create(encoding).await }
    }

    /// One that may be [restarted](Self::restart).
    pub(crate) async fn exclusive() -> Self {
        let sole = Some(CLUSTER.write().await);
        Self { sole, ..Self::create("UTF8").await }
    }

    /// A SQLite file, whichever database the other tests use.
    pub(crate) fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite:{}", folder.path().join("rooms.db").display());
        Self { url, _folder: folder, _shared: None, sole: None }
    }

    async fn create(encoding: &str) -> Self {
        let Ok(cluster) = env::var(POSTGRES) else { return Self::sqlite() };
        let name = format!("test_{:x}", rand::random::<u64>());
        let sql = format!("CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'");
        execute(&format!("{cluster}/postgres"), &sql).await;
        Self { url: format!("{cluster}/{name}"), ..Self::sqlite() }
    }

    /// Of a PostgreSQL database.
    pub(crate) fn name(&self) -> &str {
        self.url.rsplit_once('/').unwrap().1
    }

    /// Of a SQLite database.
    pub(crate) fn file(&self) -> &str {
        self.url.strip_prefix("sqlite:").unwrap()
    }

    pub(crate) fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    pub(crate) fn serve(&self) -> Process {
        Process::start(&self.url, &[])
    }

    pub(crate) fn restart(&self) {
        assert!(self.sole.is_some());
        let command = env::var(RESTART).unwrap();
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    /// Ends every connection to a PostgreSQL database.
    pub(crate) async fn cut_off(&self) {
        const SQL: &str = "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
                           WHERE datname = current_database() AND pid <> pg_backend_pid()";
        self.execute(SQL).await;
    }

    pub(crate) async fn execute(&self, sql: &str) {
        execute(&self.url, sql).await;
    }

    /// The first column of a query's rows.
    pub(crate) async fn texts(&self, sql: &str) -> Vec<String> {
        let sql = AssertSqlSafe(sql);
        let rows = if self.is_postgres() {
            sqlx::query_scalar(sql)
                .fetch_all(&mut PgConnection::connect(&self.url).await.unwrap())
                .await
        } else {
            sqlx::query_scalar(sql)
                .fetch_all(&mut SqliteConnection::connect(&self.url).await.unwrap())
                .await
        };
        rows.unwrap()
    }

    /// Lets time pass for the rooms stored so far. They are charged for it, though no server may
    /// be running.
    pub(crate) async fn age(&self, seconds: i64) {
        let ms = seconds * 1_000;
        self.execute(&format!(
            "UPDATE events SET at = at - {ms}; UPDATE alarms SET at = at - {ms};
             UPDATE tournament_events SET at = at - {ms};
             UPDATE outages SET since = since - {ms}, until = until - {ms}"
        ))
        .await;
    }

    /// Lets time pass in which no server runs.
    pub(crate) async fn lie_idle(&self, seconds: i64) {
        self.age(seconds).await;
        self.execute(&format!("UPDATE pulse SET at = at - {}", seconds * 1_000)).await;
    }
}

async fn execute(url: &str, sql: &str) {
    let sql = sqlx::raw_sql(AssertSqlSafe(sql));
    if url.starts_with("postgres") {
        sql.execute(&mut PgConnection::connect(url).await.unwrap()).await.unwrap();
    } else {
        sql.execute(&mut SqliteConnection::connect(url).await.unwrap()).await.unwrap();
    }
}
