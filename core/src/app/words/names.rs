//! What things are called.

use jiff::civil::Date;

use super::language::Language;
use crate::app::model::{PastGame, Players};
use crate::engine::Level;
use crate::game::{Record, TimeControl};
use crate::room::{Room, Seat};
use crate::rules::{Rules, Side};

/// A side as a message's selector, and in ids: `blue` or `red`.
pub(crate) const fn side_key(side: Side) -> &'static str {
    match side {
        Side::Blue => "blue",
        Side::Red => "red",
    }
}

impl Language {
    pub(crate) fn side(self, side: Side) -> String {
        t!(self, "side", side = side_key(side))
    }

    pub(crate) fn rules(self, rules: Rules) -> String {
        t!(self, "rules-name", rules = rules.to_string())
    }

    /// `Traditional rules`.
    pub(crate) fn rules_in_full(self, rules: Rules) -> String {
        t!(self, "puzzle-rules", rules = rules.to_string())
    }

    pub(crate) fn date(self, date: Date) -> String {
        t!(self, "date", day = date.day(), month = date.month(), year = date.year().to_string())
    }

    pub(crate) fn time_control(self, control: TimeControl) -> String {
        match control {
            TimeControl::ThreePlusTwo => t!(self, "clock-3-2"),
            TimeControl::Five => t!(self, "clock-5"),
            TimeControl::Ten => t!(self, "clock-10"),
        }
    }

    /// `Level 4`.
    pub(crate) fn level(self, level: Level) -> String {
        t!(self, "level", level = level.number())
    }

    /// `Buffalo`.
    pub(crate) fn animal(self, level: Level) -> String {
        t!(self, "level-name", level = level.number())
    }

    /// `Level 4 · Buffalo`.
    pub(crate) fn level_title(self, level: Level) -> String {
        format!("{} · {}", self.level(level), self.animal(level))
    }

    pub(crate) fn player(self, players: &Players, side: Side) -> String {
        match players {
            Players::Computer(computer) if computer.side == side => self.level(computer.level),
            Players::Computer(_) => t!(self, "you"),
            Players::Friends(friends) => self.name_or_colour(&friends.names[side], side),
            Players::Named { names, .. } => self.name_or_colour(&names[side], side),
        }
    }

    pub(crate) fn player_in_room(self, room: &Room, seat: Seat) -> String {
        self.name_or_colour(room.name(seat), room.side_of(seat))
    }

    pub(crate) fn name_or_colour(self, name: &str, side: Side) -> String {
        if name.is_empty() { self.side(side) } else { name.to_owned() }
    }

    /// Who played whom.
    pub(crate) fn game_title(self, players: &Players) -> String {
        Side::BOTH.map(|side| self.player(players, side)).join(" – ")
    }

    /// The game as text, to share.
    pub(crate) fn game_text(self, past: &PastGame) -> String {
        self.record(past).to_string()
    }

    pub(crate) fn record(self, past: &PastGame) -> Record {
        let mut record = Record::from(past.game.clone());
        [record.blue, record.red] = Side::BOTH.map(|side| Some(self.player(&past.players, side)));
        record.date = past.date.map(|date| date.to_string());
        record
    }
}
