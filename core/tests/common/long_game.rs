//! Games of any length, for the tests and the benchmark of pictures.

use coganh_core::game::Game;
use coganh_core::rules::{Move, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// How the moves are chosen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Play {
    Random,
    /// Each turns as many pieces as it can, which is the most there is to draw.
    Wild,
}

/// A game that is still open after so many `plies`.
pub(crate) fn long_game(rules: Rules, play: Play, plies: usize) -> Game {
    let mut game = Game::new(rules);
    assert!(extend(&mut game, play, plies, &mut ChaCha8Rng::seed_from_u64(1)));
    game
}

fn extend(game: &mut Game, play: Play, plies: usize, rng: &mut ChaCha8Rng) -> bool {
    if game.outcome().is_some() || game.moves().len() == plies {
        return game.outcome().is_none();
    }
    let position = game.position();
    let mut moves: Vec<Move> = position.legal_moves().to_vec();
    moves.shuffle(rng);
    if let Play::Wild = play {
        moves.sort_by_key(|&mv| position.flips(mv).all().len());
    }
    moves.into_iter().rev().any(|mv| {
        game.play(mv).unwrap();
        let goes_on = extend(game, play, plies, rng);
        if !goes_on {
            game.undo();
        }
        goes_on
    })
}
