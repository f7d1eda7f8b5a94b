//! A game in the history, and who played it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::record::GameResult;
use crate::engine::Level;
use crate::game::{Clock, Game, Record};
use crate::learn::Judgement;
use crate::room::Name;
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastGame {
    /// The same game has the same id on every device.
    pub(crate) id: String,
    pub(crate) date: Option<Date>,
    pub(crate) players: Players,
    pub(crate) game: Game,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Players {
    Computer(Computer),
    Friends(Match),
    /// A game from a room or from a text. `own` is the player's side, if they had one.
    Named {
        names: BySide<String>,
        own: Option<Side>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Computer {
    pub(crate) level: Level,
    pub(crate) side: Side,
    pub(crate) seed: u32,
    /// Whether the game began from a position that the player chose, and so is no part of their
    /// record.
    pub(crate) is_practice: bool,
    /// How many moves had been made when the player took the game over.
    #[serde(default)]
    pub(crate) from_ply: usize,
    /// Whether the sides were drawn by lot, as they then are for a rematch.
    #[serde(default)]
    pub(crate) by_lot: bool,
    /// Whether the player has had no hint, take-back or warning. Older games don't tell.
    #[serde(default)]
    pub(crate) is_unaided: bool,
    /// Only the player's side of it runs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clock: Option<Clock>,
}

impl Computer {
    pub(crate) fn new(level: Level, side: Side, seed: u32) -> Self {
        let (is_practice, from_ply, by_lot, is_unaided, clock) = Default::default();
        Self { level, side, seed, is_practice, from_ply, by_lot, is_unaided, clock }
    }

    /// How `game` went for the player, if it is over and was no practice.
    pub(crate) fn result_of(self, game: &Game) -> Option<GameResult> {
        Some(match game.outcome().filter(|_| !self.is_practice)?.winner {
            Some(winner) if winner == self.side => GameResult::Lost,
            Some(_) => GameResult::Won,
            None => GameResult::Drawn,
        })
    }
}

/// Two players on one device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Match {
    /// An empty name stands for the colour's.
    pub(crate) names: BySide<String>,
    /// The games won before this one.
    pub(crate) wins: BySide<u32>,
    pub(crate) face_to_face: bool,
    /// Who may ask for hints.
    #[serde(default)]
    pub(crate) hints: BySide<bool>,
    pub(crate) clock: Option<Clock>,
    /// The clock as it stood at each of the last moves, for Undo.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) earlier_clocks: Vec<Clock>,
}

impl Match {
    /// Whether either has won a game before this one.
    pub(crate) fn has_history(&self) -> bool {
        self.wins != BySide::default()
    }

    /// The games that each has won, `game` included.
    pub(crate) fn score(&self, game: &Game) -> Option<BySide<u32>> {
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let won = |side| self.wins[side].saturating_add((winner == Some(side)).into());
        Some(BySide::from_fn(won)).filter(|score| *score != BySide::default())
    }
}

impl Players {
    /// The side of this device's player, if they had one to themselves.
    pub(crate) fn own(&self) -> Option<Side> {
        match self {
            Self::Computer(computer) => Some(!computer.side),
            Self::Friends(_) => None,
            Self::Named { own, .. } => *own,
        }
    }
}

impl PastGame {
    /// Whether the move at index `ply`, which has this `judgement`, is a mistake of the player's.
    pub(crate) fn is_own_error(&self, ply: usize, judgement: &Judgement) -> bool {
        let is_taken_over = !matches!(self.players, Players::Computer(it) if ply < it.from_ply);
        is_taken_over
            && judgement.verdict().is_error()
            && Some(judgement.side) == self.players.own()
    }

    /// Whether this is a copy of `other` that went as far, or further the same way.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.game, &other.game);
        self.id == other.id
            && ours.start() == theirs.start()
            && ours.moves().starts_with(theirs.moves())
            && (theirs.outcome().is_none() || ours == theirs)
    }

    /// Whether this is a copy of `other` that went further the same way.
    pub(super) fn continues(&self, other: &Self) -> bool {
        self.includes(other) && !other.includes(self)
    }

    /// Whether `pasted` is a text of this game, as it is now or as it was pasted before.
    pub(super) fn is_told_by(&self, pasted: &Self) -> bool {
        // In a text that this app wrote, the names are in the language of the time.
        let is_own = !matches!(self.players, Players::Named { own: None, .. });
        let has_same_players = is_own || self.players == pasted.players;
        self.includes(pasted)
            || has_same_players && self.date == pasted.date && self.game == pasted.game
    }

    /// Its id comes of its content, and so is the same wherever it is pasted.
    pub(crate) fn from_record(record: Record) -> Self {
        let (date, Record { game, blue, red, .. }) = (record.day(), record);
        let names =
            BySide { blue, red }.map(|name| Name::shortened(&name.unwrap_or_default()).to_string());
        let content = serde_json::to_vec(&(date, &names, &game)).expect("a game is plain data");
        let id = format!("{:016x}", SipHasher13::new().hash(&content));
        Self { id, date, players: Players::Named { names, own: None }, game }
    }
}
