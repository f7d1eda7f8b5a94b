//! Copies the rooms and tournaments to a file and back. The file is the same for both kinds of database.

mod draft;
mod error;
mod file;
mod restore;
mod save;
mod session;
mod tables;

use std::path::{Path, PathBuf};

use coganh_core::room::Millis;

pub use error::BackupError;

/// What a backup holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Backup {
    /// When it was made.
    pub made: Millis,
    /// How many rooms it has.
    pub rooms: u64,
    /// How many events those have in all.
    pub events: u64,
    /// How many tournaments it has.
    pub tournaments: u64,
}

/// What a restore did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restored {
    /// What the database now holds.
    pub backup: Backup,
    /// How many events it held before that the backup lacks.
    pub dropped_events: u64,
    /// How many of the backup's rooms have been idle for so long that a server deletes them.
    pub expired_rooms: u64,
    /// Where the former SQLite file is kept, if it was damaged.
    pub damaged_file: Option<PathBuf>,
}

/// Writes the rooms in `database`, as they stand at one moment, to `file`. Servers may be running.
/// The database is not upgraded, and `file` appears whole or not at all.
///
/// # Errors
/// If the database can't be read or the file written, or if `file` exists and is no backup.
pub async fn backup(database: &str, file: &Path) -> Result<Backup, BackupError> {
    save::run(database, file).await.map_err(|fault| fault.about(file))
}

/// Replaces the rooms in `database` with those that [`backup`] wrote to `file`.
///
/// # Errors
/// If `file` is not a whole backup, a server is using the database, or it can't be written. The
/// rooms are then as they were.
pub async fn restore(database: &str, file: &Path) -> Result<Restored, BackupError> {
    restore::run(database, file).await.map_err(|fault| fault.about(file))
}
