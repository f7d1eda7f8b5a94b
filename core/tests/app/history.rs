//! My games, pasting, and the backup.

use std::ops::Range;

use coganh_core::app::{Effect, Event};
use serde_json::{Value, json};

use crate::driver::Driver;

const BACKUP: &str = include_str!("../../../tests/stored/backup-v1.json");

fn import(app: &Driver, bytes: impl Into<Vec<u8>>) {
    go_home(app);
    app.press("settings backup");
    app.send(Event::OpenFile { bytes: bytes.into() });
}

pub(crate) fn import_value(app: &Driver, backup: &Value) {
    import(app, backup.to_string());
}

pub(crate) fn go_home(app: &Driver) {
    (0..30).for_each(|_| app.send(Event::Back));
}

pub(crate) fn export(app: &Driver) -> Value {
    go_home(app);
    app.press("settings backup export");
    let text = |effect| if let Effect::SaveFile { text, .. } = effect { Some(text) } else { None };
    serde_json::from_str(&app.effects().into_iter().filter_map(text).next_back().unwrap()).unwrap()
}

/// Games in which `P0`, `P1` and so on played Blue.
pub(crate) fn numbered_games(numbers: Range<usize>, date: Option<&str>) -> Value {
    let game = |number| {
        json!({
            "id": format!("{number:016}"), "date": date,
            "players": {"kind": "named", "names": [format!("P{number}"), ""], "own": null},
            "game": {"rules": "standard", "moves": ["a2a3", "c4c3"]},
        })
    };
    numbers.map(game).collect()
}

/// An app with so many games, in which `P0` played the oldest.
pub(crate) fn with_games(count: usize) -> Driver {
    let app = Driver::new();
    let mut backup = export(&app);
    backup["data"]["games"] = numbered_games(0..count, None);
    app.send(Event::OpenFile { bytes: backup.to_string().into() });
    app.assert_shows(&format!("{count} more game"));
    go_home(&app);
    app
}

#[test]
fn starting_and_moving_touch_no_more_bytes_with_10000_games_than_with_60() {
    let traffic = |count| {
        let mut app = with_games(count);
        app.restart();
        app.press("settings backup");
        app.disk.files().traffic = 0;
        app.restart();
        go_home(&app);
        app.press("two-players start");
        app.play("a1b2");
        app.disk.files().traffic
    };
    assert!(traffic(10_000) <= traffic(60));
}

#[test]
fn games_are_listed_newest_first_and_can_be_deleted_from_any_volume() {
    let app = with_games(130);
    app.press("my-games");
    app.assert_shows("Newest first\nP129 – Red");
    app.press("older older older older older older game-129 delete delete-for-good");
    assert!(app.words().contains("P1 –") && !app.words().contains("P0 –"));
    assert_eq!(export(&app)["data"]["games"].as_array().unwrap().len(), 129);
}

#[test]
fn the_volumes_outlive_a_damaged_index() {
    let mut app = with_games(130);
    app.disk.put("history.json", "{");
    app.restart();
    app.press("close-sheet my-games");
    app.assert_shows("P99 – Red");
}

#[test]
fn a_bad_paste_names_the_move_and_spares_the_game_in_progress() {
    let app = Driver::new();
    app.press("two-players start");
    app.play("a1b2");
    let position = app.position();
    app.send(Event::OpenText { text: "1. a2a3 c4c3 2. e2e3".into() });
    app.assert_shows("Move 2 (Blue), e2e3, is illegal. A gánh is compulsory here: a3b4.");
    let utf16 = "\u{FEFF}A2-A3, c4–c3".encode_utf16().flat_map(u16::to_le_bytes);
    app.send(Event::OpenShared { bytes: utf16.collect() });
    go_home(&app);
    app.press("my-games paste");
    app.edit("game-text", "a2a3 oops");
    app.press("add-game");
    app.assert_shows("Line 1: “oops” is not a move.");
    app.edit("game-text", &"a".repeat(1_000_001));
    app.assert_shows("at most 1 MB");
    assert_eq!(export(&app)["data"]["games"][0]["game"]["moves"], json!(["a2a3", "c4c3"]));
    go_home(&app);
    app.press("continue");
    assert_eq!(app.position(), position);
}

#[test]
fn a_displaced_game_can_be_shared_and_taken_up_again() {
    let app = Driver::new();
    app.press("two-players start");
    app.play("a1b2");
    let position = app.position();
    go_home(&app);
    app.press("play-computer start");
    go_home(&app);
    app.press("my-games game-0 share game-0 continue");
    assert_eq!(app.position(), position);
    let is_the_game =
        |effect: &Effect| matches!(effect, Effect::Share { text } if text.ends_with("1. a1b2 *\n"));
    assert!(app.effects().iter().any(is_the_game));
    app.press("menu resign resign-red");
    assert_eq!(export(&app)["data"]["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_game_taken_up_from_a_sealed_volume_is_listed_once() {
    let app = with_games(70);
    app.press("my-games older older older game-69 continue menu resign resign-red");
    let backup = export(&app);
    let games = backup["data"]["games"].as_array().unwrap();
    assert_eq!((games.len(), &games[69]["players"]["names"][0]), (70, &json!("P0")));
}

#[test]
fn a_game_that_is_taken_up_and_taken_back_to_its_start_is_not_lost() {
    let app = Driver::new();
    app.send(Event::OpenText { text: "a2a3".into() });
    app.send(Event::Back);
    app.press("my-games game-0 continue undo");
    app.send(Event::Back);
    app.press("two-players start");
    assert_eq!(export(&app)["data"]["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_game_stays_in_the_list_if_it_cannot_be_saved_as_the_one_in_progress() {
    let mut app = with_games(2);
    app.disk.put("game.json", r#"{"version": 99, "data": null}"#);
    app.restart();
    app.press("close-sheet my-games game-0 continue");
    assert_eq!(export(&app)["data"]["games"].as_array().unwrap().len(), 2);
}

/// Whether `whole` has all that `part` has, with the same values.
fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Object(fields)) => fields.iter().all(|(key, it)| holds(&whole[key], it)),
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(all, it)| holds(all, it))
        }
        _ => whole == part,
    }
}

#[test]
fn a_backup_of_each_version_comes_back_whole_however_it_was_saved() {
    for sample in [
        BACKUP,
        include_str!("../../../tests/stored/backup-v2.json"),
        include_str!("../../../tests/stored/backup-v3.json"),
    ] {
        let expected: Value = serde_json::from_str(sample).unwrap();
        let utf16 = format!("\u{FEFF}{sample}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = format!("\u{FEFF}{}", sample.replace('\n', "\r\n")).into_bytes();
        for bytes in [sample.into(), windows, utf16] {
            let app = Driver::new();
            for _ in 0..2 {
                import(&app, Vec::clone(&bytes));
                let backup = export(&app);
                assert!(holds(&backup["data"], &expected["data"]), "{backup:#}");
            }
        }
    }
}

#[test]
fn an_export_is_confirmed() {
    let app = Driver::new();
    app.press("settings backup export");
    let text = "Exported as coganh-2027-01-10.json.";
    app.assert_shows(text);
    assert!(app.effects().contains(&Effect::Announce { text: text.into() }));
}

#[test]
fn the_game_in_hand_is_listed_as_it_stands_and_deleting_it_clears_home() {
    let app = with_games(1);
    app.press("my-games game-0 continue");
    app.play("a3b4");
    app.send(Event::Back);
    app.press("my-games");
    app.assert_shows("2 moves");
    app.press("game-0 delete delete-for-good");
    app.send(Event::Back);
    app.press_in_vain("continue");
}

#[test]
fn the_game_in_hand_is_listed_once_however_many_games_come_before_its_end() {
    let app = with_games(1);
    app.press("my-games game-0 continue");
    let mut backup = export(&Driver::new());
    backup["data"]["games"] = numbered_games(1..130, Some("2028-01-01"));
    import_value(&app, &backup);
    go_home(&app);
    app.press("continue menu resign resign-red");
    assert_eq!(export(&app)["data"]["games"].as_array().unwrap().len(), 130);
}

#[test]
fn a_file_that_is_no_backup_changes_nothing() {
    let newer = BACKUP.replacen("\"version\": 1", "\"version\": 99", 1);
    let too_large = " ".repeat(20_000_001);
    for (text, reason) in [
        ("1. a2a3", "is not a backup"),
        (&BACKUP[..1000], "ends too soon"),
        (&BACKUP.replace("a2a3", "a2a5"), "damaged"),
        (&newer, "newer version"),
        (&too_large, "at most 20 MB"),
    ] {
        let app = with_games(3);
        let before = export(&app);
        app.send(Event::OpenFile { bytes: text.into() });
        app.assert_shows(reason);
        assert!(!app.words().contains("column"), "the parser speaks");
        assert_eq!(export(&app), before);
    }
}
