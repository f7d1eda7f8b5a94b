use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::serde_as_text;

/// The usual amounts of time for a player. A [`Pace`] is any amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TimeControl {
    /// Three minutes, and two seconds more for each move.
    #[serde(rename = "3+2")]
    ThreePlusTwo,
    /// Five minutes.
    #[serde(rename = "5+0")]
    Five,
    /// Ten minutes.
    #[serde(rename = "10+0")]
    Ten,
}

impl TimeControl {
    /// The time at the start.
    pub const fn initial(self) -> Duration {
        self.pace().initial()
    }

    /// The time that each move adds.
    pub const fn increment(self) -> Duration {
        self.pace().increment()
    }

    /// Its minutes and seconds.
    pub const fn pace(self) -> Pace {
        match self {
            Self::ThreePlusTwo => Pace { minutes: 3, seconds: 2 },
            Self::Five => Pace { minutes: 5, seconds: 0 },
            Self::Ten => Pace { minutes: 10, seconds: 0 },
        }
    }
}

/// How much time a player has. As text it is the minutes, and the seconds for each move: `7+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub(crate) minutes: u8,
    pub(crate) seconds: u8,
}

/// A text that is not a [`Pace`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a clock as 7+3: 1 to {0} minutes, and up to {0} seconds a move", Pace::MOST)]
#[non_exhaustive]
pub struct ParsePaceError;

impl Pace {
    /// Of the minutes, and of the seconds.
    pub(crate) const MOST: u8 = 180;

    /// So many `minutes`, from 1 to 180, and up to 180 `seconds` more for each move.
    pub const fn new(minutes: u8, seconds: u8) -> Option<Self> {
        match (minutes, seconds) {
            (1..=Self::MOST, ..=Self::MOST) => Some(Self { minutes, seconds }),
            _ => None,
        }
    }

    /// The time at the start.
    pub const fn initial(self) -> Duration {
        Duration::from_mins(self.minutes as u64)
    }

    /// The time that each move adds.
    pub const fn increment(self) -> Duration {
        Duration::from_secs(self.seconds as u64)
    }

    /// The usual one whose minutes are nearest.
    pub(crate) const fn nearest_control(self) -> TimeControl {
        match self.minutes {
            ..=3 => TimeControl::ThreePlusTwo,
            4..=7 => TimeControl::Five,
            _ => TimeControl::Ten,
        }
    }

    /// The usual one that it equals.
    #[cfg(feature = "room")]
    pub(crate) fn control(self) -> Option<TimeControl> {
        Some(self.nearest_control()).filter(|control| control.pace() == self)
    }
}

impl FromStr for Pace {
    type Err = ParsePaceError;

    /// The minutes may stand alone.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (minutes, seconds) = text.split_once(['+', '|']).unwrap_or((text, "0"));
        let numbers = minutes.trim().parse().ok().zip(seconds.trim().parse().ok());
        numbers.and_then(|(minutes, seconds)| Self::new(minutes, seconds)).ok_or(ParsePaceError)
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.minutes, self.seconds)
    }
}

serde_as_text!(Pace);
