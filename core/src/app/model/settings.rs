//! What the player has chosen.

use serde::{Deserialize, Serialize};

use super::handicap::Handicap;
use super::typed_name::TypedName;
use crate::app::paint::Surface;
use crate::app::seam::Theme;
use crate::app::store::{Document, Migration, NEW_FIELDS};
use crate::engine::Level;
use crate::game::{Pace, ParsePaceError, TimeControl};
use crate::rules::{BySide, Rules, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// Its tag. With none, the device's.
    pub(crate) language: Option<String>,
    pub(crate) theme: Theme,
    pub(crate) board: Surface,
    pub(crate) sound: bool,
    pub(crate) haptics: bool,
    pub(crate) confirm_moves: bool,
    pub(crate) coordinates: bool,
    pub(crate) coach: bool,
    /// Whether the animals speak and pull faces.
    pub(crate) reactions: bool,
    /// The rooms server, as the player typed it.
    pub(crate) server: String,
    /// The choices for the last game, which the next one starts from.
    pub(crate) rules: Rules,
    pub(crate) level: Level,
    /// With none, either.
    pub(crate) side: Option<Side>,
    pub(crate) names: BySide<TypedName>,
    pub(crate) face_to_face: bool,
    pub(crate) time_control: Option<TimeControl>,
    /// Whether a room has the typed clocks in its place.
    pub(crate) free_clocks: bool,
    /// The player's own, and the opponent's unless that is the same.
    pub(crate) typed_clocks: [String; 2],
    /// The player's own clock against the computer.
    pub(crate) own_time_control: Option<TimeControl>,
    pub(crate) handicap: Handicap,
    /// The side that a handicap gives more pieces.
    pub(crate) favoured: Side,
    /// Which of two players may ask for hints.
    pub(crate) hints: BySide<bool>,
    /// Whether the player has said which start they know, or has played without saying.
    pub(crate) has_chosen_rules: bool,
    /// The rules of the puzzles, where the player wants others than those of the last game.
    pub(crate) other_puzzle_rules: Option<Rules>,
    /// Whether the offer of lessons has been taken or turned down.
    pub(crate) welcomed: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            board: Surface::default(),
            sound: true,
            haptics: true,
            confirm_moves: false,
            coordinates: true,
            coach: false,
            reactions: true,
            server: String::new(),
            rules: Rules::Standard,
            level: Level::FIRST,
            side: Some(Side::Blue),
            names: Default::default(),
            face_to_face: false,
            time_control: None,
            free_clocks: false,
            typed_clocks: ["7+3".to_owned(), String::new()],
            own_time_control: None,
            handicap: Handicap::Even,
            favoured: Side::Blue,
            hints: BySide::default(),
            has_chosen_rules: false,
            other_puzzle_rules: None,
            welcomed: false,
        }
    }
}

impl Settings {
    pub(crate) fn room_clock(&self) -> Result<Option<Pace>, ParsePaceError> {
        if self.free_clocks {
            self.typed_clocks[0].parse().map(Some)
        } else {
            Ok(self.time_control.map(TimeControl::pace))
        }
    }

    /// That clock, and the opponent's if it is another.
    pub(crate) fn room_clocks(&self) -> Result<[Option<Pace>; 2], ParsePaceError> {
        let (own, typed) = (self.room_clock()?, &self.typed_clocks[1]);
        let other = (self.free_clocks && !typed.is_empty()).then(|| typed.parse()).transpose()?;
        Ok([own, other.filter(|_| other != own)])
    }

    pub(crate) fn puzzle_rules(&self) -> Rules {
        self.other_puzzle_rules.unwrap_or(self.rules)
    }

    pub(crate) fn choose_puzzle_rules(&mut self, rules: Rules) {
        self.other_puzzle_rules = (rules != self.rules).then_some(rules);
    }
}

impl Document for Settings {
    const MIGRATIONS: &[Migration] = &[NEW_FIELDS, NEW_FIELDS];
}
