//! A game: its history, its endings, its clock, and its forms as text and as JSON.

mod clock;
mod endings;
mod history;
mod linked;
mod pasted;
mod refused;
mod several;
mod stored;
mod vectors;
mod worded;
mod wrapped;
mod written;

use coganh_core::game::{Game, Record};
use coganh_core::rules::{Position, Rules};

/// The last move carries two pieces and squeezes a third.
const OPENING: &str = "a2a3 c4c3 a3b4 e4e3 c3d4";
/// Comes back to the start, under both rule sets.
const SHUFFLE: &str = "b1b2 d5d4 b2b1 d4d5";
/// Blue takes the last piece with `c5d5`.
const WIN_IN_ONE: &str = "b.b.r/bbbbb/bb..b/bbbb./....b b";

fn from(position: &str, rules: Rules) -> Game {
    Game::from_position(Position::parse(position, rules).unwrap())
}

fn played(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap()).unwrap();
    }
    game
}

fn opening() -> Game {
    played(Game::new(Rules::Standard), OPENING)
}

#[track_caller]
fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn assert_opening(text: &str) {
    assert_eq!(read(text).game, opening(), "{text:?}");
}
