use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{Cursor, Edit, Full, Node, Study, StudyError, is_study};
use crate::game::{Game, ReadError, Record};
use crate::rules::{Move, Position, Rules};

const SAMPLE: &str = include_str!("../../../../tests/stored/study-v1.txt");
const SHUFFLE: [&str; 4] = ["a1b2", "e5d4", "b2a1", "d4e5"];

fn read(text: &str) -> Result<(Study, String), StudyError> {
    Study::read(text.as_bytes())
}

fn moves_of(text: &str) -> String {
    let text = read(text).unwrap().0.text("");
    text.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

fn after(moves: &str) -> Node {
    moves.split(' ').fold(Node::START, |node, mv| node.after(mv.parse().unwrap()))
}

fn shuffle(plies: usize) -> impl Iterator<Item = Move> {
    SHUFFLE.iter().cycle().take(plies).map(|mv| mv.parse().unwrap())
}

#[test]
fn the_text_of_version_1_reads_and_is_written_the_same() {
    let (study, name) = read(SAMPLE).unwrap();
    assert_eq!((name.as_str(), study.move_count()), ("Khai cuộc \"c3\"", 9));
    assert_eq!(study.comment(after("c2c3 e5d4")), "Hai dòng:\n{một} \\ hai");
    assert_eq!(study.text(&name), SAMPLE);
    assert!(is_study(SAMPLE) && !is_study(&study.text("")));
}

#[test]
fn the_reader_of_games_takes_its_main_line() {
    let game = SAMPLE.parse::<Record>().unwrap().game;
    assert_eq!(Vec::from_iter(game.moves().iter().map(Move::to_string)), ["c2c3", "c4d4", "c1b2"]);
}

#[test]
fn a_text_reads_the_same_however_it_was_saved_or_quoted() {
    let utf16 = format!("\u{FEFF}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n")).into_bytes();
    let quoted = SAMPLE.lines().flat_map(|line| format!("> {line}\n").into_bytes()).collect();
    let fenced = format!("```\n{SAMPLE}```\n").into_bytes();
    for bytes in [utf16, windows, quoted, fenced, SAMPLE.replace('\n', " ").into_bytes()] {
        assert_eq!(Study::read(&bytes), read(SAMPLE), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn variations_and_comments_are_read_as_people_type_them() {
    for (typed, written) in [
        ("1.A2-A3(1.c2c3!c4d4)c4c3", "1. a2a3 (1. c2c3 c4d4) 1... c4c3 *"),
        ("a2a3 ( {Better:} c2c3 {wins} )", "1. a2a3 (1. c2c3 {Better: wins}) *"),
        ("a2a3 (a2a3 c4c3) e4e3", "1. a2a3 c4c3 (1... e4e3) *"),
        ("a2a3 (a bad move) c4c3", "1. a2a3 {a bad move} 1... c4c3 *"),
        ("{one\r\n  two} a2a3 {a} {b}", "{one two} 1. a2a3 {a b} *"),
    ] {
        assert_eq!(moves_of(typed), written, "{typed}");
    }
}

#[test]
fn a_bad_text_is_refused_with_its_cause() {
    let refusal = |text: &str| read(text).unwrap_err();
    let illegal = refusal("a2a3 c4c3 a3b4 (2. e2e3)");
    assert!(
        matches!(illegal, StudyError::Text(ReadError::Illegal { number: 2, .. })),
        "{illegal:?}"
    );
    let word = ReadError::NotAMove { line: 2, text: "oops".into() };
    assert_eq!(refusal("a2a3\n(c2c3 oops)"), word.clone().into());
    assert_eq!(refusal("a2a3\n(1. oops)"), word.into());
    assert_eq!(refusal("a2a3\n((c2c3) a1b2)"), StudyError::NoMoveToVary(2));
    assert_eq!(refusal(&SAMPLE.repeat(2)), StudyError::Several(2));
    assert!(matches!(refusal("a2a3 (c2c3 c4d4"), StudyError::Text(_)));
    assert_eq!(read(&" ".repeat(Record::MAX_BYTES + 1)), Err(ReadError::TooLarge.into()));
}

#[test]
fn edits_promote_delete_and_comment() {
    let (mut study, _) = read("a2a3 (c2c3 {one} c4d4 {two} (e5d4)) (a1b2) c4c3").unwrap();
    let mv = |text: &str| text.parse().unwrap();
    study.apply(&Edit::Promote(Node::START, mv("a1b2"))).unwrap();
    study.apply(&Edit::Delete(after("c2c3"), mv("c4d4"))).unwrap();
    study.apply(&Edit::Comment(after("c2c3 c4d4"), "gone".into())).unwrap();
    let expected = read("a1b2 (a2a3 c4c3) (c2c3 {one} e5d4)").unwrap().0;
    assert_eq!(study, expected);
}

/// Each move but the first line's stands in the variation of the one before.
#[test]
fn a_study_at_every_limit_reads_back_and_takes_no_more() {
    let (mut study, mut game) =
        (Study::new(Position::start(Rules::Standard)), Game::new(Rules::Standard));
    let comment = "ệ".repeat(Study::MOST_COMMENT_BYTES / Study::MOST_MOVES / 3) + "x";
    let mut node = Node::START;
    for mv in shuffle(Study::MOST_MOVES / 2) {
        let &other = game.position().legal_moves().iter().find(|&&it| it != mv).unwrap();
        for mv in [other, mv] {
            study.apply(&Edit::Add(node, mv)).unwrap();
            study.apply(&Edit::Comment(node.after(mv), comment.clone())).unwrap();
        }
        game.play(mv).unwrap();
        node = node.after(mv);
    }
    let full = study.clone();
    assert_eq!(study.apply(&Edit::Add(node, "a2a3".parse().unwrap())), Err(Full::Moves));
    assert_eq!(study.apply(&Edit::Comment(Node::START, "x".into())), Err(Full::Comments));
    assert!(study == full && read(&study.text("")).unwrap().0 == full);
}

#[test]
fn a_text_with_a_move_too_many_is_refused() {
    let moves = shuffle(Study::MOST_MOVES + 1).map(|mv| mv.to_string());
    assert_eq!(read(&Vec::from_iter(moves).join(" ")), Err(Full::Moves.into()));
}

fn awkward_texts() -> impl Strategy<Value = String> {
    let parts = &[
        "Bình",
        "a2a3",
        "1-0",
        " ",
        "\"",
        "”",
        "\\",
        "n",
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        "｛",
        "｝",
        "＼",
        "（",
        "\n",
        "\r\n",
        "\u{200B}",
        "\u{301}",
        "\u{A0}",
        "> ",
        ";",
        "%",
        "#",
        "*",
        "```",
        "[Result \"1-0\"]",
        "&amp;",
        "=20",
        "<b>",
        "Ã¡",
        "\u{FEFF}",
        "😀",
    ];
    vec(select(parts), 0..6).prop_map(|parts| parts.concat())
}

/// Each is grown by a walk that plays, goes back, promotes and comments.
fn studies() -> impl Strategy<Value = Study> {
    let steps = vec((0..8, any::<Index>(), awkward_texts()), 0..80);
    (select(&Rules::BOTH), 0..2_usize, steps).prop_map(|(rules, skipped, steps)| {
        let start =
            shuffle(skipped).fold(Position::start(rules), |position, mv| position.after(mv));
        let mut study = Study::new(start);
        let mut cursor = Cursor::at(&study, Node::START);
        for (kind, choice, text) in steps {
            let node = cursor.node();
            match (kind, study.origin(node)) {
                (0, _) => study.apply(&Edit::Comment(node, text)).unwrap(),
                (1, Some((node, mv))) => study.apply(&Edit::Promote(node, mv)).unwrap(),
                (2 | 3, _) => drop(cursor.back()),
                _ if cursor.game().outcome().is_some() => {}
                _ => {
                    let mv = *choice.get(&cursor.game().position().legal_moves());
                    study.apply(&Edit::Add(node, mv)).unwrap();
                    cursor.forward(&study, mv).unwrap();
                }
            }
        }
        study
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_study_reads_back_the_same(study in studies(), name in awkward_texts()) {
        let name = format!("A{}z", name.replace(['\n', '\r'], ""));
        for name in [name, String::new()] {
            let text = study.text(&name);
            prop_assert_eq!(read(&text), Ok((study.clone(), name)), "{}", text);
        }
    }

    #[test]
    fn a_damaged_text_is_refused_or_gives_a_study_that_reads_back(
        damage in vec((any::<Index>(), awkward_texts()), 1..4),
    ) {
        let mut text = Vec::from_iter(SAMPLE.chars());
        for (place, part) in damage {
            let at = place.index(text.len());
            text.splice(at..=at, part.chars());
        }
        if let Ok((study, _)) = read(&String::from_iter(text)) {
            prop_assert_eq!(read(&study.text("")), Ok((study, String::new())));
        }
    }
}
