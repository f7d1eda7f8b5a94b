//! The opening explorer.

use coganh_core::app::Event;
use coganh_core::rules::Side;

use crate::driver::Driver;
use crate::history::go_home;

fn wait_for_values(app: &Driver) {
    app.wait_until(|app| app.tasks().is_empty());
}

#[test]
fn it_has_exact_values_under_both_rules_and_says_where_they_end() {
    let mut app = Driver::new();
    app.press("study explorer");
    wait_for_values(&app);
    app.assert_shows("c2c3\nWins in 40");
    app.press("rules-traditional");
    wait_for_values(&app);
    app.assert_shows("c1c2\nLoses in 25");
    app.play("a1b2 e5d4 e1d2 a5b4");
    app.restart();
    wait_for_values(&app);
    assert_eq!(app.status(), "Blue to move. Every value is exact.");
    app.play("d1e1 b5a5 c1c2");
    wait_for_values(&app);
    app.assert_shows("The exact values end here.");
    app.press("analyse");
    app.assert_shows("4. c1c2");
}

#[test]
fn each_move_has_the_results_of_the_games_in_which_the_player_met_it() {
    let app = Driver::new();
    for _ in 0..2 {
        app.press("play-computer level-1 side-blue start");
        app.play("a1b2");
        app.wait_until(|app| app.position().turn() == Side::Blue);
        app.press("menu resign resign-blue");
        go_home(&app);
    }
    app.send(Event::OpenText { text: "a1b2 e5d4 1-0".into() });
    go_home(&app);
    app.press("study explorer");
    wait_for_values(&app);
    app.assert_shows("a1b2\nYou played it: won 0, drawn 0, lost 2.");
    app.press("move-a1b2");
    wait_for_values(&app);
    app.assert_shows("You faced it: won 0, drawn 0, lost");
}
