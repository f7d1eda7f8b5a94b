//! What the app's work costs as a game or the history grows. Files are real, and synced to disk.

#[path = "../tests/common/nobody.rs"]
mod nobody;

use std::sync::{Arc, mpsc};

use coganh_core::app::{App, Block, Config, Effect, Event, Screen, Shell};
use divan::Bencher;
use nobody::Nobody;
use serde_json::{Value, json};
use tempfile::TempDir;

const SHUFFLE: [&str; 4] = ["a1b2", "e5d4", "b2a1", "d4e5"];

fn open(folder: &TempDir) -> App {
    App::new(folder.path().display().to_string(), Config::default(), Arc::new(Nobody)).unwrap()
}

fn press(app: &App, ids: &[&str]) {
    ids.iter().for_each(|&id| app.send(Event::Press { id: id.into() }));
}

fn play_a1b2(app: &App) {
    app.send(Event::Tap { x: 0.12, y: 0.88 });
    app.send(Event::Tap { x: 0.31, y: 0.69 });
}

/// A folder with so many past `games` of 60 plies, and open on a game of so many `plies`.
fn folder(games: usize, plies: usize) -> TempDir {
    let game = |plies| json!({"rules": "standard", "moves": SHUFFLE.repeat(plies / 4)});
    let players =
        |kind| json!({"kind": kind, "names": ["", ""], "wins": [0, 0], "face_to_face": false});
    let past =
        |id: usize| json!({"id": id.to_string(), "players": players("friends"), "game": game(60)});
    let mut backup: Value =
        serde_json::from_str(include_str!("../../tests/stored/backup-v1.json")).unwrap();
    backup["data"]["settings"] = json!({});
    backup["data"]["games"] = (0..games).map(past).collect();
    backup["data"]["unfinished"]["game"] = game(plies);
    backup["data"]["unfinished"]["opponent"] = players("friend");

    let folder = tempfile::tempdir().unwrap();
    let app = open(&folder);
    press(&app, &["settings", "backup"]);
    app.send(Event::OpenFile { bytes: backup.to_string().into() });
    (0..3).for_each(|_| app.send(Event::Back));
    press(&app, &["continue"]);
    assert_eq!(app.screen().unwrap().id, "game");
    app.stop();
    folder
}

#[divan::bench(args = [10, 1000, 10_000])]
fn start_with_games(bencher: Bencher, games: usize) {
    let folder = folder(games, 60);
    bencher.bench(|| open(&folder).stop());
}

/// The move a1b2 and its undoing: two saves.
fn move_and_undo(bencher: Bencher, folder: &TempDir) {
    let app = open(folder);
    bencher.bench(|| {
        play_a1b2(&app);
        press(&app, &["undo"]);
        app.screen()
    });
    app.stop();
}

#[divan::bench(args = [10, 1000, 10_000])]
fn move_with_games(bencher: Bencher, games: usize) {
    move_and_undo(bencher, &folder(games, 60));
}

#[divan::bench(args = [60, 600, 6000])]
fn move_after_plies(bencher: Bencher, plies: usize) {
    move_and_undo(bencher, &folder(10, plies));
}

#[divan::bench(args = [1000, 10_000], sample_count = 3)]
fn export_games(bencher: Bencher, games: usize) {
    let folder = folder(games, 60);
    let app = open(&folder);
    press(&app, &["menu", "settings", "backup"]);
    bencher.bench(|| {
        press(&app, &["export"]);
        app.screen()
    });
    app.stop();
}

/// At the end of a study: a step back, a step on, and a new move with its deletion.
#[divan::bench(args = [12, 10_000], sample_count = 400)]
fn steps_in_study(bencher: Bencher, plies: usize) {
    let folder = tempfile::tempdir().unwrap();
    let app = open(&folder);
    let moves = SHUFFLE.repeat(plies / 4).join(" ");
    app.send(Event::OpenText { text: format!("[Study \"Long\"] {moves}") });
    press(&app, &["menu", "last"]);
    assert!(app.screen().unwrap().bar.iter().any(|it| it.id == "undo" && it.enabled));
    bencher.bench(|| {
        press(&app, &["undo", "next"]);
        play_a1b2(&app);
        press(&app, &["menu", "delete"]);
        app.screen()
    });
    app.stop();
}

/// From the player's move until level 1's reply, while so many other apps review a game.
#[divan::bench(args = [0, 30], sample_count = 20, sample_size = 1)]
fn reply_among_reviews(bencher: Bencher, reviews: usize) {
    // The book would judge the usual start at once. No review of this length ends in time.
    let game = "[Position \"rrrr./rrr.r/...../bbb.b/bbbb. b\"] ".to_owned()
        + &"d1e1 d5e5 e1d1 e5d5 ".repeat(250);
    let review = |_| {
        let folder = tempfile::tempdir().unwrap();
        let app = open(&folder);
        app.send(Event::OpenText { text: game.clone() });
        assert_eq!(app.screen().unwrap().id, "review");
        (app, folder)
    };
    let _reviews = Vec::from_iter((0..reviews).map(review));

    let (folder, (sender, screens)) = (tempfile::tempdir().unwrap(), mpsc::channel());
    let mut config = Config::default();
    config.hurried = true;
    let app = App::new(folder.path().display().to_string(), config, Arc::new(Window(sender)));
    let app = app.unwrap();
    press(&app, &["play-computer", "level-1", "start"]);
    bencher.bench_local(|| {
        play_a1b2(&app);
        let is_two_plies = |it: &Block| matches!(it, Block::Moves { moves } if moves.len() == 2);
        assert!(screens.iter().any(|screen: Screen| screen.blocks.iter().any(is_two_plies)));
        press(&app, &["undo"]);
        app.screen().unwrap();
        screens.try_iter().count()
    });
    app.stop();
}

struct Window(mpsc::Sender<Screen>);

impl Shell for Window {
    fn show(&self, screen: Screen) {
        self.0.send(screen).ok();
    }

    fn perform(&self, _: Effect) {}
}

fn main() {
    divan::main();
}
