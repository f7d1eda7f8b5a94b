use std::collections::HashSet;

use coganh_core::engine::{Level, Stop, choose_move};
use coganh_core::game::Game;
use coganh_core::rules::{Move, Position, Rules, Side};

use crate::{level, play_on, standard, wins};

#[test]
fn levels_run_from_1_to_12() {
    assert!(Level::all().map(Level::number).eq(1..=12));
    assert_eq!((Level::FIRST.next(), Level::TOP.next()), (Level::new(2), None));
    assert_eq!("7".parse(), Ok(level(7)));
    assert_eq!(serde_json::to_string(&level(7)).unwrap(), "7");
    assert_eq!(serde_json::from_str::<Level>("7").unwrap(), level(7));
    for bad in ["0", "13", "-1", "x"] {
        assert!(bad.parse::<Level>().is_err() && serde_json::from_str::<Level>(bad).is_err());
    }
}

#[test]
fn from_level_4_a_win_in_one_is_never_missed() {
    for (seed, win) in (0..).zip(wins(1)) {
        for level in Level::all().skip(3) {
            let mv = choose_move(&Game::from_position(win.position), level, seed, &Stop::default());
            assert!(win.moves.contains(&mv.unwrap()), "level {level} in {}", win.position);
        }
    }
}

#[test]
fn does_not_shuffle_with_a_win_in_hand() {
    let game = Game::from_position(standard("..bbb/bb.bb/b.b.b/...br/bbb.r b"));
    for level in Level::all().skip(3) {
        let mv = choose_move(&game, level, 1, &Stop::default());
        assert_eq!(mv, "c1d1".parse().ok(), "level {level}");
    }
}

#[test]
fn finishes_off_a_beaten_opponent() {
    let game = Game::from_position(standard("bbb.r/bb..r/bbb../bbb../bbb.. b"));
    for seed in 0..4 {
        let outcome = play_on(game.clone(), [6, 4], seed, 120).outcome();
        assert_eq!(outcome.and_then(|outcome| outcome.winner), Some(Side::Blue));
    }
}

#[test]
fn the_top_level_takes_a_draw_by_repetition_only_if_it_is_not_ahead() {
    let board = "b.bbb/bb.bb/b.b.b/...b./bb.rr";
    for (turn, shuffle, is_taken) in
        [("b", "a3a2 e1e2 a2a3 e2e1", true), ("r", "e1e2 a3a2 e2e1 a2a3", false)]
    {
        let position = Position::parse(&format!("{board} {turn}"), Rules::Traditional).unwrap();
        let mut game = Game::from_position(position);
        let moves: Vec<Move> = shuffle.split(' ').map(|mv| mv.parse().unwrap()).collect();
        // The other side starts, so that the top level can make the move that closes the circle.
        for &mv in moves.iter().cycle().take(7) {
            game.play(mv).unwrap();
        }
        let chosen = choose_move(&game, Level::TOP, 1, &Stop::default());
        assert_eq!(chosen == Some(moves[3]), is_taken, "{turn}");
    }
}

#[test]
fn games_differ_from_the_first_move() {
    for (rules, level) in
        Rules::BOTH.into_iter().flat_map(|rules| Level::all().map(move |level| (rules, level)))
    {
        // The top level's proof starts with the only move that wins in under 171 plies.
        let is_bound = (rules, level) == (Rules::Standard, Level::TOP);
        let mut seen = HashSet::new();
        let differs = (0..20).any(|seed| {
            seen.insert(choose_move(&Game::new(rules), level, seed, &Stop::default()));
            seen.len() > 1
        });
        assert_eq!(differs, !is_bound, "level {level}, {rules}");
    }
}

/// Each line is the rules, Blue's and Red's level, and the moves of their game with seed 2026.
#[test]
fn a_seed_gives_the_same_game_on_every_device() {
    for line in include_str!("seeded-games.txt").lines() {
        let fields: Vec<_> = line.split(' ').collect();
        let levels = [fields[1], fields[2]].map(|number| number.parse().unwrap());
        let game = play_on(Game::new(fields[0].parse().unwrap()), levels, 2026, fields.len() - 3);
        let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
        assert_eq!(moves, fields[3..], "{}", fields[..3].join(" "));
    }
}
