//! The search below the root.

use super::blend::Blend;
use super::ordering::MovePicker;
use super::transposition::Entry;
use super::{Aborted, MAX_PLY, Search};
use crate::engine::eval::Eval;
use crate::engine::key::Key;
use crate::engine::score::{Value, WIN, is_proven};
use crate::rules::{Position, Rules};

/// An evaluation above beta reduces the depth by a ply for each margin of this size.
const REDUCTION_MARGIN: Value = 200;
const MAX_REDUCTION: i32 = 3;
/// After this many moves have failed, the others must first pass a reduced search.
const FULL_DEPTH_MOVES: usize = 2;
const LATE_MOVE_REDUCTION: i32 = 2;
/// How far past the horizon a gánh that is not compulsory is still tried.
const QUIESCENCE_PLIES: i32 = 4;

impl Search<'_> {
    /// The value of `position` for its side to move: exact between `alpha` and `beta`, and a bound
    /// outside them. A reduced line gives an estimate, so a proven value is a proof.
    pub(super) fn negamax(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, Aborted> {
        self.count_node()?;
        if position.is_lost() {
            return Ok(ply as Value - WIN);
        }
        let fastest_win = WIN - ply as Value - 1;
        if alpha >= fastest_win {
            return Ok(fastest_win);
        }
        let key = Key::of(position);
        if self.path[..ply].iter().rev().skip(1).step_by(2).any(|&past| past == key) {
            return Ok(0);
        }
        let is_forced = !position.compulsory_points().is_empty();
        if ply == MAX_PLY || is_forced && self.blind_spots.misses_reply(position) {
            return Ok(self.evaluator.evaluate(position));
        }

        // Past the horizon a free side may stand pat, or take what is there to be taken. The
        // network has counted that already.
        let may_stand_pat = depth <= 0 && !is_forced;
        let mut best_value = if may_stand_pat { self.evaluator.evaluate(position) } else { -WIN };
        if may_stand_pat
            && (best_value >= beta
                || position.rules() == Rules::Standard
                || self.evaluator.eval() == Eval::Network
                || self.blind_spots.misses_carry(key))
        {
            return Ok(best_value);
        }
        let entry = self.table.probe(key, ply);
        if let Some(entry) = entry.filter(|entry| entry.cuts_off(depth, alpha, beta)) {
            return Ok(entry.value);
        }

        let new_depth = self.adjusted_depth(position, depth, alpha, beta);
        if depth > 0 && new_depth <= 0 {
            return Ok(self.evaluator.evaluate(position));
        }

        self.path[ply] = key;
        let is_blended = depth > 0 && !is_forced && self.evaluator.eval() == Eval::Network;
        let blend = Blend(is_blended.then(|| self.evaluator.evaluate(position)));
        let (initial_alpha, beta) = blend.window(alpha, beta);
        let (carrying, table_move) = (position.carrying_points(), entry.map(|entry| entry.best));
        // Filled where it lies: in WebAssembly, moving it would be a call into the browser.
        let moves = &mut MovePicker::default();
        for &mv in &position.legal_moves() {
            if (!may_stand_pat || depth > -QUIESCENCE_PLIES && carrying.contains(mv.to))
                && (is_forced || !self.blind_spots.misses_squeeze(position, mv))
            {
                moves.add(position, mv, table_move, &self.history);
            }
        }
        let mut best = None;
        let mut alpha = initial_alpha.max(best_value);
        for (tried, mv) in moves.enumerate() {
            let child = position.after(mv);
            let mut value = alpha + 1;
            if tried >= FULL_DEPTH_MOVES && new_depth > 2 && !is_forced && self.may_reduce {
                let reduced = (new_depth - 1 - LATE_MOVE_REDUCTION).max(1);
                value = -self.negamax(&child, reduced, ply + 1, -alpha - 1, -alpha)?;
            }
            if tried > 0 && value > alpha {
                value = -self.negamax(&child, new_depth - 1, ply + 1, -alpha - 1, -alpha)?;
            }
            if tried == 0 || alpha < value && value < beta {
                value = -self.negamax(&child, new_depth - 1, ply + 1, -beta, -alpha)?;
            }
            if value > best_value {
                (best, best_value, alpha) = (Some(mv), value, alpha.max(value));
            }
            let bonus = depth.clamp(0, 12).pow(2) * 8;
            if value >= beta {
                self.history.update(position, mv, bonus);
                break;
            }
            self.history.update(position, mv, -bonus / 4);
        }

        let Some(best) = best else { return Ok(self.evaluator.evaluate(position)) };
        let (is_lower_bound, is_upper_bound) = (best_value > initial_alpha, best_value < beta);
        let (value, depth) = (blend.value(best_value), depth.max(0) as u8);
        self.table.store(key, ply, Entry { best, depth, value, is_lower_bound, is_upper_bound });
        Ok(value)
    }

    /// `depth`, extended for a single reply or reduced far above `beta`. Only the network evaluates
    /// well enough for that.
    #[inline]
    fn adjusted_depth(
        &mut self,
        position: &Position,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> i32 {
        if depth <= 0 || self.evaluator.eval() != Eval::Network {
            depth
        } else if !position.compulsory_points().is_empty() {
            depth + i32::from(position.legal_move_count() == 1)
        } else if self.may_reduce && beta - alpha == 1 && !is_proven(beta) {
            let margin = self.evaluator.evaluate(position) - beta;
            depth - (margin / REDUCTION_MARGIN).clamp(0, MAX_REDUCTION)
        } else {
            depth
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::blind_spots::BlindSpots;
    use crate::engine::{Limits, Stop};

    fn value(eval: Eval, position: &Position, depth: i32) -> Value {
        let (stop, limits) = (Stop::default(), Limits::NONE.depth(3));
        let mut search = Search::new(eval, position.rules(), BlindSpots::NONE, limits, &stop);
        search.may_reduce = false;
        search.negamax(position, depth, 0, -WIN, WIN).unwrap_or(WIN)
    }

    #[test]
    fn only_the_network_is_blended() {
        let start = Position::start(Rules::Standard);
        for (eval, is_minimax) in [(Eval::Network, false), (Eval::Positional, true)] {
            let best =
                start.legal_moves().iter().map(|&mv| -value(eval, &start.after(mv), 1)).max();
            assert_eq!(best == Some(value(eval, &start, 2)), is_minimax, "{eval:?}");
        }
    }
}
