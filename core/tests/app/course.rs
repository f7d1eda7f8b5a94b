//! "Beat the Dragon", as one who knows nothing of it goes through it.

use std::collections::HashMap;
use std::time::Duration;

use coganh_core::app::Event;
use coganh_core::rules::{Position, Rules, Side};

use crate::driver::Driver;
use crate::history::{export, go_home, import_value};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The move that the student has been shown in each position.
#[derive(Default)]
struct Student(HashMap<Position, String>);

impl Student {
    /// Plays the drill to its end, and asks for a move that is neither shown nor known.
    fn play(&mut self, app: &Driver) {
        while app.button("analyse").is_none() {
            app.play(self.0.entry(app.position()).or_insert_with(|| {
                while app.button("hint").unwrap().enabled {
                    app.press("hint");
                }
                app.status()["Play ".len()..][..4].to_owned()
            }));
        }
    }

    /// Takes the drills as they come, until none does.
    fn study(&mut self, app: &Driver) {
        app.press("next-drill");
        while app.screen().id == "drill" {
            if app.screen().sheet.is_some() {
                app.send(Event::Back);
            }
            self.play(app);
            app.press(&app.screen().bar.pop().unwrap().id);
        }
    }

    fn recall(&self, position: Position) -> String {
        let mirrored = |mv: &String| {
            let flip = |c: char| {
                "edcba".chars().zip("abcde".chars()).find(|it| it.0 == c).map_or(c, |it| it.1)
            };
            mv.chars().map(flip).collect()
        };
        let text = position.to_string();
        let ranks = text[..29].split('/').map(|rank| rank.chars().rev().collect::<String>());
        let image = Position::parse(&(Vec::from_iter(ranks).join("/") + " b"), position.rules());
        self.0.get(&position).cloned().unwrap_or_else(|| mirrored(&self.0[&image.unwrap()]))
    }
}

fn course() -> Driver {
    let app = Driver::new();
    app.press("study course");
    app
}

#[test]
fn a_player_who_finishes_it_beats_the_dragon() {
    let (app, mut student) = (course(), Student::default());
    student.study(&app);
    for _ in 0..8 {
        go_home(&app);
        app.press("study course play-dragon");
        app.assert_shows("Level 12");
        while app.button("review").is_none() {
            app.play(&student.recall(app.position()));
            let is_due = |app: &Driver| app.position().turn() == Side::Blue;
            app.wait_until(|app| is_due(app) || app.button("review").is_some());
        }
        assert!(app.status().starts_with("You win"), "{}", app.status());
    }
}

#[test]
fn the_game_against_the_dragon_leaves_the_players_own_choices_alone() {
    let app = Driver::new();
    app.press("play-computer rules-traditional");
    go_home(&app);
    app.press("study course dragon");
    assert_eq!(app.position(), Position::start(Rules::Standard));
    assert_eq!(export(&app)["data"]["settings"]["rules"], "traditional");
}

#[test]
fn a_failed_drill_comes_back_after_another_and_again_the_next_day() {
    let (mut app, mut student) = (course(), Student::default());
    app.press("next-drill");
    app.assert_shows("Red is nearly caught");
    app.send(Event::Back);
    let failed = app.position();
    student.play(&app);
    app.assert_shows("this drill will come back");
    app.press("next");
    assert_ne!(app.position(), failed);
    student.play(&app);
    app.restart();
    app.press("next");
    assert_eq!(app.position(), failed);
    student.play(&app);
    app.assert_shows("comes back once more tomorrow");

    let other = Driver::new();
    import_value(&other, &export(&app));
    go_home(&other);
    other.press("study course chapter-finish");
    other.assert_shows("Game 1, moves 38–40\n✓ Passed, and comes back tomorrow");
    other.pass(DAY);
    other.press("drill-a38");
    while other.button("analyse").is_none() {
        other.play(&student.recall(other.position()));
    }
    other.assert_shows("You know this one.");
}

#[test]
fn a_move_that_leaves_the_plan_is_taken_back_and_fails_only_a_drill_from_memory() {
    let (app, mut student) = (course(), Student::default());
    app.press("chapter-opening drill-a1");
    app.play("a1b2");
    assert_eq!(app.status(), "That is not the move of this plan.");
    app.press("retry");
    student.play(&app);
    app.press("recall");
    app.assert_shows("Play the next 3 moves from memory");
    app.play("a1b2");
    app.send(Event::Back);
    assert_eq!(app.words().matches("To play again").count(), 1);
}
