//! The board editor, analysis, and playing on from a position.

use coganh_core::app::{Block, Event};
use coganh_core::rules::{Position, Rules, Side};

use crate::driver::{Disk, Driver, config};

/// Blue wins with c5b5.
const WIN_IN_ONE: &str = "r.bbb/rb.bb/b..../b...b/bbbbb b";

fn editor() -> Driver {
    let app = Driver::new();
    app.press("editor");
    app
}

pub(crate) fn enter(app: &Driver, text: &str) {
    let id = |block| if let Block::Field { field } = block { Some(field.id) } else { None };
    app.edit(&app.screen().blocks.into_iter().find_map(id).unwrap(), text);
}

fn editor_with(text: &str) -> Driver {
    let app = editor();
    enter(&app, text);
    app
}

#[track_caller]
fn assert_refused(app: &Driver, reason: &str) {
    app.assert_shows(reason);
    app.press_in_vain("analyse play-on");
    assert_eq!(app.screen().id, "editor");
}

#[test]
fn taps_drags_and_choices_set_up_a_position_that_survives_a_restart() {
    let mut app = editor();
    ["c3", "c3", "a5"].into_iter().for_each(|point| app.tap(point));
    app.drag("a1", "b3");
    app.drag("b1", "b5");
    app.press("turn-red");
    app.restart();
    assert_eq!(app.board().position, ".brrr/r.r.r/.br../b.b.b/.rbbb r");
    app.press("rules-traditional reset");
    assert_eq!(app.board().position, Position::start(Rules::Traditional).to_string());
}

#[test]
fn a_position_that_cannot_be_played_is_refused_with_the_reason() {
    let app = editor();
    app.tap("c3");
    assert_refused(&app, "A position has 16 pieces: remove 1.");
    app.press("clear");
    assert_refused(&app, "A position has 16 pieces: add 16 more.");
    enter(&app, "bbr../bbr../rrr../rrr../rrr.r b");
    assert_refused(&app, "Blue has no move, so the game is already over.");
    enter(&app, "bbbbb/b.b.b/...../b.b.b/bbbbb b");
    assert_refused(&app, "Red has no piece, so the game is already over.");
}

#[test]
fn a_bad_text_is_refused_and_leaves_the_board_alone() {
    let app = editor_with(WIN_IN_ONE);
    for (text, reason) in [
        ("hello", "Write five ranks"),
        ("rrrrr/r.r.r/..x../b.b.b/bbbbb b", "“x” is not a piece"),
        ("rrrrr/r.r.r/...../b.b.b/bbbbb", "End with the side to move"),
        ("rrrrr/r.r.r/...../b.b.b/bbbb. b", "add 1 more"),
        ("rrrrr/r.r.r/...../b.b.b/bbbbb b c3", "c3 can’t be open"),
    ] {
        enter(&app, text);
        assert_refused(&app, reason);
        assert_eq!(app.board().position, WIN_IN_ONE);
    }
}

#[test]
fn a_text_with_an_open_point_means_the_traditional_rules() {
    let app = editor_with(" ..B.B/RR..B/RRB../RR.BB/RBB.B R C2 ");
    app.press("analyse");
    assert_eq!(app.board().position, "..b.b/rr..b/rrb../rr.bb/rbb.b r c2");
    app.wait_until(|app| app.status() == "Best for Red: b2c2. It is the only legal move.");
}

#[test]
fn analysis_values_every_move_and_follows_the_board() {
    let app = editor_with(WIN_IN_ONE);
    app.press("analyse");
    app.wait_until(|app| app.status() == "Best for Blue: c5b5. It wins at once.");
    app.assert_shows("c5b5\nSqueezes 2.\nWins in 1");
    let rows = app.screen().blocks.into_iter().filter(|block| matches!(block, Block::Row { .. }));
    assert_eq!(rows.count(), app.position().legal_move_count());
    app.press("move-c5b5");
    assert_eq!(app.status(), "Blue wins! Red has no pieces left.");
    app.press("undo");
    app.play("e2e3");
    app.wait_until(|app| app.status().starts_with("Best for Red"));
}

#[test]
fn the_player_plays_on_against_any_level_on_either_side() {
    let app = editor_with(WIN_IN_ONE);
    app.press("play-on side-red blue-level-7 start");
    assert_eq!(app.screen().id, "game");
    app.wait_until(|app| app.position().pieces(Side::Red).is_empty());
    app.assert_shows("Level 7");
}

#[test]
fn two_levels_play_to_the_end_and_the_game_can_be_reviewed() {
    let app = editor_with("..bb./bbbb./..bbb/.bbb./bbbr. b");
    app.press("play-on watch blue-level-8 red-level-2 start");
    app.wait_until(|app| app.status() == "Level 8 wins! Level 2 has no pieces left.");
    app.press("review");
    assert_eq!(app.screen().title, "Level 8 – Level 2");
}

#[test]
fn two_levels_never_play_for_ever() {
    let app = editor();
    app.press("play-on watch blue-level-3 red-level-3 start");
    app.wait_until(|app| app.button("resume").is_some());
    assert!(!app.status().is_empty());
}

#[test]
fn the_places_of_version_1_open() {
    let disk = Disk::default();
    disk.put("place.json", include_str!("../../../tests/stored/learning/place-v1.json"));
    let app = Driver::with(config(), disk);
    let texts = [
        "Red plays c4c3",
        "Level 8 wins!",
        "Play from here",
        "Analysis",
        "add 14 more",
        "Shut in all three.",
        "The basics",
    ];
    for text in texts {
        app.assert_shows(text);
        app.send(Event::Back);
    }
}
