//! The rooms that are listed.

use coganh_core::room::{Code, Millis, Refusal};
use sqlx::{Postgres, Transaction};

use super::{Pool, Store, TokenHash, ask, on_either, undecodable};

/// The advisory lock of whichever server is finding someone a game.
const SEEKING: i64 = i64::from_be_bytes(*b"\0\0\0lobby");

impl Store {
    /// The newest listed rooms that were opened after `since` and where nothing has happened yet.
    pub(crate) async fn listed_rooms(&self, since: Millis) -> Result<Vec<Code>, Refusal> {
        // A name can't pass for the flag, as its quotes are escaped.
        const SQL: &str = r#"SELECT code FROM events AS opened
            WHERE number = 0 AND body LIKE '%"listed":true%' AND at > $1
            AND NOT EXISTS (SELECT 1 FROM events WHERE code = opened.code AND number = 1)
            ORDER BY at DESC LIMIT 500"#;
        ask(async {
            let codes: Vec<String> = on_either!(&self.reading, |pool| {
                sqlx::query_scalar(SQL).bind(since).fetch_all(pool).await?
            });
            codes.iter().map(|code| code.parse().map_err(undecodable)).collect()
        })
        .await
    }

    pub(crate) async fn room_joined_by(&self, guest: &TokenHash) -> Result<Option<Code>, Refusal> {
        self.code_of("SELECT code FROM events WHERE token_hash = $1 AND number = 1", guest).await
    }

    /// Keeps other servers out of the lobby until it is dropped.
    pub(crate) async fn hold_lobby(
        &self,
    ) -> Result<Option<Transaction<'static, Postgres>>, Refusal> {
        let Pool::Postgres(pool) = &self.reading else { return Ok(None) };
        ask(async {
            let mut transaction = pool.begin().await?;
            let lock = sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(SEEKING);
            lock.execute(&mut *transaction).await?;
            Ok(Some(transaction))
        })
        .await
    }
}
