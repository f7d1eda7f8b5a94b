//! The wins that the top level and the analysis take without an estimate.

use coganh_core::engine::lab::Proof;
use coganh_core::engine::{Level, Stop, analyse, choose_move};
use coganh_core::game::Game;
use coganh_core::learn::puzzle::Puzzle;
use coganh_core::rules::{Move, Position, Rules, Side};

use crate::{level, standard, wins};

fn top_move(position: Position, seed: u64) -> Move {
    choose_move(&Game::from_position(position), Level::TOP, seed, &Stop::default()).unwrap()
}

#[test]
fn a_win_of_up_to_7_plies_is_taken_by_the_fastest_way() {
    for seed in 0..8 {
        assert_eq!(top_move(standard("brrr./.rrrr/...r./rrr.b/.rr.r r"), seed).to_string(), "c1d2");
    }
    for (seed, win) in (0..).zip(wins(7)) {
        assert!(win.moves.contains(&top_move(win.position, seed)), "{}", win.position);
    }
    for (rules, step) in Rules::BOTH.into_iter().flat_map(|rules| (0..8).map(move |it| (rules, it)))
    {
        for puzzle in (0..20).map(|round| Puzzle::practice_under(rules, step, round)) {
            let position = puzzle.position();
            assert!(puzzle.solutions().contains(&top_move(position, 1)), "{position}, {rules}");
        }
    }
}

/// Blue's moves come from `blue`. Each must be in the proof until the end is near, so that
/// `cargo lab prove` speaks of these very games.
fn assert_blue_follows_the_proof(blue: impl Fn(&Game, u64) -> Move) {
    for seed in 0..12 {
        let (mut game, mut unproven) = (Game::new(Rules::Standard), 0);
        while game.outcome().is_none() {
            let mv = blue(&game, seed);
            game.play(mv).unwrap();
            let is_proven = Proof::shipped().book().probe(&game.position()).is_some();
            assert!(!is_proven || unproven == 0, "{}", game.position());
            unproven += usize::from(!is_proven);
            let defence = choose_move(&game, level(seed as u8 % 10 + 1), seed, &Stop::default());
            defence.into_iter().for_each(|mv| _ = game.play(mv).unwrap());
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Side::Blue));
        assert!(unproven <= 4 && game.moves().len() <= 79, "{:?}", game.moves());
    }
}

#[test]
fn the_top_level_follows_the_proof() {
    assert_blue_follows_the_proof(|game, seed| {
        choose_move(game, Level::TOP, seed, &Stop::default()).unwrap()
    });
}

#[test]
fn the_best_move_of_the_analysis_follows_the_proof() {
    assert_blue_follows_the_proof(|game, _| {
        analyse(&game.position(), 2000, &Stop::default()).unwrap()[0].0
    });
}
