//! The tables of a round robin.

use coganh_core::tournament::PlayerId;

use super::Pair;

/// The boards of the round with this index, where `draw` has the players by their numbers. In an
/// odd field the highest number is the bye, whose board comes last.
pub(crate) fn berger(draw: &[PlayerId], round: usize) -> Vec<Pair> {
    // The highest number stays put, and the others go round it by half a circle each time.
    let circle = draw.len().next_multiple_of(2) - 1;
    let first = round * circle.div_ceil(2) % circle;
    let across =
        |step| (draw[(first + step) % circle], Some(draw[(first + circle - step) % circle]));
    let mut boards = Vec::from_iter((1..=circle / 2).map(across));
    match draw.get(circle) {
        Some(&last) if round.is_multiple_of(2) => boards.insert(0, (draw[first], Some(last))),
        Some(&last) => boards.insert(0, (last, Some(draw[first]))),
        None => boards.push((draw[first], None)),
    }
    boards
}
