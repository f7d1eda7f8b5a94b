//! The text that is written, and that it reads back the same.

use coganh_core::game::{Game, Record};
use coganh_core::rules::{Rules, Side};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{SHUFFLE, from, opening, played};

fn with_blue(name: &str, game: Game) -> Record {
    let mut record = Record::from(game);
    record.blue = Some(name.to_owned());
    record
}

#[test]
fn tags_come_first_and_the_result_last() {
    let mut record = with_blue("An", opening());
    (record.red, record.date) = (Some("Level 7".into()), Some("2026-12-25".into()));
    let text = "[Rules \"standard\"]\n[Blue \"An\"]\n[Red \"Level 7\"]\n[Date \"2026-12-25\"]\n\
                [Result \"*\"]\n\n1. a2a3 c4c3 2. a3b4 e4e3 3. c3d4 *\n";
    assert_eq!(record.to_string(), text);
    assert_eq!(text.parse(), Ok(record));
}

#[test]
fn another_start_and_a_loss_on_time_get_tags() {
    let mut game = played(from("rrrrr/r.r.r/...../b.b.b/bbbbb r", Rules::Standard), "a4a3 e2e3");
    game.time_out(Side::Red);
    let text = "[Rules \"standard\"]\n[Position \"rrrrr/r.r.r/...../b.b.b/bbbbb r\"]\n\
                [Result \"1-0\"]\n[Termination \"time forfeit\"]\n\n1... a4a3 2. e2e3 1-0\n";
    assert_eq!(Record::from(game.clone()).to_string(), text);
    assert_eq!(text.parse(), Ok(Record::from(game)));
}

#[test]
fn a_line_holds_six_moves() {
    let text =
        Record::from(played(Game::new(Rules::Standard), &[SHUFFLE; 4].join(" "))).to_string();
    assert!(text.ends_with("5. b1b2 d5d4 6. b2b1 d4d5\n7. b1b2 d5d4 8. b2b1 d4d5 *\n"), "{text}");
    assert_eq!(text.lines().count(), 5);
}

#[test]
fn a_name_cannot_break_out_of_its_tag() {
    for (name, line) in [
        ("[VN] O'Neil", r#"[Blue "[VN] O'Neil"]"#),
        (r#"a"b\c"#, r#"[Blue "a\"b\\c"]"#),
        ("x”] [Result “1-0", r#"[Blue "x\”] [Result “1-0"]"#),
        ("a\nb\u{2028}c\0d", r#"[Blue "a b c d"]"#),
    ] {
        let text = with_blue(name, opening()).to_string();
        assert_eq!(text.lines().nth(1), Some(line));
        assert_eq!(text.parse::<Record>().unwrap().game, opening());
    }
}

#[test]
fn a_game_without_moves_reads_back() {
    let mut resigned = from("rrrrr/r.r.r/...../b.b.b/bbbbb r", Rules::Traditional);
    resigned.time_out(Side::Red);
    for record in [Game::new(Rules::Standard), resigned].map(|game| with_blue("An", game)) {
        assert_eq!(record.to_string().parse(), Ok(record));
    }
}

fn games() -> impl Strategy<Value = Game> {
    (select(&Rules::BOTH), vec(any::<Index>(), 0..80), 0..4).prop_map(|(rules, choices, end)| {
        let mut game = Game::new(rules);
        for choice in choices {
            if game.outcome().is_none() {
                game.play(*choice.get(&game.position().legal_moves())).unwrap();
            }
        }
        match end {
            0 => game.resign(game.position().turn()),
            1 => game.time_out(game.position().turn()),
            2 => game.agree_draw(),
            _ => {}
        }
        game
    })
}

fn awkward_names() -> impl Strategy<Value = String> {
    let parts = &[
        "Bình", "a2a3", "1-0", " ", "\"", "”", "'", "\\", "[", "]", "{", "}", "］", "＼",
        "\u{200B}", "\u{301}", "(", ": ",
    ];
    vec(select(parts), 0..8).prop_map(|parts| format!("A{}", parts.concat().trim_end()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_record_reads_back_the_same(game in games(), name in awkward_names()) {
        let record = with_blue(&name, game);
        prop_assert_eq!(record.link(None).parse(), Ok(record.clone()));
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }

    #[test]
    fn records_in_a_row_read_back_the_same(games in vec(games(), 1..4), gap in select(&["", "\n"])) {
        let records = Vec::from_iter(games.into_iter().map(Record::from));
        let text = Vec::from_iter(records.iter().map(Record::to_string)).join(gap);
        prop_assert_eq!(Record::read_all(text.as_bytes(), None), Vec::from_iter(records.into_iter().map(Ok)));
    }
}
