//! Hints, puzzles and review, through their public interface.

mod explore;
mod hint;
mod puzzle;
mod review;
#[path = "../common/wins.rs"]
mod wins;

use coganh_core::game::Game;
use coganh_core::rules::{Move, Position, Rules};
use wins::wins;

fn standard(text: &str) -> Position {
    Position::parse(text, Rules::Standard).unwrap()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn game(start: Position, moves: &str) -> Game {
    let mut game = Game::from_position(start);
    for text in moves.split_whitespace() {
        game.play(mv(text)).unwrap();
    }
    game
}

/// Blue has a win in two, and shuffles.
fn traditional_shuffle(plies: usize) -> Game {
    let start = Position::parse("..bb./bbbb./..bbb/.bbb./bbbr. b", Rules::Traditional).unwrap();
    let moves: Vec<_> = ["c5b5", "d1e1", "b5c5", "e1d1"].into_iter().cycle().take(plies).collect();
    game(start, &moves.join(" "))
}
