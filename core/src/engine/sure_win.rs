//! Wins that rest on no estimate: those that are near enough to search in full, and Blue's proof.

use super::book::Book;
use super::canonical::Canonical;
use super::proof::Proof;
use super::score::{Score, Value, WIN};
use super::tactics::winning_move;
use crate::rules::{Move, Position, Rules, SortFew};

/// A win in up to this many plies is found in any position, in about a millisecond.
pub const EXACT_PLIES: u16 = 7;

/// The one of `moves` that wins fastest if the end is near, or else the first that leads furthest
/// into the proof. From either kind of move on, this goes on giving moves until the game is won.
pub(super) fn sure_win(position: &Position, moves: &[Move]) -> Option<(Move, Score)> {
    let proof =
        if position.rules() == Rules::Standard { Proof::shipped().book() } else { Book(&[]) };
    // In the board's order, so that the top level, hints and reviews name the same near win.
    let (mut search, mut sorted) = (Exact::default(), moves.to_vec());
    sorted.sort_few(|&it| it);
    let near = (1..=EXACT_PLIES).step_by(2).find_map(|plies| {
        let &mv = sorted.iter().find(|&&mv| search.loses(&position.after(mv), plies - 1))?;
        Some((mv, WIN - Value::from(plies)))
    });
    let proven = moves.iter().rev().filter_map(|&mv| Some((mv, proof.move_value(position, mv)?)));
    let (mv, value) = near.or_else(|| proven.max_by_key(|&(_, value)| value))?;
    Some((mv, Score(value)))
}

/// If each of `moves` allows a sure win: the one that puts it off longest, and is then most
/// awkward for the winner. It is the same in a mirror and for every seed, so it can be studied.
pub(super) fn longest_defence(position: &Position, moves: &[Move]) -> Option<(Move, Score)> {
    let mut best = None;
    for &mv in moves {
        let next = position.after(mv);
        let (_, Score(win)) = sure_win(&next, &next.legal_moves())?;
        best = best.max(Some((1 - win, awkwardness(&next), mv)));
    }
    best.map(|(value, _, mv)| (mv, Score(value)))
}

/// Orders the positions in which a win takes equally long, by the winner's ways to go wrong.
pub(crate) fn awkwardness(position: &Position) -> impl Ord + use<> {
    (position.legal_move_count(), Canonical::of(position))
}

/// A search of every line, without an evaluation.
#[derive(Default)]
pub struct Exact {
    /// By the plies that are left, the move that last settled a position. It often settles the next.
    killers: [Option<Move>; EXACT_PLIES as usize + 1],
}

impl Exact {
    /// Whether the side to move can force a win within `plies`: an odd number up to [`EXACT_PLIES`].
    pub fn wins(&mut self, position: &Position, plies: u16) -> bool {
        if plies == 1 {
            return winning_move(position).is_some();
        }
        self.any_move(position, plies, |search, next| search.loses(next, plies - 1))
    }

    fn loses(&mut self, position: &Position, plies: u16) -> bool {
        position.is_lost()
            || plies > 0
                && !self.any_move(position, plies, |search, next| !search.wins(next, plies - 1))
    }

    fn any_move(
        &mut self,
        position: &Position,
        plies: u16,
        settles: impl Fn(&mut Self, &Position) -> bool,
    ) -> bool {
        let killer = self.killers[usize::from(plies)];
        let killer = killer.filter(|mv| position.targets(mv.from).contains(mv.to));
        if killer.is_some_and(|mv| settles(self, &position.after(mv))) {
            return true;
        }
        let moves = position.legal_moves();
        let found =
            moves.iter().find(|&&mv| Some(mv) != killer && settles(self, &position.after(mv)));
        found.is_some_and(|&mv| {
            self.killers[usize::from(plies)] = Some(mv);
            true
        })
    }
}
