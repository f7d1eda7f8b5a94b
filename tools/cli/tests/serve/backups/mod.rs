//! `coganh backup` and `coganh restore`.

mod refusals;
mod restoring;
mod saving;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Database, User};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/stored/server");

/// The place for a backup, in a folder of its own.
struct Backup {
    path: PathBuf,
    folder: TempDir,
}

impl Backup {
    fn absent() -> Self {
        let folder = TempDir::new().unwrap();
        Self { path: folder.path().join("rooms.backup"), folder }
    }

    fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let backup = Self::absent();
        fs::write(&backup.path, bytes).unwrap();
        backup
    }

    fn sample() -> Self {
        Self::holding(fs::read(format!("{SAMPLES}/v1.backup")).unwrap())
    }

    /// It has every kind of event that a tournament can have.
    fn sample_with_tournament() -> Self {
        Self::holding(fs::read(format!("{SAMPLES}/v1-tournament.backup")).unwrap())
    }

    fn of(database: &Database) -> Self {
        let backup = Self::absent();
        backup.run("backup", database);
        backup
    }

    fn command(&self, verb: &str, url: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coganh"));
        command.args([verb, "--database", url]).arg(&self.path);
        command
    }

    /// What the command prints.
    #[track_caller]
    fn run(&self, verb: &str, database: &Database) -> String {
        let output = self.command(verb, &database.url).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    /// The lines between the heading and the seal, sorted.
    fn rows(&self) -> Vec<String> {
        let text = self.text();
        let mut rows =
            Vec::from_iter(text.lines().filter(|it| it.starts_with('[')).map(Into::into));
        rows.sort();
        rows
    }
}

/// A game whose server was killed one move after its backup was made.
async fn killed_after_backup(database: &Database) -> (Backup, [User; 2]) {
    let server = database.serve();
    let [host, guest] = User::pair(&server, None).await;
    host.play(2, "a2a3").await.unwrap();
    let backup = Backup::of(database);
    guest.play(3, "c4c3").await.unwrap();
    (backup, [host, guest])
}
