//! The analysis board's tree, and the studies that are kept of it.

use coganh_core::app::{Block, Effect, Event};
use serde_json::Value;

use crate::driver::Driver;
use crate::history::{export, go_home, import_value};

const SAMPLE: &str = include_str!("../../../tests/stored/study-v1.txt");

fn board() -> Driver {
    let app = Driver::new();
    app.press("study analysis");
    app
}

fn opened(text: &str) -> Driver {
    let app = Driver::new();
    import(&app, text);
    assert_eq!(app.screen().id, "analysis", "{}", app.words());
    app
}

fn import(app: &Driver, text: &str) {
    go_home(app);
    app.press("study import");
    app.send(Event::OpenFile { bytes: text.into() });
}

fn shared(app: &Driver) -> String {
    app.press("menu sharing share");
    let text = |effect| if let Effect::Share { text } = effect { Some(text) } else { None };
    app.effects().into_iter().filter_map(text).next_back().unwrap()
}

fn tree(app: &Driver) -> String {
    shared(app).split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

fn studies(app: &Driver) -> Vec<Value> {
    export(app)["data"]["studies"].as_array().unwrap().clone()
}

fn shuffle(plies: usize) -> String {
    "a1b2 e5d4 b2a1 d4e5 ".repeat(plies / 4)
}

#[test]
fn another_move_starts_a_variation_which_can_be_promoted_and_deleted() {
    let app = board();
    app.play("a2a3 c4c3");
    app.press("undo undo");
    app.play("c2c3 c4d4");
    app.press("undo");
    app.play("e5d4");
    assert_eq!(tree(&app), "1. a2a3 (1. c2c3 c4d4 (1... e5d4)) 1... c4c3 *");
    app.assert_shows("1. c2c3\n(1. a2a3)\n1… e5d4\n(1… c4d4)");
    app.press("menu promote");
    assert_eq!(tree(&app), "1. a2a3 (1. c2c3 e5d4 (1... c4d4)) 1... c4c3 *");
    app.press("ply-1-c4d4 menu make-main");
    assert_eq!(tree(&app), "1. c2c3 (1. a2a3 c4c3) 1... c4d4 (1... e5d4) *");
    app.press("menu delete ply-0-a2a3 menu delete");
    app.assert_shows("Delete these 2 moves");
    app.press("delete-for-good");
    app.press_in_vain("delete-for-good");
    assert_eq!(tree(&app), "1. c2c3 e5d4 *");
}

#[test]
fn each_edit_and_the_place_outlive_a_kill() {
    let mut app = board();
    app.play("a2a3 c4c3");
    app.press("undo");
    app.play("e4e3");
    app.press("comment");
    app.edit("comment", "Ánh: {so} <b>\n1-0");
    let position = app.position();
    app.kill();
    assert_eq!((app.position(), app.screen().title.as_str()), (position, "Study of 10 Jan 2027"));
    app.assert_shows("Ánh: {so} <b>\n1-0");
    assert_eq!(tree(&app), r"1. a2a3 c4c3 (1... e4e3 {Ánh: \(so\) <b>\n1-0}) *");
}

#[test]
fn every_value_says_whether_it_is_proven_or_estimated() {
    let values = |app: &Driver| {
        app.wait_until(|app| app.tasks().is_empty());
        let value = |block| if let Block::Row { row } = block { row.value } else { None };
        let values = Vec::from_iter(app.screen().blocks.into_iter().filter_map(value));
        assert_eq!(values.len(), app.position().legal_move_count());
        values
    };
    let app = board();
    assert!(values(&app).iter().all(|value| value.ends_with("· proven")));
    app.assert_shows("Best line (Wins in 40 · proven): 1. c2c3 ");
    let app = opened("[Position \"rrrr./rrr.r/...../bbb.b/bbbb. b\"] d1e1");
    assert!(values(&app).iter().any(|value| value.ends_with("% · estimated")));
}

#[test]
fn no_tap_waits_for_the_search_and_leaving_stops_it() {
    let app = board();
    let first = app.tasks()[0].0;
    app.play("a1b2 e5d4");
    assert!(matches!(app.tasks()[..], [(id, _)] if id != first));
    app.press("play-on");
    assert!(app.tasks().is_empty());
    app.send(Event::Back);
    assert_eq!(app.tasks().len(), 1);
    app.send(Event::Pause);
    assert!(app.tasks().is_empty());
}

#[test]
fn it_opens_from_a_game_a_review_and_the_list_of_games() {
    let app = Driver::new();
    app.press("two-players start");
    app.play("a2a3 c4c3");
    app.press("menu");
    app.press_in_vain("analyse");
    app.press("resign resign-red menu analyse");
    app.play("a3b4");
    app.send(Event::Back);
    app.press("review menu analyse");
    assert_eq!(tree(&app), "1. a2a3 c4c3 *");
    go_home(&app);
    app.press("my-games game-0 analyse");
    assert_eq!(tree(&app), "1. a2a3 c4c3 *");
}

#[test]
fn a_study_is_named_listed_renamed_saved_as_a_file_and_deleted() {
    let app = board();
    app.play("a2a3");
    app.press("menu name");
    app.edit("study-name", "  Thế \n trận ");
    app.press("save");
    app.send(Event::Back);
    app.assert_shows("My studies\nThế trận\n10 Jan 2027 · 1 move");
    app.press("study-0 open menu name");
    app.edit("study-name", "Hai");
    app.press("save");
    app.send(Event::Back);
    app.press("study-0 save-file");
    let is_it = |it: &Effect| matches!(it, Effect::SaveFile { text, .. } if text.starts_with("[Study \"Hai\"]"));
    assert!(app.effects().iter().any(is_it));
    app.press("study-0 delete delete-for-good");
    assert!(studies(&app).is_empty());
}

#[test]
fn only_the_last_five_analyses_are_kept_without_a_name() {
    let app = opened(SAMPLE);
    for _ in 0..7 {
        go_home(&app);
        app.press("study analysis");
        app.play("c2c3");
    }
    assert_eq!(studies(&app).len(), 1 + 5);
}

#[test]
fn a_text_comes_back_the_same_and_importing_it_again_makes_no_copy() {
    let app = opened(SAMPLE);
    assert_eq!(shared(&app), SAMPLE);
    app.play("e2e3");
    let grown = shared(&app);
    app.send(Event::OpenText { text: SAMPLE.into() });
    assert_eq!((shared(&app), studies(&app).len()), (grown.clone(), 1));

    let other = opened(SAMPLE);
    import(&other, &grown);
    assert_eq!((shared(&other), studies(&other).len()), (grown, 1));
}

#[test]
fn a_bad_text_names_its_cause_and_leaves_the_open_study_alone() {
    let app = opened(SAMPLE);
    app.play("e2e3");
    let before = shared(&app);
    for (text, cause) in [
        (SAMPLE.replace("2. a3b4", "2. e2e3"), "Move 2 (Blue), e2e3, is illegal"),
        (SAMPLE.replace("e4d4", "oops"), "“oops” is not a move"),
        (format!("[Study \"Long\"] {}", shuffle(20_004)), "at most 20,000 moves"),
        (format!("{SAMPLE}{}", " ".repeat(1_000_000)), "at most 1 MB"),
    ] {
        app.send(Event::OpenText { text });
        app.assert_shows(cause);
        app.press("close-sheet");
        assert_eq!(shared(&app), before);
    }
    app.press("comment");
    app.edit("comment", &"x".repeat(500_001));
    app.assert_shows("at most 500 kB of comments");
    app.press("done");
    assert_eq!(shared(&app), before);
}

#[test]
fn a_backup_keeps_both_of_two_studies_that_went_different_ways() {
    let (one, other) = (opened(SAMPLE), Driver::new());
    import_value(&other, &export(&one));
    for (app, mv) in [(&one, "e2e3"), (&other, "a1b2")] {
        go_home(app);
        app.press("study study-0 open");
        app.play(mv);
    }
    for _ in 0..2 {
        import_value(&other, &export(&one));
        assert_eq!(studies(&other).len(), 2);
    }
}

#[test]
fn an_older_copy_undoes_no_correction_and_no_promotion() {
    let app = opened(SAMPLE);
    let older = export(&app);
    go_home(&app);
    app.press("study study-0 open comment");
    app.edit("comment", "wins.");
    import_value(&app, &older);
    import(&app, &SAMPLE.replace("(1... e4d4)", "").replace("c4d4 (", "c4d4 (1... e4d4) ("));
    let texts = Vec::from_iter(studies(&app).into_iter().map(|it| it["text"].to_string()));
    assert_eq!((texts.len(), texts.iter().filter(|it| it.contains("{wins.}")).count()), (3, 1));
}

#[test]
fn a_new_phone_gets_every_study_in_its_order_though_they_share_a_name() {
    let (app, other) = (Driver::new(), Driver::new());
    for (moves, presses) in [("a2a3", 0), ("a2a3 c4c3", 0), ("a2a3", 3), ("a2a3 c4c3", 3)] {
        go_home(&app);
        app.press("study analysis");
        app.play(moves);
        ["menu", "name", "save"][..presses].iter().for_each(|id| app.press(id));
    }
    (0..2).for_each(|_| import_value(&other, &export(&app)));
    assert_eq!((studies(&other).len(), studies(&other)), (4, studies(&app)));
}

#[test]
fn edits_keep_within_the_room_for_all_studies() {
    let app = Driver::new();
    for number in 0..5 {
        import(&app, &format!("[Study \"{number}\"] a2a3"));
        app.press("comment");
        app.edit("comment", &"x".repeat(490_000));
        assert_eq!(app.words().contains("2 MB in all"), number == 4);
    }
}

#[test]
fn a_damaged_journal_costs_only_its_own_edits() {
    let mut app = opened("a2a3 c4c3");
    app.play("c2c3");
    let journal = app.disk.text("study-edits.json").unwrap();
    app.disk.put("study-edits.json", journal.replace("c2c3", "c2c5"));
    app.kill();
    assert_eq!(tree(&app), "1. a2a3 c4c3 *");
    assert!(studies(&app)[0]["text"].as_str().unwrap().ends_with("\n1. a2a3 c4c3 *\n"));
}

#[test]
fn a_step_touches_no_more_bytes_in_a_study_of_10000_moves_than_in_one_of_twelve() {
    let traffic = |plies| {
        let app = opened(&shuffle(plies));
        app.press("menu last undo");
        app.disk.files().traffic = 0;
        app.press("undo next");
        app.play("d4c3");
        app.disk.files().traffic
    };
    assert!(traffic(10_000) <= traffic(12) + 20, "only the digits of a place's number differ");
}

#[test]
fn a_power_cut_while_the_edits_go_into_the_text_loses_none() {
    for writes in 0.. {
        let mut app = opened("a2a3 c4c3");
        app.press("next menu delete delete-for-good");
        app.play("a2a3 e4e3");
        app.disk.files().writes_left = Some(writes);
        app.send(Event::Back);
        let had_power = app.disk.files().writes_left.take() != Some(0);
        app.kill();
        assert!(studies(&app)[0]["text"].as_str().unwrap().ends_with("\n1. a2a3 e4e3 *\n"));
        if had_power {
            assert!(writes > 2);
            break;
        }
    }
}
