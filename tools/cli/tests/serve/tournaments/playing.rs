use coganh_core::game::Record;
use serde_json::json;

use super::{gather, swiss};
use crate::support::{Database, SHUFFLE, User, assert_refused};

#[tokio::test]
async fn a_script_runs_a_round_robin_and_may_say_everything_twice() {
    let database = Database::new().await;
    let server = database.serve();
    let terms = json!({"system": "round-robin", "rounds": 5});
    let (organiser, _) = gather(&server, terms.clone(), 3).await;
    assert_eq!(organiser.call("tournaments", Some(terms)).await.unwrap()["code"], organiser.code);
    for round in [1, 1, 2, 2, 3, 3] {
        organiser.order("rounds", json!({"round": round})).await.unwrap();
        organiser
            .order("results", json!({"round": round, "board": 1, "result": "1-0"}))
            .await
            .unwrap();
    }
    let whole = organiser.friend(&server).look("").await;
    assert_eq!((&whole["stage"], whole["rounds"].as_array().unwrap().len()), (&json!("over"), 3));
    assert_eq!(whole["rounds"][0][1], json!({"blue": 1, "red": null, "games": []}));
    let table = organiser.download("standings.csv").await;
    assert_eq!(table.lines().nth(1), Some("1,P1,1.0,1.0,2.0,1.0,1,false,1"));
    assert_refused(organiser.order("rounds", json!({"round": 4})).await, "409 tournament-over");
}

#[tokio::test]
async fn what_is_wrong_is_refused_with_its_cause() {
    let database = Database::new().await;
    let server = database.serve();
    for terms in [
        json!({"system": "swiss"}),
        json!({"system": "swiss", "rounds": 0}),
        json!({"system": "knockout"}),
        json!({"system": "round-robin", "games": 3}),
    ] {
        assert_refused(User::at(&server).call("tournaments", Some(terms)).await, "400 malformed");
    }
    let (organiser, players) = gather(&server, swiss(), 2).await;
    assert_refused(organiser.order("rounds", json!({"round": 1})).await, "409 too-few-players");
    organiser.order("players", json!({"name": "No phone"})).await.unwrap();
    assert_refused(players[0].order("rounds", json!({"round": 1})).await, "403 not-organiser");
    let nobody = User { headers: Vec::new(), ..organiser.clone() };
    assert_refused(nobody.order("rounds", json!({"round": 1})).await, "401 no-token");
    assert_refused(organiser.order("rounds", json!({"round": 2})).await, "400 malformed");
    organiser.order("rounds", json!({"round": 1})).await.unwrap();
    assert_refused(organiser.order("rounds", json!({"round": 2})).await, "409 round-open");
    for body in [
        json!({"round": 1, "board": 1}),
        json!({"round": 1, "board": 1, "result": "2-0"}),
        json!({"round": 1, "board": 2, "result": "1-0"}),
    ] {
        assert_refused(organiser.order("results", body).await, "400 malformed");
    }
    assert_refused(organiser.order("passes", json!({"pass": "K7M3XP"})).await, "400 malformed");
    assert_refused(User::at(&server).call("tournaments/K7M3XP", None).await, "404 no-tournament");
}

#[tokio::test]
async fn a_board_opens_for_those_who_wait_allows_no_take_back_and_ends_by_rule() {
    let database = Database::new().await;
    let server = database.serve();
    let (organiser, players) = gather(&server, swiss(), 3).await;
    let pairing = organiser.order("rounds", json!({"round": 1}));
    let (heard, _) = tokio::join!(players[1].look("/summary?after=4&wait=20"), pairing);
    assert_eq!((&heard["you"]["board"], &heard["you"]["opponent"]), (&json!(1), &json!("P1")));

    let seats = [players[0].at_board().await, players[1].at_board().await];
    assert_refused(
        players[2].with_code(&heard["you"]["room"]).play(2, "a2a3").await,
        "403 not-seated",
    );
    assert_refused(seats[0].act(2, json!("call-off")).await, "409 not-now");
    for ply in 0..8 {
        seats[ply % 2].play(2 + ply, SHUFFLE[ply % 4]).await.unwrap();
        assert_refused(
            seats[ply % 2].act(3 + ply, json!({"offer": "take-back"})).await,
            "409 not-now",
        );
    }
    assert_refused(seats[0].play(10, SHUFFLE[0]).await, "409 not-now");
    assert_refused(seats[0].act(10, json!({"offer": "rematch"})).await, "409 not-now");
    let after = players[0].look("/summary?after=5&wait=20").await;
    assert_eq!(
        (&after["stage"], &after["you"]["player"]["points"]),
        (&json!("between-rounds"), &json!(0.5))
    );

    organiser.order("names", json!({"player": 2, "name": "Bình"})).await.unwrap();
    let game: Record = organiser.download("games.txt").await.parse().unwrap();
    assert_eq!(
        (game.red.as_deref(), game.game.moves().len(), game.game.result()),
        (Some("Bình"), 8, "1/2-1/2")
    );
}

#[tokio::test]
async fn a_game_and_the_organisers_role_go_on_from_other_devices() {
    let database = Database::new().await;
    let server = database.serve();
    let other = database.is_postgres().then(|| database.serve());
    let other = other.as_ref().unwrap_or(&server);
    let (organiser, players) = gather(&server, swiss(), 3).await;
    organiser.order("rounds", json!({"round": 1})).await.unwrap();
    let (blue, dead) = (players[0].at_board().await, players[1].at_board().await);
    blue.via(other).play(2, "a2a3").await.unwrap();

    let (phone, laptop) = (organiser.friend(&server), organiser.friend(other));
    organiser.order("passes", json!({"pass": "222222", "player": 2})).await.unwrap();
    organiser.order("passes", json!({"pass": "333333", "player": null})).await.unwrap();
    assert_refused(phone.order("claims", json!({"pass": "444444"})).await, "403 wrong-pass");
    phone.order("claims", json!({"pass": "222222"})).await.unwrap();
    laptop.order("claims", json!({"pass": "333333"})).await.unwrap();

    assert_refused(dead.play(3, "c4c3").await, "403 not-seated");
    phone.at_board().await.via(other).play(3, "c4c3").await.unwrap();
    blue.act(4, json!("resign")).await.unwrap();
    assert_eq!(laptop.order("rounds", json!({"round": 2})).await.unwrap()["round"], 2);
    assert_eq!(phone.look("/summary").await["you"]["player"]["points"], 1.0);
}

#[tokio::test]
async fn passes_cannot_be_guessed_at_speed() {
    let database = Database::new().await;
    let server = crate::support::Process::start(&database.url, &["--max-wrong-codes", "2"]);
    let (organiser, players) = gather(&server, swiss(), 1).await;
    organiser.order("passes", json!({"pass": "444444", "player": null})).await.unwrap();
    for (pass, refusal) in [
        ("222222", "403 wrong-pass"),
        ("333333", "403 wrong-pass"),
        ("444444", "429 too-many-wrong-codes"),
    ] {
        assert_refused(players[0].order("claims", json!({"pass": pass})).await, refusal);
    }
}
