//! The engine, through its public interface. These tests also run under emulation: keep them light.

mod analysis;
mod knowledge;
mod levels;
mod resignation;
mod search;
mod sure_wins;
#[path = "../common/wins.rs"]
mod wins;

use coganh_core::engine::{Level, Stop, choose_move};
use coganh_core::game::Game;
use coganh_core::rules::{Position, Rules};
use wins::wins;

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn standard(text: &str) -> Position {
    Position::parse(text, Rules::Standard).unwrap()
}

/// Plays on until the game ends or has `plies` moves. `levels` are Blue's and Red's.
fn play_on(mut game: Game, levels: [u8; 2], seed: u64, plies: usize) -> Game {
    while game.moves().len() < plies && game.outcome().is_none() {
        let mover = level(levels[game.position().turn().index()]);
        game.play(choose_move(&game, mover, seed, &Stop::default()).unwrap()).unwrap();
    }
    game
}
