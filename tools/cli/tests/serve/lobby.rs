//! Listed rooms, "any game", and clocks that are set freely.

use std::collections::BTreeMap;
use std::time::Duration;

use coganh_core::rules::Side;
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Database, Process, User, assert_refused};

async fn list(server: &Process, mut opening: Value) -> User {
    (opening["side"], opening["listed"]) = ("blue".into(), true.into());
    let host = User::at(server).up_to_date();
    host.with_code(&host.open(opening).await.unwrap()["code"])
}

async fn names(server: &Process) -> Vec<String> {
    let lobby = User::at(server).call("lobby", None).await.unwrap();
    let name = |it: &Value| it["opening"]["name"].as_str().unwrap().to_owned();
    lobby["challenges"].as_array().unwrap().iter().map(name).collect()
}

#[tokio::test]
async fn the_lobby_shows_listed_rooms_until_they_are_taken_closed_or_left() {
    let database = Database::new().await;
    let server = database.serve();
    User::at(&server).open(json!({"side": "red", "name": "\"listed\":true"})).await.unwrap();
    let taken = list(&server, json!({"name": "An"})).await;
    let closed = list(&server, json!({"name": "Bình"})).await;
    list(&server, json!({"name": "Chi"})).await;
    assert_eq!(names(&server).await, ["An", "Bình", "Chi"]);
    taken.friend(&server).join().await.unwrap();
    closed.act(1, json!("close")).await.unwrap();
    assert_eq!(names(&server).await, ["Chi"]);
    drop(server);
    database.age(60).await;
    assert!(names(&database.serve()).await.is_empty());
}

#[tokio::test]
async fn any_game_takes_the_nearest_even_challenge_once() {
    let database = Database::new().await;
    let server = database.serve();
    list(&server, json!({"clock": "5+0", "guest_clock": "1+0"})).await;
    let other_rules = list(&server, json!({"clock": "5+0", "rules": "traditional"})).await;
    let slow = list(&server, json!({"clock": "30+0"})).await;
    let near = list(&server, json!({"clock": "3+2"})).await;
    let wishes = json!({"side": "red", "clock": "5+0"});
    for host in [near, slow, other_rules] {
        let seeker = User::at(&server).up_to_date();
        for _ in 0..2 {
            let found = seeker.call("lobby", Some(wishes.clone())).await.unwrap();
            assert_eq!((&found["code"], &found["seat"]), (&json!(host.code), &json!("guest")));
        }
    }
    let made = User::at(&server).call("lobby", Some(wishes)).await.unwrap();
    assert_eq!((&made["seat"], &made["events"][0]["listed"]), (&json!("host"), &json!(true)));
}

#[tokio::test]
async fn those_who_ask_for_any_game_at_once_all_get_one() {
    let database = Database::new().await;
    let servers =
        Vec::from_iter((0..=usize::from(database.is_postgres())).map(|_| database.serve()));
    let seekers = Vec::from_iter(servers.iter().cycle().take(20).map(User::at));
    let mut rooms = BTreeMap::<_, usize>::new();
    for found in
        join_all(seekers.iter().map(|it| it.call("lobby", Some(json!({"side": "blue"}))))).await
    {
        *rooms.entry(found.unwrap()["code"].to_string()).or_default() += 1;
    }
    assert_eq!(Vec::from_iter(rooms.into_values()), [2; 10]);
}

#[tokio::test]
async fn each_player_keeps_their_own_clock_through_a_rematch() {
    let database = Database::new().await;
    let server = database.serve();
    let host = list(&server, json!({"clock": "1+0", "guest_clock": "20+30"})).await;
    // An app of the first release is told why it can't follow.
    assert_refused(host.friend(&server).poll("").await, "400 malformed");
    let guest = host.friend(&server).up_to_date();
    guest.join().await.unwrap();
    for (after, (player, mv)) in
        (2..).zip([&host, &guest, &host, &guest].into_iter().zip(crate::support::SHUFFLE))
    {
        player.play(after, mv).await.unwrap();
    }
    let (clock, _) = host.clocks().await;
    assert!(
        clock.left(Side::Blue) <= Duration::from_mins(1)
            && clock.left(Side::Red) > Duration::from_mins(20)
    );
    host.act(6, json!("resign")).await.unwrap();
    host.act(7, json!({"offer": "rematch"})).await.unwrap();
    guest.act(8, json!({"accept": "rematch"})).await.unwrap();
    let (clock, _) = host.clocks().await;
    assert_eq!(Side::BOTH.map(|side| clock.left(side).as_secs()), [1_200, 60]);

    for wrong in [
        json!({"clock": "0+5"}),
        json!({"clock": "181+0"}),
        json!({"guest_clock": "5+0"}),
        json!({"tournament": "K7M3XP"}),
    ] {
        let mut opening = wrong;
        opening["side"] = "blue".into();
        assert_refused(User::at(&server).open(opening).await, "400 malformed");
    }
}
