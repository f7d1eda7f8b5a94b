//! What is stored of a tournament.

use coganh_core::room::{Code, Name};
use coganh_core::tournament::{PlayerId, Score, Terms};
use serde::{Deserialize, Serialize};

/// The digest of a token or a pass. A log holds no secret.
pub type Holder = String;

/// Something that happened in a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// The first event of every tournament.
    Opened { terms: Terms, organiser: Holder },
    /// A player came. One whom the organiser entered has no token.
    Entered { name: Name, token: Option<Holder> },
    /// A player left, or with `undo` came back.
    Withdrew { player: PlayerId, undo: bool, by_organiser: bool },
    /// The organiser changed a name.
    Renamed { player: PlayerId, name: Name },
    /// The next round began.
    Paired { boards: Vec<Match> },
    /// These games ended in their rooms.
    Played { games: Vec<Played> },
    /// The organiser set a result, or took theirs back.
    Ruled { slot: Slot, result: Option<Score> },
    /// The organiser ended it early.
    Finished,
    /// The organiser made a pass for a player, or with none for their own role.
    Issued { pass: Holder, player: Option<PlayerId> },
    /// A device showed that pass.
    Claimed { pass: Holder, token: Holder },
    /// Only the first so many devices keep the organiser's role.
    Dismissed { kept: usize },
}

/// A board, as it was paired.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// In the first game.
    pub blue: PlayerId,
    /// With none, it is a bye.
    pub red: Option<PlayerId>,
    /// One for each game, unless a player has withdrawn.
    pub rooms: Vec<Code>,
}

/// Where a game is, by indices from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each says what it is")]
pub struct Slot {
    pub round: usize,
    pub board: usize,
    pub game: usize,
}

/// A game from a room. It is kept here, as a long event outlasts its first rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// Which game it is.
    pub slot: Slot,
    /// How it ended there.
    pub result: Score,
    /// The game's text, without names.
    pub text: String,
}
