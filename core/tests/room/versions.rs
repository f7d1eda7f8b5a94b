//! A client before a server of the release, and before one of a later version.

use std::time::Duration;

use coganh_core::game::TimeControl;
use coganh_core::room::Action::{CallOff, React};
use coganh_core::room::{Client, Reaction, Refusal, Setback};
use coganh_released::room as released;
use serde_json::{Value, from_str, from_value, json};

use crate::client::{hear, update, visitor};
use crate::{begun, shuffle};

/// An update of a game of two moves, with `event` between them.
fn with_event(event: Value) -> Value {
    let mut room = begun(Some(TimeControl::Five));
    (0..2).for_each(|_| shuffle(&mut room, 0).unwrap());
    let mut body: Value = from_str(&update(&room, 0)).unwrap();
    body["events"].as_array_mut().unwrap().insert(3, event);
    body
}

#[test]
fn what_is_unknown_and_changes_nothing_is_passed_over_and_kept() {
    for event in [
        json!({"at": 0, "kind": "chat", "text": "Hi"}),
        json!({"at": 0, "kind": "acted", "seat": "host", "action": {"react": "wow"}}),
        json!({"at": 0, "kind": "acted", "seat": "host", "action": {"offer": "pause"}}),
    ] {
        let (mut body, mut client) = (with_event(event.clone()), visitor());
        (body["audience"], body["events"][0]["rated"], body["protocol"]) =
            (3.into(), true.into(), 9.into());
        hear(&mut client, 200, &body.to_string()).unwrap();
        let mut saved: Client = from_value(json!(client)).unwrap();
        hear(&mut saved, 200, &body.to_string()).unwrap();
        assert_eq!((saved.game().unwrap().moves().len(), &json!(saved.room())[3]), (2, &event));
        assert!(saved.poll(Duration::ZERO).unwrap().url.contains("after=5"));
    }
}

#[test]
fn a_client_that_cannot_go_on_stops_asking_until_its_next_start() {
    for (place, value) in [
        ("/events/0/clock", json!("15+10/40")),
        ("/events/0/rules", json!("house")),
        ("/events/2/action", json!("pass")),
        ("/events/4/action/move", json!("a1a2")),
        ("/events/4/at", json!("noon")),
        ("/present", json!("all")),
    ] {
        let (mut body, mut client) = (with_event(json!({"at": 0, "kind": "chat"})), visitor());
        *body.pointer_mut(place).unwrap() = value;
        assert_eq!(hear(&mut client, 200, &body.to_string()), Err(Setback::Outdated), "{place}");
        assert!(client.poll(Duration::ZERO).is_none() && client.errand().is_none());
        assert!(from_value::<Client>(json!(client)).unwrap().poll(Duration::ZERO).is_some());
    }
}

#[test]
fn an_unknown_refusal_is_one_unless_it_may_pass_or_is_a_proxys() {
    let refused = Setback::Refused(Refusal::Malformed { message: "no".into() });
    for (status, error, setback) in [
        (409, "not-rated", refused),
        (429, "too-many-games", Setback::Unreachable),
        (503, "moving-house", Setback::Unreachable),
        (404, "Not Found", Setback::Unreachable),
    ] {
        let body = json!({"error": error, "message": "no"}).to_string();
        assert_eq!(hear(&mut visitor(), status, &body), Err(setback));
    }
}

/// The release's referee, with the client as its host.
struct ReleasedServer(released::Room);

impl ReleasedServer {
    fn act(&mut self, seat: released::Seat, attempt: Value, now: i64) {
        let entry = self.0.judge(seat, from_value(attempt).unwrap(), now).unwrap().unwrap();
        self.0.record(entry).unwrap();
    }

    fn tell(&self, client: &mut Client) {
        let after = client.room().map_or(0, |room| room.log().len());
        let mut update =
            released::Update::new("K7M3XP".parse().unwrap(), &self.0, after, 0).unwrap();
        update.seat = Some(released::Seat::Host);
        hear(client, 200, &json!(update).to_string()).unwrap();
    }
}

#[test]
fn before_a_server_of_the_release_a_client_keeps_to_its_rules() {
    let room = from_value(json!(begun(Some(TimeControl::ThreePlusTwo)))).unwrap();
    let (mut server, mut client) = (ReleasedServer(room), visitor());
    server.tell(&mut client);
    assert_eq!(client.act(CallOff), Err(Refusal::NotNow));
    let moves = crate::SHUFFLE.map(|mv| json!({"move": mv}));
    let take_back = [json!({"offer": "take-back"}), json!({"accept": "take-back"})];
    for (step, action) in moves.into_iter().chain(take_back).enumerate() {
        let attempt = json!({"after": 2 + step, "action": action});
        if step % 2 == 0 {
            client.act(from_value(action).unwrap()).unwrap();
            assert_eq!(client.errand().unwrap().body, Some(attempt.to_string()));
        }
        server.act(released::Seat::BOTH[step % 2], attempt, 7_000 * step as i64);
        server.tell(&mut client);
    }
    assert_eq!(json!(client.room().unwrap().clock(50_000)), json!(server.0.clock(50_000)));
}

#[test]
fn an_action_is_sent_in_the_version_of_the_log_that_it_was_chosen_in() {
    let (server, mut client) = (ReleasedServer(from_value(json!(begun(None))).unwrap()), visitor());
    let accept = |client: &Client| {
        let request = client.errand().or(client.poll(Duration::ZERO)).unwrap();
        request.headers().find(|(name, _)| *name == "Accept").unwrap().1
    };
    server.tell(&mut client);
    assert_eq!(accept(&client), "application/json; protocol=2");
    client.act(React(Reaction::Hello)).unwrap();
    assert_eq!(accept(&client), "application/json; protocol=1");
}
