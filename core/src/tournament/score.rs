use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::game::Outcome;
use crate::rules::Side;

/// The result of one game. Blue's share is written first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    #[serde(rename = "1-0")]
    BlueWon,
    #[serde(rename = "0-1")]
    RedWon,
    #[serde(rename = "1/2-1/2", alias = "½-½", alias = "0.5-0.5")]
    Draw,
    #[serde(rename = "+/-")]
    RedAbsent,
    #[serde(rename = "-/+")]
    BlueAbsent,
    #[serde(rename = "-/-")]
    BothAbsent,
}

impl Score {
    pub fn points(self, side: Side) -> Points {
        match (self, side) {
            (Self::BlueWon | Self::RedAbsent, Side::Blue) => Points::WIN,
            (Self::RedWon | Self::BlueAbsent, Side::Red) => Points::WIN,
            (Self::Draw, _) => Points::DRAW,
            _ => Points::default(),
        }
    }

    pub fn is_forfeit(self) -> bool {
        matches!(self, Self::RedAbsent | Self::BlueAbsent | Self::BothAbsent)
    }

    /// The same result, where the colours are named the other way round.
    pub fn swapped(self) -> Self {
        match self {
            Self::BlueWon => Self::RedWon,
            Self::RedWon => Self::BlueWon,
            Self::RedAbsent => Self::BlueAbsent,
            Self::BlueAbsent => Self::RedAbsent,
            Self::Draw | Self::BothAbsent => self,
        }
    }
}

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Self {
        match outcome.winner {
            Some(Side::Blue) => Self::BlueWon,
            Some(Side::Red) => Self::RedWon,
            None => Self::Draw,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BlueWon => "1–0",
            Self::RedWon => "0–1",
            Self::Draw => "½–½",
            Self::RedAbsent => "+/−",
            Self::BlueAbsent => "−/+",
            Self::BothAbsent => "−/−",
        })
    }
}

/// A score or a tie-break, counted in quarters so that equal sums are equal. In JSON it is a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f32", into = "f32")]
pub struct Points(pub u32);

impl Points {
    pub const WIN: Self = Self(4);
    pub const DRAW: Self = Self(2);

    /// Exact where both are whole or half points.
    pub fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 / Self::WIN.0)
    }
}

impl From<f32> for Points {
    fn from(points: f32) -> Self {
        Self((points * 4.0) as u32)
    }
}

impl From<Points> for f32 {
    fn from(points: Points) -> Self {
        points.0 as f32 / 4.0
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

/// As `2½`, which every language reads.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 4, ["", "¼", "½", "¾"][self.0 as usize % 4]) {
            (0, fraction) if self.0 > 0 => f.write_str(fraction),
            (whole, fraction) => write!(f, "{whole}{fraction}"),
        }
    }
}
