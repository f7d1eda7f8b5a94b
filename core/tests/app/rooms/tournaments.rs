//! What the app does with a tournament's summaries. Whole evenings are played in real browsers.

use std::time::Duration;

use coganh_core::app::{Effect, Event, HttpRequest};
use serde_json::{Value, json};

use crate::driver::{Disk, Driver, MORNING, config};
use crate::history::{export, go_home, import_value};

const API: &str = "https://rooms.example/api/v1";

fn summary(version: usize, room: Option<&str>) -> Value {
    let player = json!({"id": 2, "name": "Bình", "withdrawn": false, "rank": 1, "points": 1.5,
        "buchholz_cut_1": 0, "buchholz": 0, "sonneborn_berger": 0, "wins": 1});
    json!({
        "code": "K7M3XP", "version": version, "changed": MORNING.as_millisecond(), "stage": "playing",
        "terms": {"title": "Tối thứ Năm", "system": "swiss", "rounds": 5, "clock": "7+3"},
        "round": 3, "last_round": 5, "entries": 9, "open_boards": 4, "is_organiser": false, "later_organisers": 0,
        "you": {"player": player, "board": 4, "opponent": "An", "room": room, "is_wooden": false},
    })
}

/// The last request that the app has made under `path`.
#[track_caller]
fn asked(app: &Driver, path: &str) -> HttpRequest {
    let is_it = |effect| match effect {
        Effect::Fetch { request } => {
            Some(request).filter(|it| it.url.starts_with(&format!("{API}/{path}")))
        }
        _ => None,
    };
    app.effects().into_iter().rev().find_map(is_it).expect(path)
}

fn answer(app: &Driver, request: &HttpRequest, status: u16, body: Value) {
    app.send(Event::Fetched { id: request.id, status, body: body.to_string() });
    app.pass(Duration::from_secs(1));
}

/// It has asked to enter, and had no answer.
fn entering() -> (Driver, HttpRequest) {
    let app = Driver::new();
    app.send(Event::OpenText { text: "Vào đây: https://rooms.example/t/k7m3xp".into() });
    let mut visited = summary(1, None);
    visited["you"] = Value::Null;
    answer(&app, &asked(&app, "tournaments/K7M3XP/summary"), 200, visited);
    app.edit("name", "Bình");
    app.press("enter");
    let request = asked(&app, "tournaments/K7M3XP/players");
    (app, request)
}

#[test]
fn an_entry_is_sent_again_after_a_restart() {
    let (mut app, first) = entering();
    app.restart();
    let again = asked(&app, "tournaments/K7M3XP/players");
    assert_eq!((&again.body, &again.headers), (&first.body, &first.headers));
    answer(&app, &again, 409, json!({"error": "tournament-full", "message": ""}));
    app.assert_shows("There is no place left.");
}

#[test]
fn a_board_opens_from_any_page_once_and_on_a_phone_that_has_the_backup() {
    let (old, entry) = entering();
    answer(&old, &entry, 200, summary(2, None));
    go_home(&old);
    let (new, backup) = (Driver::new(), export(&old));
    for _ in 0..2 {
        import_value(&new, &backup);
        go_home(&new);
    }
    assert_eq!(new.words().matches("Tối thứ Năm").count(), 1);

    new.press("settings");
    new.send(Event::Pause);
    new.send(Event::Resume);
    answer(
        &new,
        &asked(&new, "tournaments/K7M3XP/summary?after=2"),
        200,
        summary(3, Some("222222")),
    );
    let room = asked(&new, "rooms/222222/events");
    assert_eq!(room.headers["Authorization"], entry.headers["Authorization"]);
    new.send(Event::Back);
    new.pass(Duration::from_secs(10));
    new.assert_shows("You play An at board 4.");
}

#[test]
fn the_stored_files_open() {
    let disk = Disk::default();
    disk.put("tournaments.json", include_str!("../../../../tests/stored/app-v3/tournaments.json"));
    disk.put("rooms.json", include_str!("../../../../tests/stored/rooms/v2.json"));
    let app = Driver::with(config(), disk);
    app.assert_shows("Tối thứ Năm\nRound 3 of 5");
    let withdrawal = asked(&app, "tournaments/K7M3XP/withdrawals");
    assert_eq!(withdrawal.body.unwrap(), r#"{"player":2,"undo":false}"#);
    app.press("room-333333");
    app.assert_shows("you 2+0, opponent 15+10\nThe lobby shows your challenge");
}
