//! Puzzles by theme, the rush, the player's own mistakes, and the puzzles that they make.

use std::time::Duration;

use coganh_core::app::Event;
use coganh_core::engine::{Stop, analyse};
use coganh_core::learn::puzzle::Puzzle;
use coganh_core::rules::{Move, Position, Side};

use crate::driver::Driver;
use crate::editor::enter;
use crate::history::{export, go_home, import_value};

const A_PAUSE: Duration = Duration::from_secs(2);

fn at(presses: &str) -> Driver {
    let app = Driver::new();
    app.press(presses);
    app
}

/// The fastest wins. Late in a puzzle every move may win, and then the engine chooses.
fn solutions(position: Position) -> Vec<Move> {
    match Puzzle::prove(position, &Stop::default()).unwrap() {
        Ok(puzzle) => puzzle.solutions(),
        Err(_) => vec![analyse(&position, 100_000, &Stop::default()).unwrap()[0].0],
    }
}

/// With no help from the screen.
fn solve(app: &Driver) {
    for _ in 0..7 {
        let (position, mv) = (app.position(), solutions(app.position())[0]);
        app.play(&mv.to_string());
        if position.after(mv).is_lost() {
            return;
        }
    }
    panic!("not solved: {}", app.words());
}

/// Makes a move that does not win at all.
fn miss(app: &Driver) {
    let position = app.position();
    let solutions = solutions(position);
    for mv in position.legal_moves().into_iter().filter(|mv| !solutions.contains(mv)) {
        app.play(&mv.to_string());
        if !app.status().contains("more slowly") {
            return;
        }
        app.press("retry");
    }
    panic!("every move wins in {position}");
}

fn on_a_new_phone(app: &Driver) -> Driver {
    let (other, backup) = (Driver::new(), export(app));
    (0..2).for_each(|_| import_value(&other, &backup));
    go_home(&other);
    other
}

#[test]
fn each_theme_sets_its_own_puzzles_and_the_page_tells_strong_from_weak() {
    let app = at("puzzles themes");
    for (theme, name) in [("double-carry", "Double gánh"), ("squeeze", "Chẹt"), ("trap", "Mở trap")]
    {
        app.press(&format!("theme-{theme}"));
        for _ in 0..5 {
            if theme == "trap" {
                app.press("hint");
            }
            solve(&app);
            assert!(app.status().contains(name), "{}", app.status());
            app.press("next");
        }
        app.send(Event::Back);
    }
    let app = on_a_new_phone(&app);
    app.press("puzzles themes");
    app.assert_shows("Solved 5 of 5.\nStrong\nMở trap");
    app.assert_shows("Solved 0 of 5.\nWeak\nDefence");
    assert_eq!(app.button("weakest").unwrap().label, "Practise: Mở trap");
}

#[test]
fn a_defence_has_one_move_that_holds() {
    let app = at("puzzles themes theme-defence");
    app.assert_shows("is in danger");
    let position = app.position();
    let mut verdicts = Vec::new();
    for mv in position.legal_moves() {
        app.play(&mv.to_string());
        verdicts.push(app.status());
        app.press(if app.button("retry").is_some() { "retry" } else { "again" });
    }
    verdicts.retain(|it| it != "That loses by force, within three moves.");
    assert_eq!(verdicts, ["Solved! Every other move loses."]);
}

#[test]
fn a_rush_lasts_three_minutes_in_sight_and_keeps_its_best_score() {
    let mut app = at("puzzles rush start");
    for _ in 0..4 {
        solve(&app);
        app.pass(A_PAUSE);
    }
    app.pass(Duration::from_secs(60) - 4 * A_PAUSE);
    app.send(Event::Pause);
    app.pass(Duration::from_secs(600));
    app.restart();
    app.assert_shows("4 right · 0/3 wrong");
    assert_eq!(app.players()[1].clock.as_deref(), Some("2:00"));
    app.press_in_vain("hint");
    app.pass(Duration::from_secs(119));
    assert_eq!(app.screen().id, "rush");
    app.pass(Duration::from_secs(1));
    app.assert_shows("4\nA new best score!\nBest: 4");

    let app = on_a_new_phone(&app);
    app.press("puzzles rush start end");
    app.assert_shows("0\nThe rush is over.\nBest: 4");
}

#[test]
fn the_third_wrong_move_ends_a_rush() {
    let app = at("puzzles rush start");
    for _ in 0..3 {
        assert_eq!(app.screen().id, "rush");
        miss(&app);
        app.pass(A_PAUSE);
    }
    assert_eq!(app.screen().id, "rush-result");
}

#[test]
fn a_mistake_of_the_player_becomes_a_puzzle_and_comes_back_until_it_is_solved() {
    let app = at("puzzles mistakes");
    app.assert_shows("No mistakes yet.");
    go_home(&app);
    app.press("play-computer level-8 side-blue start");
    while app.button("review").is_none() {
        let first: Move = app.position().legal_moves()[0];
        app.play(&first.to_string());
        app.wait_until(|it| it.position().turn() == Side::Blue || it.button("review").is_some());
    }
    go_home(&app);
    app.press("puzzles mistakes");
    app.wait_until(|app| app.status().ends_with("to solve, and 0 solved."));
    let (open, app) = (app.status(), on_a_new_phone(&app));
    app.press("puzzles mistakes solve show-better");
    let (position, best) = (app.position(), app.status()["Play ".len()..][..4].to_owned());
    app.send(Event::Back);
    assert_eq!(app.status(), open);
    let last = app.offered().into_iter().rfind(|id| id.starts_with("mistake-")).unwrap();
    app.press(&last);
    assert_eq!(app.position(), position);
    app.play(&best);
    app.wait_until(|app| app.button("analyse").unwrap().enabled);
    app.send(Event::Back);
    app.assert_shows("and 1 solved.");
}

fn make(app: &Driver, position: &str) {
    go_home(app);
    app.press("editor");
    enter(app, position);
    app.press("make-puzzle");
    app.wait_until(|app| app.tasks().is_empty());
}

#[test]
fn a_position_is_proved_kept_once_solved_and_deleted() {
    let (app, known) = (Driver::new(), Puzzle::daily("2027-01-01".parse().unwrap())[1].clone());
    for _ in 0..2 {
        make(&app, &known.position().to_string());
        app.assert_shows(&format!("wins in {} moves. It is now in My puzzles.", known.moves()));
    }
    let app = on_a_new_phone(&app);
    app.press("puzzles my-puzzles");
    app.press_in_vain("puzzle-1");
    app.press("puzzle-0 solve");
    solve(&app);
    assert!(app.status().starts_with("Solved!"));
    app.press("done puzzle-0 delete delete-for-good");
    app.press_in_vain("puzzle-0");
}

#[test]
fn a_position_that_is_no_puzzle_is_told_why() {
    let app = Driver::new();
    for (position, reason) in [
        ("rrrrr/r.r.r/...../b.b.b/bbbbb b", "Blue has no forced win within"),
        ("bb..b/b.bbr/.bbb./..bbb/bb.b. b", "every move wins"),
    ] {
        make(&app, position);
        app.assert_shows(reason);
        app.press_in_vain("solve");
    }
    assert_eq!(export(&app)["data"]["my_puzzles"].as_array().unwrap().len(), 0);
}
