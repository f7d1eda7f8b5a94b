use std::collections::BTreeSet;

use coganh_core::room::Refusal;
use coganh_core::tournament::{Score, Stage};

use crate::{Evening, ORGANISER, line, lower_id_wins, token};

fn schedule(players: usize) -> Vec<String> {
    let mut evening = Evening::round_robin(players);
    std::iter::from_fn(|| evening.play(lower_id_wins).ok()).map(|boards| line(&boards)).collect()
}

/// As in FIDE's handbook (C.05, annex 1).
#[test]
fn the_rounds_are_those_of_the_published_berger_tables() {
    assert_eq!(schedule(3), ["2-3 1-", "1-2 3-", "3-1 2-"]);
    assert_eq!(schedule(4), ["1-4 2-3", "4-3 1-2", "2-4 3-1"]);
    assert_eq!(
        schedule(6),
        ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    );
    let ten = [
        "1-10 2-9 3-8 4-7 5-6",
        "10-6 7-5 8-4 9-3 1-2",
        "2-10 3-1 4-9 5-8 6-7",
        "10-7 8-6 9-5 1-4 2-3",
        "3-10 4-2 5-1 6-9 7-8",
        "10-8 9-7 1-6 2-5 3-4",
        "4-10 5-3 6-2 7-1 8-9",
        "10-9 1-8 2-7 3-6 4-5",
        "5-10 6-4 7-3 8-2 9-1",
    ];
    assert_eq!(schedule(10), ten);
}

#[test]
fn everyone_meets_everyone_once_with_even_colours() {
    for players in (3..=20).chain([255, 256]) {
        let (rounds, mut met, mut balance) =
            (schedule(players), BTreeSet::new(), vec![0_i32; players + 1]);
        for board in rounds.iter().flat_map(|round| round.split(' ')) {
            let (blue, red) = board.split_once('-').unwrap();
            let (Ok(blue), Ok(red)) = (blue.parse::<usize>(), red.parse::<usize>()) else {
                continue;
            };
            assert!(met.insert((blue.min(red), blue.max(red))));
            (balance[blue], balance[red]) = (balance[blue] + 1, balance[red] - 1);
        }
        assert_eq!(met.len(), players * (players - 1) / 2);
        assert!(balance.iter().all(|it| it.abs() <= 1), "{players}");
    }
}

/// Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024): section 2.2, and exercises 14 and 26.
#[test]
fn a_published_round_robin_has_its_published_tie_breaks() {
    let crosstable = ["x110=1", "0x=111", "0=x111", "100x0=", "=001x0", "000=1x"];
    let mut evening = Evening::round_robin(6);
    let result = |[blue, red]: [usize; 2]| match crosstable[blue - 1].as_bytes()[red - 1] {
        b'1' => Score::BlueWon,
        b'0' => Score::RedWon,
        _ => Score::Draw,
    };
    while evening.play(result).is_ok() {}
    assert_eq!(evening.table(), "1. P1 3½, 2. P2 3½, 2. P3 3½, 4. P6 1½, 5. P5 1½, 6. P4 1½");
    let found = evening.0.standings().iter().map(|it| f32::from(it.sonneborn_berger));
    assert_eq!(Vec::from_iter(found), [9.25, 6.25, 6.25, 2.25, 3.25, 4.25]);
}

#[test]
fn a_latecomer_takes_the_place_of_the_bye_and_can_make_up_the_missed_game() {
    let mut evening = Evening::round_robin(3);
    evening.play(lower_id_wins).unwrap();
    evening.enter(&token(4), "P4").unwrap();
    assert_eq!(evening.enter(&token(5), "P5"), Err(Refusal::TournamentFull));
    assert_eq!(line(&evening.play(lower_id_wins).unwrap()), "4-3 1-2");
    evening.play(lower_id_wins).unwrap();
    assert_eq!(evening.table(), "1. P1 3, 2. P2 2, 3. P3 1, 4. P4 0");
    evening.rule(1, 2, 1, Some(Score::Draw)).unwrap();
    assert_eq!(evening.table(), "1. P1 2½, 2. P2 2, 3. P3 1, 4. P4 ½");
}

#[test]
fn whoever_has_withdrawn_forfeits_their_later_games() {
    let mut evening = Evening::round_robin(4);
    evening.play(lower_id_wins).unwrap();
    evening.withdraw(&token(1), 1, false).unwrap();
    let boards = evening.play(lower_id_wins).unwrap();
    assert_eq!(
        (boards[1].games[0].result, boards[1].games[0].room),
        (Some(Score::BlueAbsent), None)
    );
    evening.play(lower_id_wins).unwrap();
    assert_eq!(evening.summary(ORGANISER).stage, Stage::Over);
    assert_eq!(evening.table(), "1. P2 3, 2. P3 2, 3. P1 1, 4. P4 0");
}
