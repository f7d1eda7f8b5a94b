//! A puzzle's tree: every fastest move, each with its most stubborn reply.

use coganh_core::learn::puzzle::Grade;
use coganh_core::rules::{Move, Position};

use crate::solution::{Table, Value};

/// What a move worth `value` is, in a position worth `best`.
pub(super) fn grade(value: Value, best: Value) -> Grade {
    match value {
        _ if value == best => Grade::Fastest,
        Value::Win(_) => Grade::Slower,
        Value::Draw => Grade::Draws,
        Value::Loss(_) => Grade::Loses,
    }
}

#[derive(Default)]
pub(super) struct Proof {
    /// Where the winner is to move, the puzzle itself first.
    pub(super) positions: Vec<Position>,
    /// The product of the defender's choices along the line that has most.
    pub(super) defences: u64,
    tree: Vec<u8>,
}

impl Proof {
    /// The proof of a won `position`, unless it takes more than `most` positions.
    pub(super) fn of(position: Position, table: &Table, most: usize) -> Option<Self> {
        let mut proof = Self::default();
        proof.extend(position, 1, table, most)?;
        Some(proof)
    }

    fn extend(
        &mut self,
        position: Position,
        defences: u64,
        table: &Table,
        most: usize,
    ) -> Option<()> {
        if self.positions.len() == most {
            return None;
        }
        self.positions.push(position);
        self.defences = self.defences.max(defences);
        let moves = table.moves(&position);
        let best = moves.iter().map(|&(_, value)| value).max()?;
        let code = |&(_, value): &(Move, Value)| grade(value, best) as u8;
        let byte = |four: &[_]| four.iter().rev().fold(0, |byte, mv| byte << 2 | code(mv));
        self.tree.extend(moves.chunks(4).map(byte));

        for &(mv, _) in moves.iter().filter(|&&(_, value)| value == best) {
            let after = position.after(mv);
            let replies = table.moves(&after);
            // Of the replies that last longest, the one that takes most looks least like giving up.
            let stubborn = |&(_, &(reply, value)): &(usize, &(Move, Value))| {
                (value, after.flips(reply).all().len())
            };
            if let Some((index, &(reply, _))) = replies.iter().enumerate().max_by_key(stubborn) {
                self.tree.push(index as u8);
                self.extend(after.after(reply), defences * replies.len() as u64, table, most)?;
            }
        }
        Some(())
    }

    /// The puzzle as the core reads it.
    pub(super) fn record(&self) -> Vec<u8> {
        super::file::record(&self.positions[0], &self.tree)
    }
}
