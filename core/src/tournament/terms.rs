use serde::{Deserialize, Serialize};

use crate::game::Pace;
use crate::room::Name;
use crate::rules::Rules;

/// Who meets whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Those with the same score, as far as that goes.
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
}

/// What an organiser chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(default)]
    pub title: Name,
    pub system: System,
    /// Of a Swiss. A round robin has as many as its players need.
    pub rounds: Option<usize>,
    /// Of each pairing: one, or two with the colours swapped.
    #[serde(default = "one")]
    pub games: usize,
    #[serde(default)]
    pub rules: Rules,
    pub clock: Option<Pace>,
}

impl Terms {
    pub const MOST_ROUNDS: usize = 30;
    pub const FEWEST_PLAYERS: usize = 3;
    pub const MOST_PLAYERS: usize = 256;
}

pub(super) const fn one() -> usize {
    1
}
