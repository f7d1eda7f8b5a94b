//! Puts a backup's rows in place of a database's own.

use std::mem::take;
use std::path::Path;

use crate::hub::{LONGEST_IDLE, now};
use crate::store::backup::Restored;
use crate::store::backup::error::Fault;
use crate::store::backup::file::Reader;
use crate::store::backup::session::Session;
use crate::store::backup::tables::TABLES;

const LARGEST_BATCH: usize = 1_000;

pub(super) async fn load(mut session: Session<'_>, file: &Path) -> Result<Restored, Fault> {
    const EVENTS: &str = "SELECT * FROM (SELECT code, number, body FROM events
                          UNION ALL SELECT code, number, body FROM tournament_events) AS logs";
    session.execute(&format!("CREATE TEMPORARY TABLE former AS {EVENTS}")).await?;
    for table in &TABLES {
        session.execute(&format!("DELETE FROM {}", table.name)).await?;
    }

    let mut reader = Reader::open(file).await?;
    let (mut table, mut batch) = (&TABLES[0], Vec::new());
    while let Some((next, row)) = reader.next().await? {
        if next.name != table.name || batch.len() == LARGEST_BATCH {
            session.insert(table, take(&mut batch)).await?;
        }
        table = next;
        batch.push(row);
    }
    session.insert(table, batch).await?;

    let cutoff = now() - LONGEST_IDLE;
    let expired = format!("SELECT code FROM events GROUP BY code HAVING max(at) < {cutoff}");
    Ok(Restored {
        backup: reader.contents,
        dropped_events: session.count(&format!("SELECT * FROM former EXCEPT {EVENTS}")).await?,
        expired_rooms: session.count(&expired).await?,
        damaged_file: None,
    })
}
