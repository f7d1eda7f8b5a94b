use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::rules::serde_as_text;

/// How much time a player has. As text it is the minutes, and the seconds for each move: `3+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeControl {
    /// Three minutes, and two seconds more for each move.
    ThreePlusTwo,
    /// Five minutes.
    Five,
    /// Ten minutes.
    Ten,
    /// Any other. [`TimeControl::new`] makes it.
    #[non_exhaustive]
    Free {
        /// At the start.
        minutes: u8,
        /// For each move.
        seconds: u8,
    },
}

/// A text that is not a time control.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a clock as 7+3: 1 to {0} minutes, and up to {0} seconds a move", TimeControl::MOST)]
#[non_exhaustive]
pub struct ParseTimeControlError;

impl TimeControl {
    /// Of the minutes, and of the seconds.
    pub(crate) const MOST: u8 = 180;

    /// So many `minutes`, from 1 to 180, and up to 180 `seconds` more for each move.
    pub const fn new(minutes: u8, seconds: u8) -> Option<Self> {
        match (minutes, seconds) {
            (3, 2) => Some(Self::ThreePlusTwo),
            (5, 0) => Some(Self::Five),
            (10, 0) => Some(Self::Ten),
            (1..=Self::MOST, ..=Self::MOST) => Some(Self::Free { minutes, seconds }),
            _ => None,
        }
    }

    pub(crate) const fn minutes_and_seconds(self) -> (u8, u8) {
        match self {
            Self::ThreePlusTwo => (3, 2),
            Self::Five => (5, 0),
            Self::Ten => (10, 0),
            Self::Free { minutes, seconds } => (minutes, seconds),
        }
    }

    /// The time at the start.
    pub const fn initial(self) -> Duration {
        Duration::from_mins(self.minutes_and_seconds().0 as u64)
    }

    /// The time that each move adds.
    pub const fn increment(self) -> Duration {
        Duration::from_secs(self.minutes_and_seconds().1 as u64)
    }
}

impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    /// The minutes may stand alone.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (minutes, seconds) = text.split_once(['+', '|']).unwrap_or((text, "0"));
        let numbers = minutes.trim().parse().ok().zip(seconds.trim().parse().ok());
        numbers
            .and_then(|(minutes, seconds)| Self::new(minutes, seconds))
            .ok_or(ParseTimeControlError)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (minutes, seconds) = self.minutes_and_seconds();
        write!(f, "{minutes}+{seconds}")
    }
}

serde_as_text!(TimeControl);
