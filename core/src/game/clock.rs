use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Pace, TimeControl};
use crate::rules::{BySide, Side};

/// The time that each side has left. It does not run by itself: its owner tells it what was spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: Pace,
    /// Where it differs from Blue's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    red_control: Option<Pace>,
    left_ms: BySide<u32>,
}

fn millis(duration: Duration) -> u32 {
    duration.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Clock {
    /// A clock before the first move.
    pub fn new(control: TimeControl) -> Self {
        Self::with_odds(BySide::from_fn(|_| control.pace()))
    }

    pub(crate) fn with_odds(controls: BySide<Pace>) -> Self {
        let red_control = Some(controls.red).filter(|&red| red != controls.blue);
        Self {
            control: controls.blue,
            red_control,
            left_ms: controls.map(|it| millis(it.initial())),
        }
    }

    /// The time that `side` started with, and gains with each move.
    pub fn pace(&self, side: Side) -> Pace {
        self.red_control.filter(|_| side == Side::Red).unwrap_or(self.control)
    }

    /// The time control that it follows. For a clock that was set freely, it is the one nearest to
    /// Blue's [pace](Self::pace).
    pub const fn control(&self) -> TimeControl {
        self.control.nearest_control()
    }

    /// What `side` has left; zero once its time has run out.
    pub fn left(&self, side: Side) -> Duration {
        Duration::from_millis(self.left_ms[side].into())
    }

    /// Takes `spent` from the time of `side`.
    pub fn spend(&mut self, side: Side, spent: Duration) {
        let left = &mut self.left_ms[side];
        *left = left.saturating_sub(millis(spent));
    }

    /// Gives `side` the increment for a move that it has made, unless its time has run out.
    pub fn add_increment(&mut self, side: Side) {
        let increment = self.pace(side).increment();
        let left = &mut self.left_ms[side];
        if *left > 0 {
            *left = left.saturating_add(millis(increment));
        }
    }
}
