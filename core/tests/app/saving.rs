//! Nothing that was stored is lost.

use std::fs;

use coganh_core::app::Event;
use coganh_core::rules::Side;
use serde_json::Value;

use crate::driver::{Disk, Driver, config};
use crate::history::{export, go_home};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/stored");

fn with_file(name: &str, content: &str) -> Driver {
    let disk = Disk::default();
    disk.put(name, content);
    Driver::with(config(), disk)
}

fn with_samples(folder: &str) -> Driver {
    let disk = Disk::default();
    for entry in fs::read_dir(format!("{SAMPLES}/{folder}")).unwrap().map(Result::unwrap) {
        disk.put(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
    }
    Driver::with(config(), disk)
}

#[test]
fn the_files_of_version_3_open() {
    let app = with_samples("app-v3");
    app.assert_shows("1. a2a3\n(1. c2c3)\n1… c4c3\n2. a3b4 ✎\nBắt buộc.");
    app.send(Event::Back);
    assert_eq!(app.players()[1].clock.as_deref(), Some("2:58"));
    let backup = &export(&app)["data"];
    for name in [
        "course",
        "hosted",
        "link-games",
        "mistakes",
        "my-puzzles",
        "puzzles",
        "settings",
        "tournaments",
    ] {
        let sample = fs::read(format!("{SAMPLES}/app-v3/{name}.json")).unwrap();
        let sample: Value = serde_json::from_slice(&sample).unwrap();
        assert_eq!(backup[name.replace('-', "_")], sample["data"]);
    }
}

#[test]
fn the_files_of_version_2_open() {
    let app = with_samples("app-v2");
    assert_eq!((app.screen().id.as_str(), app.screen().sheet), ("analysis", None));
    assert!(app.place("a1") > app.place("e5"), "the board is flipped");
    go_home(&app);
    app.press("editor");
    assert_eq!(app.board().position, "rrrrr/r.r.r/..b../b.b.b/.bbbb b");
    go_home(&app);
    app.press("continue undo");
    assert_eq!(app.players()[1].clock.as_deref(), Some("3:00"));
    let backup = &export(&app)["data"];
    assert_eq!(backup["games"][0]["id"], "sealed");
    assert_eq!(backup["deleted"][0]["result"], "lost");
    for name in ["settings", "career"] {
        let sample = fs::read(format!("{SAMPLES}/app-v2/{name}.json")).unwrap();
        let sample: Value = serde_json::from_slice(&sample).unwrap();
        for (field, value) in sample["data"].as_object().unwrap() {
            assert_eq!(backup[name][field], *value);
        }
    }
}

#[test]
fn the_files_of_version_1_open() {
    let app = with_samples("app-v1");
    app.send(Event::Pause);
    assert_eq!((app.screen().sheet, app.screen().palette.dark), (None, true));
    assert_eq!(app.board().position, "bbbrr/rb.b./....b/..b.b/bbbbb r");
    assert_eq!(app.players()[1].label, "An, Xanh, Tỉ số 2–1, 13 quân, 2:55");
    app.send(Event::Back);
    app.press("my-games");
    app.assert_shows(
        "An – Bình\n24/12/2026 · 1 nước\nHòa\nXanh – Bình\n1 nước\nChưa xong\nBạn – Cấp 3",
    );
    app.press("record");
    app.assert_shows("Thắng 1 · hòa 0 · thua 0");
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let illegal =
        fs::read_to_string(format!("{SAMPLES}/app-v1/game.json")).unwrap().replace("c4c3", "c4c1");
    for damaged in ["", "{\"version\":1,\"data\":{\"id\"", "[]", &illegal] {
        let mut app = with_file("game.json", damaged);
        app.assert_shows("kept as game.damaged-1.json");
        app.disk.put("game.json", "again");
        app.restart();
        app.press("close-sheet two-players start");
        assert_eq!(app.screen().id, "game");
        assert_eq!(app.disk.text("game.damaged-1.json").unwrap(), damaged);
        assert_eq!(app.disk.text("game.damaged-2.json").unwrap(), "again");
    }
}

#[test]
fn a_newer_file_is_left_alone_and_play_goes_on() {
    let newer = r#"{"version":99,"hologram":true}"#;
    let app = with_file("game.json", newer);
    app.assert_shows("newer version");
    app.press("close-sheet two-players start");
    app.play("a1b2");
    assert_eq!((app.position().turn(), app.screen().sheet), (Side::Red, None));
    assert_eq!(app.disk.text("game.json").unwrap(), newer);
}

#[test]
fn a_full_disk_is_reported_once_and_caught_up_with() {
    let mut app = Driver::new();
    app.disk.files().is_full = true;
    app.press("two-players");
    app.assert_shows("no room left");
    app.press("close-sheet start");
    app.play("a1b2 e5d4");
    assert_eq!((app.screen().sheet, app.disk.text("game.json")), (None, None));
    app.disk.files().is_full = false;
    app.play("b2a1");
    let position = app.position();
    app.restart();
    assert_eq!(app.position(), position);
}

#[test]
fn a_power_cut_between_any_two_writes_loses_no_game() {
    // Each of these moves a game from one file to another.
    for presses in
        ["continue menu resign resign-red", "two-players start", "my-games game-0 continue"]
    {
        for writes in 0.. {
            let mut app = Driver::new();
            app.send(Event::OpenText { text: "a2a3 c4c3".into() });
            app.send(Event::Back);
            app.press("two-players start");
            app.play("a1b2");
            app.send(Event::Back);

            let (first, last) = presses.rsplit_once(' ').unwrap();
            app.press(first);
            app.disk.files().writes_left = Some(writes);
            app.press(last);
            let had_power = app.disk.files().writes_left.take() != Some(0);
            app.kill();
            let backup = export(&app).to_string();
            for moves in [r#"["a2a3","c4c3"]"#, r#"["a1b2"]"#] {
                assert!(backup.contains(moves), "{presses} lost {moves} after {writes} writes");
            }
            if had_power {
                assert!(writes > 2, "{presses} writes several files");
                break;
            }
        }
    }
}
