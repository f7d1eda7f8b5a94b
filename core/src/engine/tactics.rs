//! Facts about the next move or two, which take no search.

use crate::rules::{Flips, Move, Points, Position, Setup};

/// The most that the side to move can turn over.
pub(crate) fn most_flips(position: &Position) -> Flips {
    let moves = position.legal_moves();
    let flips = moves.iter().map(|&mv| position.flips(mv));
    flips.max_by_key(|flips| flips.all().len()).unwrap_or_default()
}

/// A move that ends the game.
pub(crate) fn winning_move(position: &Position) -> Option<Move> {
    // Without a gánh, a move wins only by taking the opponent's last free point.
    let free = position.theirs().neighbours() & position.empty();
    let targets = if free.len() > 1 { position.carrying_points() } else { Points::ALL };
    if targets.is_empty() {
        return None;
    }
    let wins = |&mv: &Move| targets.contains(mv.to) && position.after(mv).is_lost();
    position.legal_moves().iter().copied().find(wins)
}

/// How many pieces the side that waits could turn over, were it to move.
pub(crate) fn threat(position: &Position) -> usize {
    let passed = Setup { turn: !position.turn(), open_point: None, ..Setup::from(*position) };
    passed.position().map_or(0, |passed| most_flips(&passed).all().len())
}

/// What a trap is: mở compels the side to move, its `reply` takes some pieces, and the `answer` to
/// that takes more.
pub(crate) fn springs_trap(position: &Position, reply: Move, answer: Flips) -> bool {
    !position.compulsory_points().is_empty()
        && answer.all().len() > position.flips(reply).all().len()
}

/// If every move [springs a trap](springs_trap): how many pieces the least costly one takes, and
/// what the answer to it turns over.
pub(crate) fn trap(position: &Position) -> Option<(usize, Flips)> {
    let mut exchanges = Vec::new();
    for reply in position.legal_moves() {
        let answer = most_flips(&position.after(reply));
        if !springs_trap(position, reply, answer) {
            return None;
        }
        exchanges.push((position.flips(reply).all().len(), answer));
    }
    exchanges.into_iter().min_by_key(|(takes, answer)| answer.all().len() - takes)
}
