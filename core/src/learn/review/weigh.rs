//! Puts the engine's scores to work on a game, whose past can matter too. What these functions give
//! after a stop means nothing.

use super::Worth;
use crate::engine::{Stop, best_among};
use crate::game::{Ending, Game};
use crate::rules::Move;

/// For each ply: few enough that a phone reviews a game in seconds.
pub(super) const NODES: u64 = 80_000;
/// For the few plies whose verdict is in doubt after that.
pub(super) const SECOND_LOOK_NODES: u64 = 400_000;

/// What the last move of `game` was worth. Resigning or agreeing to a draw changes nothing.
pub(super) fn last_move(game: &Game, nodes: u64, stop: &Stop) -> Worth {
    if is_drawn_by_rule(game) {
        return Worth::DRAW;
    }
    let answers = rivals(game, game.position().legal_moves().into_iter(), nodes, stop);
    answers.map(|(_, worth)| worth).fold(Worth::Loses(0), Worth::max).one_ply_earlier()
}

/// The best move at the end of `game`, where the worth of the move `played` is known.
pub(super) fn best_move(
    game: &Game,
    played: (Move, Worth),
    nodes: u64,
    stop: &Stop,
) -> (Move, Worth) {
    let others = game.position().legal_moves().into_iter().filter(|&mv| mv != played.0);
    let better =
        |best: (Move, Worth), rival: (Move, Worth)| if rival.1 > best.1 { rival } else { best };
    rivals(game, others, nodes, stop).fold(played, better)
}

/// One of the `moves` that draw `game` by a rule, and the best of the others.
fn rivals(
    game: &Game,
    moves: impl Iterator<Item = Move>,
    nodes: u64,
    stop: &Stop,
) -> impl Iterator<Item = (Move, Worth)> {
    let (drawing, open): (Vec<_>, Vec<_>) = moves.partition(|&mv| game.is_drawn_by(mv));
    let drawn = drawing.first().map(|&mv| (mv, Worth::DRAW));
    drawn.into_iter().chain(search(game, &open, nodes, stop))
}

/// The best of `moves` at the end of `game`, and its worth.
pub(super) fn search(
    game: &Game,
    moves: &[Move],
    nodes: u64,
    stop: &Stop,
) -> Option<(Move, Worth)> {
    let (mv, score) = best_among(&game.position(), moves, nodes, stop)?;
    Some((mv, Worth::in_game(score, game)))
}

fn is_drawn_by_rule(game: &Game) -> bool {
    game.outcome().is_some_and(|end| matches!(end.ending, Ending::Repetition | Ending::NoFlips))
}
