//! Games by link, and the links to all else.

use coganh_core::app::pure::{Site, Start};
use coganh_core::app::{Effect, Event};
use coganh_core::learn::puzzle::Puzzle;
use serde_json::Value;

use crate::driver::{Disk, Driver, config, start};
use crate::editor::enter;
use crate::history::{export, go_home, import_value};
use crate::puzzles::solve;

const SITE: &str = "https://example.org/co-ganh/";

fn on_the_site() -> Driver {
    let site = Some(Site { address: SITE.into(), safari: None });
    Driver::launch(Start { site, ..start(config()) }, Disk::default())
}

fn shared(app: &Driver, presses: &str) -> String {
    app.press(presses);
    let text = |effect| if let Effect::Share { text } = effect { Some(text) } else { None };
    app.effects().into_iter().filter_map(text).next_back().unwrap()
}

fn open(app: &Driver, link: &str) {
    app.send(Event::OpenText { text: link.into() });
}

fn opened(link: &str) -> Driver {
    let app = on_the_site();
    open(&app, link);
    app
}

/// The link with `mv`, after `link` has come.
fn answer(app: &Driver, link: &str, mv: &str) -> String {
    open(app, link);
    app.play(mv);
    shared(app, "send")
}

/// The answer from a chat's own browser, which remembers nothing.
fn forgetful_answer(link: &str, mv: &str) -> String {
    answer(&on_the_site(), link, mv)
}

/// Ánh has Blue, and has sent a1b2.
fn begun() -> (Driver, String) {
    let app = on_the_site();
    app.press("friend link-games");
    app.edit("name", "Ánh");
    app.press("start");
    app.play("a1b2");
    let link = shared(&app, "send");
    (app, link)
}

fn link_games(app: &Driver) -> Value {
    export(app)["data"]["link_games"].clone()
}

#[test]
fn two_friends_play_a_game_to_its_end_and_both_keep_it() {
    let ((mut blue, mut link), red) = (begun(), on_the_site());
    assert!(link.starts_with(&format!("{SITE}#cg1.")));
    for (red_move, blue_move) in [("e5d4", "b2a1"), ("d4e5", "a1b2")] {
        link = answer(&red, &link, red_move);
        blue.kill();
        link = answer(&blue, &link, blue_move);
    }
    open(&red, &link);
    assert_eq!((red.status().as_str(), red.screen().depth), ("Your move", 2));
    red.press("resign resign-for-good");
    open(&blue, &shared(&red, "send"));
    assert_eq!(blue.status(), "You win! Red resigned.");
    for (app, result) in [(&blue, "Won"), (&red, "Lost")] {
        go_home(app);
        app.press("my-games");
        app.assert_shows(&format!("Ánh – Red\n10 Jan 2027 · 3 moves\n{result}"));
    }
}

#[test]
fn the_list_and_home_show_whose_move_it_is() {
    let (app, link) = begun();
    app.send(Event::Back);
    app.assert_shows("By link: Red\nRed to move");
    go_home(&app);
    assert!(!app.words().contains("By link"));
    open(&app, &forgetful_answer(&link, "e5d4"));
    go_home(&app);
    app.assert_shows("By link: Red\nYour move");
    app.press(&app.offered()[0]);
    app.play("b2a1");
    go_home(&app);
    app.assert_shows("Your link is not sent yet");
}

#[test]
fn a_move_can_be_taken_back_only_until_it_is_sent() {
    let (_, link) = begun();
    let app = opened(&link);
    app.play("e5d4");
    app.press("undo");
    app.play("a5b4");
    assert_eq!(shared(&app, "send"), shared(&app, "send"));
    app.press_in_vain("undo");
}

#[test]
fn red_invites_with_no_move_and_a_draw_is_offered_with_one() {
    let red = on_the_site();
    red.press("friend link-games side-red start");
    let blue = opened(&shared(&red, "send"));
    blue.press_in_vain("accept-draw");
    blue.play("a1b2");
    open(&red, &shared(&blue, "menu offer-draw send"));
    assert_eq!(red.status(), "Blue offers a draw. Your move");
    open(&blue, &shared(&red, "accept-draw send"));
    assert!(blue.status().starts_with("A draw."), "{}", blue.words());
}

#[test]
fn an_old_an_own_a_cut_and_a_rewritten_link_are_named_and_change_nothing() {
    let (app, first) = begun();
    let reply = forgetful_answer(&first, "e5d4");
    let latest = answer(&app, &reply, "b2a1");
    let other_reply = forgetful_answer(&first, "a5b4");
    let rewritten = forgetful_answer(&forgetful_answer(&other_reply, "b2a1"), "e5d4");
    let (next, before) = (forgetful_answer(&latest, "d4e5"), link_games(&app));
    for (link, name) in [
        (&reply[..], "This link is old"),
        (&first, "This is your own link"),
        (&latest, "This is your own link"),
        (&next[..next.len() - 12], "The link was cut short."),
        (&other_reply, "From move 1 on, it differs"),
        (&rewritten, "From move 1 on, it differs"),
    ] {
        open(&app, link);
        app.assert_shows(name);
        assert_eq!(link_games(&app), before, "{name}");
    }
    for _ in 0..2 {
        open(&app, &next);
        assert_eq!((app.status().as_str(), app.screen().sheet), ("Your move", None));
    }
}

#[test]
fn moves_of_the_player_that_were_made_elsewhere_need_their_word() {
    let (mut app, first) = begun();
    let link = ["e5d4", "b2a1", "d4e5"].iter().fold(first, |link, mv| forgetful_answer(&link, mv));
    let before = link_games(&app);
    open(&app, &link);
    app.press("decline");
    assert_eq!(link_games(&app), before);
    open(&app, &link);
    app.restart();
    app.press("accept");
    app.assert_shows("2. b2a1\nd4e5");
}

#[test]
fn a_move_that_was_never_sent_gives_way_to_the_one_that_was() {
    let (app, first) = begun();
    let reply = forgetful_answer(&first, "e5d4");
    open(&app, &reply);
    app.play("e1d2");
    open(&app, &forgetful_answer(&forgetful_answer(&reply, "b2a1"), "d4e5"));
    app.press("accept");
    app.assert_shows("2. b2a1\nd4e5");
}

#[test]
fn a_backup_takes_back_no_resignation() {
    let app = opened(&begun().1);
    app.play("e5d4");
    let older = export(&app);
    go_home(&app);
    app.press(&format!("{} undo resign resign-for-good", app.offered()[0]));
    let resigned = link_games(&app);
    import_value(&app, &older);
    assert_eq!(link_games(&app), resigned);
}

#[test]
fn a_turn_is_a_turn_also_among_others_and_over_the_import_of_a_study() {
    let (app, link) = (on_the_site(), begun().1);
    app.press("study import");
    open(&app, &format!("{link}\n{}", &link[..link.len() - 3]));
    app.assert_shows("The link was cut short.");
    app.press("close-sheet");
    open(&app, &link);
    assert_eq!(app.screen().id, "link-game");
    assert!(export(&app)["data"]["games"].as_array().unwrap().is_empty());
}

#[test]
fn a_backup_brings_the_copy_that_went_further() {
    let ((app, first), other) = (begun(), on_the_site());
    let older = export(&app);
    answer(&app, &forgetful_answer(&first, "e5d4"), "b2a1");
    for backup in [&older, &export(&app), &older] {
        import_value(&other, backup);
    }
    assert_eq!(link_games(&other), link_games(&app));
}

#[test]
fn a_game_that_is_taken_off_the_list_stays_in_the_history() {
    let (app, _) = begun();
    app.press("menu delete delete-for-good");
    assert_eq!(app.screen().id, "link-games");
    assert_eq!(export(&app)["data"]["games"][0]["game"]["moves"][0], "a1b2");
}

#[test]
fn a_link_is_taken_wherever_a_player_would_paste_it() {
    let (_, link) = begun();
    for (way, field, button) in
        [("friend", "code", "find-room"), ("my-games paste", "game-text", "add-game")]
    {
        let app = Driver::new();
        app.press(way);
        app.edit(field, &format!("Đến lượt bạn {link}"));
        app.press(button);
        app.play("e5d4");
        assert!(shared(&app, "send").starts_with("coganh://open#cg1."));
    }
}

#[test]
fn a_game_a_position_a_study_and_a_puzzle_each_open_as_what_they_are() {
    let app = opened("[Blue \"Ánh\"] a2a3 c4c3 1-0");
    go_home(&app);
    let game = opened(&shared(&app, "my-games game-0 share-link"));
    assert_eq!((game.screen().id, game.screen().title), ("review".into(), "Ánh – Red".into()));

    let text = include_str!("../../../tests/stored/study-v1.txt");
    open(&app, text);
    let study = opened(&shared(&app, "next menu sharing share-link"));
    assert_eq!(shared(&study, "menu sharing share"), text);
    let position = opened(&shared(&app, "menu sharing share-position"));
    assert_eq!((position.screen().id, position.position()), ("analysis".into(), app.position()));

    let known = Puzzle::daily("2027-01-01".parse().unwrap())[1].position();
    go_home(&app);
    app.press("editor");
    enter(&app, &known.to_string());
    app.press("make-puzzle");
    app.wait_until(|app| app.tasks().is_empty());
    let puzzle = opened(&shared(&app, "my-puzzles puzzle-0 share-link"));
    puzzle.wait_until(|app| app.tasks().is_empty());
    puzzle.press("solve");
    assert_eq!((puzzle.status().as_str(), puzzle.position()), ("Blue wins in 3 moves", known));
}

#[test]
fn a_study_that_is_too_long_for_a_link_says_so() {
    let app = opened(&format!("[Study \"Long\"] a2a3 {{{}}}", "x".repeat(10_000)));
    app.press("menu sharing");
    app.assert_shows("too long for a link");
    app.press_in_vain("share-link");
}

#[test]
fn the_line_of_the_day_tells_how_it_went_and_no_move() {
    let app = on_the_site();
    app.press("puzzles puzzle-easy");
    solve(&app, &Puzzle::daily("2027-01-10".parse().unwrap())[0]);
    app.send(Event::Back);
    assert_eq!(
        shared(&app, "share"),
        format!("Cờ Gánh, 10 Jan 2027 (Standard rules): ⭐⬜⬜ 1/3 {SITE}")
    );
}
