//! What goes wrong on a real evening.

use coganh_core::room::Refusal;
use coganh_core::tournament::{Pairing, Renaming, Ruling, Score, Stage};

use crate::{Evening, ORGANISER, lower_id_wins, token};

fn names(evening: &Evening) -> Vec<String> {
    evening.0.standings().iter().map(|player| player.name.to_string()).collect()
}

#[test]
fn namesakes_are_numbered_and_a_repeated_entry_is_not() {
    let (mut evening, long) = (Evening::swiss(0, 3), "ờ".repeat(32));
    for (token, name) in [
        ("a", "An"),
        ("b", " an"),
        ("b", "an"),
        (ORGANISER, "An"),
        (ORGANISER, "An"),
        ("c", &long),
        ("d", &long),
    ] {
        evening.enter(token, name).unwrap();
    }
    assert_eq!(
        names(&evening),
        ["An", "an (2)", "An (3)", &long, &format!("{} (2)", "ờ".repeat(28))]
    );
    assert_eq!(evening.enter("a", "Bình"), Err(Refusal::AlreadyEntered));
    assert_eq!(evening.enter("e", " \u{200B}"), Err(Refusal::malformed("a player needs a name")));
}

#[test]
fn only_the_organiser_does_the_organisers_things() {
    let mut evening = Evening::swiss(4, 3);
    evening.pair().unwrap();
    let (it, name) = (&evening.0, "Bình".parse().unwrap());
    let (ruling, renaming) = (
        Ruling { round: 1, board: 1, game: 1, result: Some(Score::BlueWon) },
        Renaming { player: 1, name },
    );
    for token in [&token(1), "stranger"] {
        let pairing = it.pair(token, &Pairing { round: 1 }).map(|_| None);
        for verdict in [
            pairing,
            it.rule(token, &ruling),
            it.rename(token, &renaming),
            it.finish(token),
            it.issue(token, "pass", None),
        ] {
            assert_eq!(verdict, Err(Refusal::NotOrganiser));
        }
    }
    assert_eq!(evening.withdraw(&token(1), 2, false), Err(Refusal::NotOrganiser));
}

#[test]
fn someone_who_is_sent_away_leaves_the_list_and_cannot_come_back_alone() {
    let mut evening = Evening::swiss(3, 3);
    evening.withdraw(&token(2), 2, false).unwrap();
    evening.withdraw(ORGANISER, 2, false).unwrap();
    assert_eq!(names(&evening), ["P1", "P3"]);
    assert_eq!(evening.withdraw(&token(2), 2, true), Err(Refusal::NotOrganiser));
    assert_eq!(evening.pair(), Err(Refusal::TooFewPlayers));
    evening.withdraw(ORGANISER, 2, true).unwrap();
    evening.pair().unwrap();
}

#[test]
fn a_pass_moves_a_player_once_and_soon() {
    let mut evening = Evening::swiss(3, 3);
    for pass in ["first", "second"] {
        evening.apply(|it| it.issue(ORGANISER, pass, Some(2))).unwrap();
    }
    for (pass, minutes) in [("first", 0), ("other", 0), ("second", 16)] {
        assert_eq!(evening.0.claim("new", pass, minutes * 60_000), Err(Refusal::WrongPass));
    }
    // They have entered again, before asking for help.
    evening.enter("new", "P2").unwrap();
    for _ in 0..2 {
        evening.apply(|it| it.claim("new", "second", 0)).unwrap();
    }
    assert_eq!(evening.0.claim("thief", "second", 0), Err(Refusal::WrongPass));
    assert_eq!((evening.0.player_of("new"), evening.0.player_of(&token(2))), (Some(2), None));
    assert_eq!(names(&evening), ["P1", "P2", "P3"]);
    assert!(!evening.summary("new").is_organiser);
}

#[test]
fn a_correction_changes_the_standings_and_no_pairing() {
    let mut evening = Evening::swiss(4, 2);
    let first = evening.play(lower_id_wins).unwrap();
    evening.play(lower_id_wins).unwrap();
    assert_eq!(evening.summary(ORGANISER).stage, Stage::Over);
    evening.rule(1, 1, 1, Some(Score::RedWon)).unwrap();
    assert_eq!(evening.table(), "1. P3 2, 2. P1 1, 3. P2 1, 4. P4 0");
    assert_eq!(crate::line(&evening.0.overview(None).rounds[0]), crate::line(&first));
    assert_eq!(evening.rule(1, 1, 1, None), Err(Refusal::NotNow));
    for (round, board, game) in [(0, 1, 1), (3, 1, 1), (1, 0, 1), (1, 3, 1), (1, 1, 2)] {
        assert!(matches!(
            evening.rule(round, board, game, Some(Score::Draw)),
            Err(Refusal::Malformed { .. })
        ));
    }
}

#[test]
fn an_evening_that_runs_late_ends_early() {
    let mut evening = Evening::swiss(4, 3);
    evening.pair().unwrap();
    assert_eq!(evening.0.finish(ORGANISER), Err(Refusal::RoundOpen));
    (1..=2).for_each(|board| evening.rule(1, board, 1, Some(Score::BothAbsent)).unwrap());
    evening.apply(|it| it.finish(ORGANISER)).unwrap();
    assert_eq!(
        (evening.pair(), evening.enter("late", "An")),
        (Err(Refusal::TournamentOver), Err(Refusal::TournamentOver))
    );
}

#[test]
fn there_are_256_places() {
    let mut evening = Evening::swiss(256, 3);
    assert_eq!(evening.enter("late", "An"), Err(Refusal::TournamentFull));
    evening.withdraw(ORGANISER, 7, false).unwrap();
    evening.enter("late", "An").unwrap();
    assert_eq!(evening.withdraw(ORGANISER, 7, true), Err(Refusal::TournamentFull));
}

#[test]
fn a_pass_does_not_throw_out_the_owner_of_a_lent_phone() {
    let mut evening = Evening::swiss(3, 3);
    evening.apply(|it| it.issue(ORGANISER, "pass", Some(1))).unwrap();
    assert_eq!(evening.0.claim(&token(2), "pass", 0), Err(Refusal::AlreadyEntered));
}

#[test]
fn the_organiser_takes_the_role_back_from_later_devices_only() {
    let mut evening = Evening::swiss(3, 3);
    evening.apply(|it| it.issue(ORGANISER, "pass", None)).unwrap();
    evening.apply(|it| it.claim("pupil", "pass", 0)).unwrap();
    assert_eq!(
        (evening.0.dismiss("pupil"), evening.summary(ORGANISER).later_organisers),
        (Ok(None), 1)
    );
    evening.apply(|it| it.issue("pupil", "spare", None)).unwrap();
    evening.apply(|it| it.dismiss(ORGANISER)).unwrap();
    assert_eq!(evening.0.claim("pupil", "spare", 0), Err(Refusal::WrongPass));
    evening.apply(|it| it.claim("pupil", "pass", 0)).unwrap();
    assert_eq!([ORGANISER, "pupil"].map(|it| evening.summary(it).is_organiser), [true, false]);
}

#[test]
fn a_no_show_forfeits_both_games() {
    let mut evening = Evening::new(serde_json::json!({"system": "round-robin", "games": 2}), 3);
    evening.pair().unwrap();
    evening.rule(1, 1, 1, Some(Score::RedAbsent)).unwrap();
    assert_eq!(evening.table(), "1. P2 2, 2. P1 0, 2. P3 0");
}

#[test]
fn a_corrected_forfeit_is_corrected_in_both_games() {
    let mut evening = Evening::new(serde_json::json!({"system": "round-robin", "games": 2}), 3);
    evening.pair().unwrap();
    let mut rule = |result| {
        evening.rule(1, 1, 1, result).unwrap();
        let board = &evening.0.overview(None).rounds[0][0];
        (board.games[1].result, board.game_in_sight())
    };
    assert_eq!(rule(Some(Score::RedAbsent)), (Some(Score::BlueAbsent), 0));
    assert_eq!(rule(Some(Score::BlueAbsent)), (Some(Score::RedAbsent), 0));
    assert_eq!(rule(None), (None, 0));
    rule(Some(Score::RedAbsent));

    // A game of an earlier round can't be left without a result.
    evening.pair().unwrap();
    evening.rule(1, 1, 1, Some(Score::Draw)).unwrap();
    let rounds = evening.0.overview(None).rounds;
    let second = &rounds[0][0].games[1];
    assert_eq!((second.result, second.may_undo), (Some(Score::BlueAbsent), false));
}

#[test]
fn a_latecomer_whose_forfeit_is_taken_back_is_sent_to_a_wooden_board() {
    let mut evening = Evening::round_robin(3);
    evening.pair().unwrap();
    evening.enter("late", "An").unwrap();
    assert!(evening.0.overview(None).rounds[0][1].games[0].may_undo);
    evening.rule(1, 2, 1, None).unwrap();
    for token in ["late", &token(1)] {
        assert!(evening.summary(token).you.unwrap().is_wooden);
    }
}

#[test]
fn one_who_never_played_cannot_come_back_after_the_end() {
    let mut evening = Evening::round_robin(4);
    evening.withdraw(&token(1), 1, false).unwrap();
    evening.play(lower_id_wins).unwrap();
    evening.apply(|it| it.finish(ORGANISER)).unwrap();
    assert_eq!(evening.withdraw(ORGANISER, 1, true), Err(Refusal::TournamentOver));
}

#[test]
fn whoever_meets_a_player_without_a_device_is_sent_to_a_wooden_board() {
    let mut evening = Evening::swiss(1, 3);
    ["An", "Bình"].into_iter().for_each(|name| evening.enter(ORGANISER, name).unwrap());
    evening.pair().unwrap();
    let own = evening.summary(&token(1)).you.unwrap();
    assert_eq!((own.is_wooden, own.room), (true, None));
}

#[test]
fn one_who_left_before_a_round_robin_comes_back_as_a_latecomer() {
    let mut evening = Evening::round_robin(4);
    evening.withdraw(&token(1), 1, false).unwrap();
    assert_eq!(Vec::from_iter(evening.0.absentees().map(|it| it.id)), [1]);
    evening.play(lower_id_wins).unwrap();
    evening.withdraw(&token(1), 1, true).unwrap();
    assert_eq!(crate::line(&evening.pair().unwrap()), "1-4 2-3");
}
