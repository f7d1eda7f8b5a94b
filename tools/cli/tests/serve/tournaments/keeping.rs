//! A tournament outlasts its server.

use std::process::Command;

use futures_util::future::join_all;
use serde_json::json;

use super::{gather, swiss};
use crate::support::{Database, assert_refused};

#[tokio::test]
async fn many_requests_at_once_pair_one_round() {
    let database = Database::new().await;
    let servers =
        Vec::from_iter((0..=usize::from(database.is_postgres())).map(|_| database.serve()));
    let (organiser, _) = gather(&servers[0], swiss(), 8).await;
    let copies =
        Vec::from_iter(servers.iter().cycle().take(12).map(|server| organiser.via(server)));
    let pairings = copies.iter().map(async |it| {
        it.order("rounds", json!({"round": 1})).await.unwrap();
        it.look("").await["rounds"].take()
    });
    let seen = join_all(pairings).await;
    assert!(seen.iter().all(|rounds| *rounds == seen[0] && rounds.as_array().unwrap().len() == 1));
}

#[tokio::test]
async fn it_goes_through_a_backup_and_expires_when_idle() {
    let (database, copy) = (Database::new().await, Database::new().await);
    let server = database.serve();
    let (organiser, players) = gather(&server, swiss(), 4).await;
    organiser.order("rounds", json!({"round": 1})).await.unwrap();
    players[0].at_board().await.act(2, json!("resign")).await.unwrap();
    let before = organiser.look("").await;

    let folder = tempfile::tempdir().unwrap();
    for (verb, database) in [("backup", &database), ("restore", &copy)] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coganh"));
        let output = command
            .args([verb, "--database", &database.url])
            .arg(folder.path().join("backup"))
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    let server = copy.serve();
    assert_eq!(organiser.via(&server).look("").await, before);
    players[3].via(&server).at_board().await.play(2, "a2a3").await.unwrap();

    drop(server);
    copy.lie_idle(31 * 24 * 60 * 60).await;
    let server = copy.serve();
    assert_refused(organiser.via(&server).order("finish", json!({})).await, "404 no-tournament");
    crate::support::until(async || {
        copy.texts("SELECT code FROM tournament_events").await.is_empty()
    })
    .await;
}
