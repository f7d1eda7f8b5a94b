//! `coganh backup` and `coganh restore`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use coganh_server::{Backup, BackupError, Restored};
use jiff::Timestamp;
use tokio::runtime::Runtime;

use crate::serve::default_database;
use crate::size_limit;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The backup
    file: PathBuf,
    /// The server's database, as `serve` takes it
    #[arg(long, value_name = "URL", env = "COGANH_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

/// Runs `work` on the database and the file that `options` name.
fn run<T>(
    options: Options,
    work: impl AsyncFnOnce(&str, &Path) -> Result<T, BackupError>,
) -> Result<T> {
    let database = options.database.map_or_else(default_database, Ok)?;
    Runtime::new()?.block_on(async {
        size_limit::survive()?;
        Ok(work(&database, &options.file).await?)
    })
}

pub(crate) fn save(options: Options) -> Result<()> {
    let backup = run(options, coganh_server::backup)?;
    Ok(writeln!(io::stdout(), "Saved {}.", contents(&backup))?)
}

pub(crate) fn restore(options: Options) -> Result<()> {
    let Restored { backup, dropped_events, expired_rooms, damaged_file, .. } =
        run(options, coganh_server::restore)?;
    let mut out = io::stdout();
    let made = Timestamp::from_millisecond(backup.made).unwrap_or_default();
    writeln!(out, "Restored {}, as of {made:.0}.", contents(&backup))?;
    if dropped_events > 0 {
        writeln!(out, "Dropped {} that the backup lacks.", counted(dropped_events, "event"))?;
    }
    if expired_rooms > 0 {
        writeln!(out, "The server will delete {} as expired.", counted(expired_rooms, "room"))?;
    }
    if let Some(file) = damaged_file {
        writeln!(out, "The database was damaged, and is kept as {file:?}.")?;
    }
    Ok(())
}

fn contents(backup: &Backup) -> String {
    let rooms =
        format!("{} with {}", counted(backup.rooms, "room"), counted(backup.events, "event"));
    match backup.tournaments {
        0 => rooms,
        count => format!("{rooms}, and {}", counted(count, "tournament")),
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
