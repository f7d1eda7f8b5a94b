//! Which colour a player in a Swiss is due.

use coganh_core::rules::Side;

/// The colours that a player has had.
#[derive(Clone, Copy, Default)]
pub(super) struct Colours {
    /// Blues less Reds.
    balance: i32,
    /// The latest first.
    last: [Option<Side>; 2],
}

/// How much a player needs a colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// It would alternate.
    Mild,
    /// It would even their colours out.
    Strong,
    /// The other would be their third in a row.
    Pressing,
    /// The other would put them three ahead.
    Absolute,
}

impl Colours {
    pub(super) fn add(&mut self, side: Side) {
        self.balance += if side == Side::Blue { 1 } else { -1 };
        self.last = [Some(side), self.last[0]];
    }

    pub(super) fn due(self) -> Option<(Need, Side)> {
        let last = self.last[0]?;
        let fewer = if self.balance > 0 { Side::Red } else { Side::Blue };
        Some(match self.balance.abs() {
            2.. => (Need::Absolute, fewer),
            _ if self.last[1] == Some(last) => (Need::Pressing, !last),
            1 => (Need::Strong, fewer),
            _ => (Need::Mild, !last),
        })
    }

    /// The need that must go unmet if these two meet.
    pub(super) fn clash(self, other: Self) -> Option<Need> {
        let ((need, side), (others_need, others_side)) = self.due().zip(other.due())?;
        (side == others_side).then(|| need.min(others_need))
    }

    /// This player's colour against a lower one. The greater need decides, and then the rank.
    pub(super) fn against(self, lower: Self) -> Option<Side> {
        let urge = |it: Self| it.due().map(|(need, _)| (need, it.balance.abs()));
        if urge(self) >= urge(lower) {
            self.due().map(|it| it.1)
        } else {
            lower.due().map(|it| !it.1)
        }
    }
}
