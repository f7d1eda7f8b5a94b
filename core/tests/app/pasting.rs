//! Games that come as text: pasted, chosen as a file, or shared.

use coganh_core::app::{Effect, Event};
use serde_json::{Value, json};

use crate::driver::Driver;
use crate::history::{export, import_value, numbered_games};

fn paste(text: &str) -> Driver {
    let app = Driver::new();
    app.press("my-games paste");
    app.edit("game-text", text);
    app.press("add-game");
    app
}

fn games(app: &Driver) -> Vec<Value> {
    export(app)["data"]["games"].as_array().unwrap().clone()
}

#[test]
fn a_game_without_its_rules_is_refused_for_the_move_that_is_wrong() {
    let app = paste("1. c1d2 a4b4 2. a1b2 b4c3 3. a3b4 e3d3 4. c3c4 d3c2");
    app.assert_shows("Move 4 (Red), d3c2, is illegal.");
    let app = paste("1. c1d2 a4b4 2. a1b2 b4c3 3. a3b4 e3d3 4. c3c4");
    assert_eq!(games(&app)[0]["game"]["rules"], "traditional");
}

#[test]
fn tags_alone_add_nothing() {
    let app = paste("[Blue \"An\"]");
    app.assert_shows("There is no move in this text.");
    assert!(games(&app).is_empty());
}

#[test]
fn each_good_game_is_added_and_each_bad_one_is_named() {
    let text = "1. a1b2 a5b4\n\n1. aa3\n\n1. e1d2 e5d4\n\n1. a2a3 c4c3 2. e2e3";
    let shared = Driver::new();
    shared.send(Event::OpenText { text: text.into() });
    for (app, screen) in [(paste(text), "paste"), (shared, "my-games")] {
        app.assert_shows(
            "Games added: 2 of 4.\nGame 2 was not added. Line 3: “aa3” is not a move.",
        );
        app.assert_shows("Game 4 was not added. Move 2 (Blue), e2e3, is illegal.");
        assert_eq!((app.screen().id.as_str(), games(&app).len()), (screen, 2));
    }
}

#[test]
fn several_good_games_lead_to_the_list() {
    let app = paste("[Blue \"An\"] a1b2 a5b4\n[Blue \"Chi\"] e1d2 e5d4");
    app.assert_shows("Games added: 2 of 2.");
    app.press("close-sheet");
    app.assert_shows("An – Red");
    app.assert_shows("Chi – Red");
}

#[test]
fn too_many_games_are_refused_at_once() {
    let app = paste(&"a1b2 *\n".repeat(2001));
    app.assert_shows("A text may hold at most 2000 games.");
    assert!(games(&app).is_empty());
}

#[test]
fn a_date_is_kept_however_it_is_written() {
    let date = |text| games(&paste(&format!("[Date \"{text}\"] a2a3")))[0]["date"].clone();
    for text in [
        "25/12/2025",
        "25.12.25",
        "25. 12. 2025.",
        "2025.12.25",
        "2025-12-25T20:15",
        "12/25/2025",
        "ngày 25 tháng 12 năm 2025",
        "Thu, 25 Dec 2025 20:15",
        "December 25th, 2025",
        "25. prosinca 2025.",
        "20:15 25-12-2025",
    ] {
        assert_eq!(date(text), "2025-12-25", "{text}");
    }
    assert_eq!(date("1/2/2025"), "2025-02-01");
    for text in ["????.??.??", "2025.??.??", "31/02/2025", "Tết"] {
        assert_eq!(date(text), json!(null), "{text}");
    }
}

#[test]
fn a_name_is_composed_and_shows_where_it_was_cut() {
    let app = paste(&format!("[Blue \"Bi\u{300}nh\u{200B}\"] [Red \"{}\"] a2a3", "x".repeat(33)));
    assert_eq!(games(&app)[0]["players"]["names"], json!(["Bình", "x".repeat(31) + "…"]));
}

#[test]
fn the_same_game_is_added_once_however_it_is_written_and_wherever_it_lies() {
    let app = paste("1. a1b2 e5d4");
    let mut backup = export(&paste("A1-B2 e5–d4"));
    backup["data"]["games"]
        .as_array_mut()
        .unwrap()
        .extend(numbered_games(0..130, Some("2028-01-01")).as_array().unwrap().clone());
    import_value(&app, &backup);
    app.press("close-sheet");
    app.send(Event::OpenText { text: "a1b2, e5d4".into() });
    app.assert_shows("You have this game already");
    app.press("close-sheet");
    app.send(Event::OpenText {
        text: "a1b2 e5d4 *\n[Blue \"An\"] a1b2 e5d4 *\na2a3 *\na2a3 *".into(),
    });
    app.assert_shows("Games added: 2 of 4.\nAlready in My games: 2.");
    assert_eq!(games(&app).len(), 133);
}

#[test]
fn a_game_that_was_shared_from_here_is_known_when_it_comes_back() {
    let app = Driver::new();
    app.press("two-players start");
    app.play("a1b2");
    app.press("menu resign resign-red menu");
    let Effect::Share { text } = app.screen().gestures["share"].clone() else { panic!() };
    app.send(Event::OpenText { text });
    app.assert_shows("You have this game already");
    assert_eq!(games(&app).len(), 1);
}

#[test]
fn an_old_game_takes_its_place_by_its_date() {
    let app = paste("[Blue \"An\"] a2a3");
    app.send(Event::OpenText { text: "[Blue \"Chi\"] [Date \"25/12/2025\"] a2a3".into() });
    assert_eq!(games(&app)[0]["players"]["names"][0], "Chi");
}
