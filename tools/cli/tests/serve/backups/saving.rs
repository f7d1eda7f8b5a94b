use std::fs;
use std::path::Path;

use tokio::task::spawn_blocking;

use super::{Backup, SAMPLES, killed_after_backup};
use crate::support::{Database, SHUFFLE, User};

#[tokio::test]
async fn a_backup_after_a_kill_has_every_move_and_replaces_the_one_before() {
    let database = Database::new().await;
    let (backup, [host, _]) = killed_after_backup(&database).await;
    assert!(database.is_postgres() || Path::new(&format!("{}-wal", database.file())).exists());
    assert_eq!(backup.run("backup", &database), "Saved 1 room with 4 events.\n");
    assert_eq!(fs::read_dir(&backup.folder).unwrap().count(), 1);

    let other = Database::sqlite();
    backup.run("restore", &other);
    assert_eq!(host.via(&other.serve()).story().await, "opened joined a2a3 c4c3");
}

#[tokio::test]
async fn a_backup_amid_play_has_the_moves_made_before_it_and_no_gap() {
    let database = Database::new().await;
    let server = database.serve();
    let (players, backup) = (User::pair(&server, None).await, Backup::absent());
    players[0].play(2, "a2a3").await.unwrap();
    let mut command = backup.command("backup", &database.url);
    let saving = spawn_blocking(move || command.output().unwrap());
    while !saving.is_finished() {
        let [host, _] = User::pair(&server, None).await;
        host.play(2, SHUFFLE[0]).await.unwrap();
    }
    assert!(saving.await.unwrap().status.success());

    let other = Database::sqlite();
    backup.run("restore", &other);
    let gaps = "SELECT code FROM events GROUP BY code HAVING count(*) <> max(number) + 1";
    assert_eq!(other.texts(gaps).await, [""; 0]);
    assert_eq!(players[0].via(&other.serve()).story().await, "opened joined a2a3");
}

#[tokio::test]
async fn a_backup_of_version_1_goes_through_either_database_whole() {
    let (database, mut rows) = (Database::new().await, Vec::new());
    for sample in [Backup::sample(), Backup::sample_with_tournament()] {
        sample.run("restore", &database);
        assert_eq!(Backup::of(&database).rows(), sample.rows());
        rows.extend(sample.rows());
    }

    let tables = if database.is_postgres() {
        "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'"
    } else {
        "SELECT name FROM sqlite_schema WHERE type = 'table'"
    };
    for table in database.texts(tables).await {
        let is_saved = rows.iter().any(|row| row.starts_with(&format!("[{table:?},")));
        assert!(is_saved || ["_sqlx_migrations", "leases"].contains(&&*table), "{table}");
    }
}

#[tokio::test]
async fn a_database_of_version_1_is_saved_without_being_upgraded() {
    let (database, samples) = (Database::new().await, Path::new(SAMPLES));
    if database.is_postgres() {
        let dump = fs::read_to_string(samples.join("v1.postgres.sql")).unwrap();
        database.execute(&dump).await;
    } else {
        fs::copy(samples.join("v1.sqlite"), database.file()).unwrap();
    }
    let backup = Backup::of(&database);
    let upgrades = "SELECT description FROM _sqlx_migrations WHERE version > 2";
    assert_eq!(database.texts(upgrades).await, [""; 0]);

    let other = Database::sqlite();
    assert!(backup.run("restore", &other).starts_with("Restored 1 room with 3 events"));
    let events =
        "SELECT code || at || body || coalesce(token_hash, '') FROM events ORDER BY number";
    assert_eq!(other.texts(events).await, database.texts(events).await);
    assert_eq!(other.texts("SELECT code FROM alarms").await.len(), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn rooms_can_leave_a_database_that_is_not_unicode() {
    let (database, other) = (Database::encoded("LATIN1").await, Database::new().await);
    let dump = fs::read_to_string(Path::new(SAMPLES).join("v1.postgres.sql")).unwrap();
    database.execute(&dump).await;
    Backup::of(&database).run("restore", &other);
    assert!(other.texts("SELECT body FROM events").await.concat().contains("Bình"));
}

#[tokio::test]
async fn a_stored_tournament_opens() {
    let database = Database::new().await;
    let report = Backup::sample_with_tournament().run("restore", &database);
    assert!(report.starts_with("Restored 2 rooms with 6 events, and 1 tournament,"), "{report}");
    // Or else it would have expired.
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis();
    database.execute(&format!("UPDATE tournament_events SET at = {now}")).await;
    let (server, code) =
        (database.serve(), database.texts("SELECT code FROM tournament_events").await.remove(0));
    let download = async |file| {
        User::at(&server).send(&format!("/api/v1/tournaments/{code}/{file}"), None).await.1
    };
    let table = download("standings.csv").await;
    let names = Vec::from_iter(table.lines().filter_map(|line| line.split(',').nth(1)));
    assert_eq!(names, ["name", "An", "Bình B", "Dũng", "Chi"]);
    assert!(download("games.txt").await.ends_with("1. a2a3 1-0\n"));
}
