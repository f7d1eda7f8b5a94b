//! The events of tournaments. They are few beside moves, so each has a commit of its own.

use coganh_core::room::{Code, Millis, Refusal};
use coganh_tournament::Event;
use serde_json::json;

use super::{Pool, Store, TokenHash, ask, on_either, undecodable};

/// An event, and when it happened.
pub(crate) type Line = (Millis, Event);

impl Store {
    /// Stores `line` for good as event `number`, and tells whether that place was the next free one.
    pub(crate) async fn append_line(
        &self,
        code: Code,
        number: usize,
        (at, event): &Line,
    ) -> Result<bool, Refusal> {
        const SQL: &str = "INSERT INTO tournament_events (code, number, at, body, token_hash)
            SELECT $1, $2, $3, $4, $5 WHERE $2 = 0
            OR EXISTS (SELECT 1 FROM tournament_events WHERE code = $1 AND number = $2 - 1)
            ON CONFLICT DO NOTHING";
        let organiser =
            if let Event::Opened { organiser, .. } = event { Some(organiser) } else { None };
        let body = json!(event).to_string();
        let inserted = on_either!(&self.writing, |pool| {
            let query = sqlx::query(SQL).bind(code.to_string()).bind(number as i64).bind(at);
            ask(query.bind(body).bind(organiser).execute(pool)).await.map(|it| it.rows_affected())
        });
        Ok(inserted.inspect_err(|_| self.health.note_failed_write())? == 1)
    }

    /// A tournament's events, from number `first` on.
    pub(crate) async fn lines(&self, code: Code, first: usize) -> Result<Vec<Line>, Refusal> {
        const SQL: &str = "SELECT at, body, token_hash FROM tournament_events
                           WHERE code = $1 AND number >= $2 ORDER BY number";
        self.log_of(SQL, code, first, |(at, body, _)| {
            Ok((at, serde_json::from_str(&body).map_err(undecodable)?))
        })
        .await
    }

    pub(crate) async fn tournament_opened_by(
        &self,
        organiser: &TokenHash,
    ) -> Result<Option<Code>, Refusal> {
        const SQL: &str = "SELECT code FROM tournament_events WHERE token_hash = $1 AND number = 0";
        self.code_of(SQL, organiser).await
    }

    /// Deletes the tournaments where nothing has happened since `cutoff`.
    pub(crate) async fn delete_idle_tournaments(&self, cutoff: Millis) -> Result<(), Refusal> {
        const SQL: &str = "DELETE FROM tournament_events WHERE code IN (
            SELECT code FROM tournament_events GROUP BY code HAVING max(at) < $1)";
        on_either!(&self.writing, |pool| ask(sqlx::query(SQL).bind(cutoff).execute(pool))
            .await
            .map(drop))
    }
}
