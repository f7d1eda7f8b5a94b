//! The engine as an analyst and not a player.

use std::cmp::Reverse;

use super::blind_spots::BlindSpots;
use super::book::Book;
use super::eval::Eval;
use super::score::WIN;
use super::search::{MultiPv, RootMove, Search};
use super::sure_win::sure_win;
use super::{Limits, Score, Stop};
#[cfg(feature = "screens")]
use crate::data::Pack;
use crate::game::Game;
#[cfg(feature = "screens")]
use crate::rules::Rules;
use crate::rules::{Move, Position, Side, SortFew};

/// Enough to see through any exchange, in a few milliseconds.
pub(crate) const DRAW_OFFER_NODES: u64 = 20_000;
/// From this expected result, in thousandths, a side is ahead.
pub(super) const AHEAD: u16 = 650;

/// The packs that [`analyse`], [`best_among`] and [`accepts_draw`] need under `rules`, the network first.
#[cfg(feature = "screens")]
pub(crate) const fn analysis_packs(rules: Rules) -> &'static [Pack] {
    match rules {
        Rules::Standard => {
            &[Pack::Network(Rules::Standard), Pack::Book(Rules::Standard), Pack::Proof]
        }
        Rules::Traditional => &[Pack::Network(Rules::Traditional), Pack::Book(Rules::Traditional)],
    }
}

/// Every legal move with its score for the side that plays it, best first, after a search of about
/// `nodes` positions. The list is empty if that side has lost; there is none if it was stopped.
pub fn analyse(position: &Position, nodes: u64, stop: &Stop) -> Option<Vec<(Move, Score)>> {
    score(position, &position.legal_moves(), nodes, MultiPv::All, stop)
}

/// The best of the legal `moves` with its score, after a search of about `nodes` positions. It sees
/// further than [`analyse`], which values them all. There is none without moves, or if stopped.
pub(crate) fn best_among(
    position: &Position,
    moves: &[Move],
    nodes: u64,
    stop: &Stop,
) -> Option<(Move, Score)> {
    score(position, moves, nodes, MultiPv::Best, stop)?.first().copied()
}

/// The `moves` whose values are known, and as many of the others as `multi_pv` asks for, best first.
fn score(
    position: &Position,
    moves: &[Move],
    nodes: u64,
    multi_pv: MultiPv,
    stop: &Stop,
) -> Option<Vec<(Move, Score)>> {
    let (rules, book) = (position.rules(), Book::shipped(position.rules()));
    // It stays ahead of its equals, so whoever follows the best move stays on the proof.
    let sure = sure_win(position, moves);
    let (mut scored, mut unknown) = (Vec::from_iter(sure), Vec::new());
    for &mv in moves.iter().filter(|&&mv| sure.is_none_or(|(sure, _)| mv != sure)) {
        match book.move_value(position, mv) {
            Some(value) => scored.push((mv, Score(value))),
            None => unknown.push(RootMove::new(mv)),
        }
    }
    if !unknown.is_empty() {
        let limits = Limits::NONE.nodes(nodes);
        let mut search = Search::new(Eval::Network, rules, BlindSpots::NONE, limits, stop);
        search.run(position, &mut unknown, multi_pv, |_| {});
    }
    if multi_pv == MultiPv::Best {
        unknown.truncate(1);
    }
    // No move is worth more than the position.
    let upper_bound = book.value(position).unwrap_or(WIN);
    scored.extend(unknown.iter().map(|found| (found.mv, Score(found.value.min(upper_bound)))));
    scored.sort_few(|&(_, score)| Reverse(score));
    (!stop.is_stopped()).then_some(scored)
}

/// The exact score of the legal move `mv`, if the book has it.
pub(crate) fn book_score(position: &Position, mv: Move) -> Option<Score> {
    Book::shipped(position.rules()).move_value(position, mv).map(Score)
}

/// Whether the computer, playing `side`, agrees to a draw: it does unless it is ahead. If it is
/// stopped, it does not.
pub fn accepts_draw(game: &Game, side: Side, stop: &Stop) -> bool {
    let position = game.position();
    let Some(moves) = analyse(&position, DRAW_OFFER_NODES, stop) else { return false };
    let for_mover = moves.first().map_or(0, |(_, score)| score.expected_permille());
    (if side == position.turn() { for_mover } else { 1000 - for_mover }) < AHEAD
}

#[cfg(all(test, feature = "screens"))]
mod tests {
    use super::*;
    use crate::data::required_by;

    #[test]
    fn an_analysis_requires_the_packs_that_it_names() {
        for rules in Rules::BOTH {
            let position = Position::parse("rbr../.brrb/.b.bb/.r.bb/.rr.b r", rules).unwrap();
            let required = required_by(|| analyse(&position, 100, &Stop::default()));
            assert_eq!(required, analysis_packs(rules), "{rules}");
        }
    }
}
