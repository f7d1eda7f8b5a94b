//! A backup or a restore that can't be done says why, and changes nothing.

use std::fs;
use std::path::Path;

use sqlx::{Connection, PgConnection};

use super::{Backup, SAMPLES, killed_after_backup};
use crate::support::{Database, Process, User, refusal, with_size_limit};

#[track_caller]
fn assert_fails(verb: &str, backup: &Backup, url: &str, cause: &str) {
    let error = refusal(&mut backup.command(verb, url));
    assert!(error.contains(cause), "{error}");
}

#[tokio::test]
async fn a_file_that_is_not_a_whole_backup_is_refused_before_the_database_is_touched() {
    let (database, whole) = (Database::sqlite(), Backup::sample().text());
    let lines = Vec::from_iter(whole.split_inclusive('\n'));
    let sqlite = fs::read(Path::new(SAMPLES).join("v1.sqlite")).unwrap();
    for (backup, cause) in [
        (Backup::absent(), "rooms.backup\" can't be read"),
        (Backup::holding(""), "is empty"),
        (Backup::holding("-- PostgreSQL database dump\n"), "is not a backup"),
        (Backup::holding(sqlite), "is not a backup but a SQLite database"),
        (Backup::holding(&whole[..5]), "is cut short"),
        (Backup::holding(&whole[..whole.len() - 1]), "is cut short"),
        (Backup::holding(lines[..3].concat()), "is cut short"),
        (Backup::holding(whole.replace(lines[2], "")), "checksum does not match"),
        (Backup::holding(whole.replace("a2a3", "a2b2")), "checksum does not match"),
        (Backup::holding(whole.replace(lines[2], "[\"events\",[]]\n")), "damaged at line 3"),
        (Backup::holding(whole.repeat(2)), "damaged at line"),
        (Backup::holding(whole.replace("\"version\":1", "\"version\":2")), "a later version"),
    ] {
        assert_fails("restore", &backup, &database.url, cause);
    }
    assert!(!Path::new(database.file()).exists());
}

#[tokio::test]
async fn a_restore_that_fails_halfway_leaves_the_rooms_as_they_were() {
    let database = Database::new().await;
    killed_after_backup(&database).await;
    database.execute("ALTER TABLE alarms RENAME COLUMN at TO lost").await;
    assert_fails("restore", &Backup::sample(), &database.url, "the database failed");
    assert!(database.texts("SELECT body FROM events").await.concat().contains("c4c3"));
}

#[tokio::test]
async fn a_restore_is_refused_while_a_server_runs() {
    let database = Database::new().await;
    let mut serve = Process::command(&["--database", &database.url]);
    let server = Process::spawn(serve.env("PGAPPNAME", "any name"));
    let [host, _] = User::pair(&server, None).await;
    assert_fails("restore", &Backup::sample(), &database.url, "a running server");
    host.play(2, "a2a3").await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_of_version_1_is_known_by_the_name_of_its_connection() {
    let database = Database::new().await;
    let url = format!("{}?application_name=coganh", database.url);
    let _connection = PgConnection::connect(&url).await.unwrap();
    assert_fails("restore", &Backup::sample(), &database.url, "a running server");
}

#[cfg(unix)]
#[tokio::test]
async fn a_damaged_or_deleted_file_is_not_replaced_under_a_running_server() {
    let database = Database::sqlite();
    let _server = database.serve();
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
    for bytes in [&[0xff; 8192][..], &[]] {
        fs::write(database.file(), bytes).unwrap();
        assert_fails("restore", &Backup::sample(), &database.url, "a running server");
    }
    fs::remove_file(database.file()).unwrap();
    assert_fails("restore", &Backup::sample(), &database.url, "a running server");
}

#[tokio::test]
async fn a_backup_overwrites_nothing_but_a_backup() {
    let database = Database::sqlite();
    let (backup, _) = killed_after_backup(&database).await;
    let itself = Backup { path: database.file().into(), ..Backup::absent() };
    for other in [itself, Backup::holding("notes")] {
        assert_fails("backup", &other, &database.url, "is not overwritten");
    }
    assert_fails("restore", &backup, &format!("sqlite:{}", backup.path.display()), "same file");
}

#[tokio::test]
async fn a_backup_of_the_wrong_database_keeps_the_last_good_one() {
    let (database, backup) = (Database::new().await, Backup::sample());
    let cause = if database.is_postgres() { "no server has used" } else { "there is no database" };
    assert_fails("backup", &backup, &database.url, cause);
    drop(database.serve());
    database.execute("UPDATE _sqlx_migrations SET version = 99 WHERE version = 1").await;
    assert_fails("backup", &backup, &database.url, "a later version");
    assert_eq!(backup.text(), Backup::sample().text());
}

#[tokio::test]
#[cfg_attr(not(unix), ignore = "needs ulimit")]
async fn a_backup_that_does_not_fit_keeps_the_last_good_one() {
    let (database, backup) = (Database::new().await, Backup::sample());
    backup.run("restore", &database);
    let error = refusal(&mut with_size_limit(&backup.command("backup", &database.url), 1));
    assert!(error.contains("can't be written: File too large"), "{error}");
    assert_eq!(backup.text(), Backup::sample().text());
    assert_eq!(fs::read_dir(&backup.folder).unwrap().count(), 1);
}
