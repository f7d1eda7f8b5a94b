use std::collections::HashMap;
use std::sync::OnceLock;

use coganh_core::room::{Code, Millis, Name};
use coganh_core::tournament::{Player, PlayerId, Score, Stage, System, Terms};

use crate::event::{Holder, Played, Slot};

/// The state that a tournament's events lead to.
#[derive(Clone, Debug)]
pub struct Tournament {
    pub(crate) terms: Terms,
    pub(crate) version: usize,
    pub(crate) changed: Millis,
    pub(crate) organisers: Vec<Holder>,
    /// In the order of their ids.
    pub(crate) entrants: Vec<Entrant>,
    /// Of a round robin that has begun: the players, by their numbers in the Berger table.
    pub(crate) draw: Vec<PlayerId>,
    pub(crate) rounds: Vec<Vec<Table>>,
    /// When each was paired.
    pub(crate) starts: Vec<Millis>,
    pub(crate) passes: HashMap<Holder, Issued>,
    pub(crate) is_finished: bool,
    /// Worked out when first asked for after a change.
    pub(crate) standings: OnceLock<Vec<Player>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    pub(crate) token: Option<Holder>,
    pub(crate) attendance: Attendance,
    /// How often they have withdrawn by themselves.
    pub(crate) breaks: usize,
    pub(crate) was_paired: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attendance {
    Present,
    Withdrawn,
    /// Only the organiser can undo it.
    Removed,
}

#[derive(Clone, Debug)]
pub(crate) struct Issued {
    pub(crate) player: Option<PlayerId>,
    pub(crate) at: Millis,
    pub(crate) claimed_by: Option<Holder>,
}

/// A board of a round.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) blue: PlayerId,
    pub(crate) red: Option<PlayerId>,
    pub(crate) games: Vec<Game>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Game {
    pub(crate) room: Option<Code>,
    pub(crate) played: Option<Played>,
    pub(crate) ruling: Option<Score>,
}

impl Game {
    pub(crate) fn result(&self) -> Option<Score> {
        self.ruling.or(self.played.as_ref().map(|played| played.result))
    }

    /// Whether the organiser's result can be taken back. A game that is left without one must be
    /// in a round that `may_reopen`.
    pub(crate) fn may_undo(&self, may_reopen: bool) -> bool {
        self.ruling.is_some() && (self.played.is_some() || may_reopen)
    }
}

impl Table {
    pub(crate) fn is_open(&self) -> bool {
        self.games.iter().any(|game| game.result().is_none())
    }

    pub(crate) fn has(&self, player: PlayerId) -> bool {
        self.blue == player || self.red == Some(player)
    }
}

impl Entrant {
    pub(crate) fn is_present(&self) -> bool {
        self.attendance == Attendance::Present
    }

    /// One who left before any round is in no list, and takes no place.
    pub(crate) fn counts(&self) -> bool {
        self.is_present() || self.was_paired
    }
}

impl Tournament {
    /// What the organiser chose.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// How many events it has.
    pub fn version(&self) -> usize {
        self.version
    }

    /// When the last of them happened.
    pub fn changed(&self) -> Millis {
        self.changed
    }

    /// The player whom `token` stands for.
    pub fn player_of(&self, token: &str) -> Option<PlayerId> {
        self.entrants.iter().find(|it| it.token.as_deref() == Some(token)).map(|it| it.id)
    }

    /// Whether `token` is a player's or an organiser's.
    pub fn knows(&self, token: &str) -> bool {
        self.is_organiser(token) || self.player_of(token).is_some()
    }

    /// Whether the organiser has made `pass`, even if it is of no more use.
    pub fn has_pass(&self, pass: &str) -> bool {
        self.passes.contains_key(pass)
    }

    /// What `player` is called.
    pub fn name(&self, player: PlayerId) -> &Name {
        &self.entrants[player - 1].name
    }

    /// The games of the last round that have no result, with their rooms.
    pub fn open_games(&self) -> Vec<(Slot, Code)> {
        let round = self.rounds.len().saturating_sub(1);
        let open = self.games_of(round).filter(|(_, game)| game.result().is_none());
        open.filter_map(|(slot, game)| Some((slot, game.room?))).collect()
    }

    pub(crate) fn games_of(&self, round: usize) -> impl Iterator<Item = (Slot, &Game)> {
        self.rounds.get(round).into_iter().flatten().enumerate().flat_map(move |(board, table)| {
            table.games.iter().enumerate().map(move |(game, it)| (Slot { round, board, game }, it))
        })
    }

    pub(crate) fn game(&self, Slot { round, board, game }: Slot) -> Option<&Game> {
        self.rounds.get(round)?.get(board)?.games.get(game)
    }

    pub(crate) fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.get(player.checked_sub(1)?)
    }

    pub(crate) fn is_organiser(&self, token: &str) -> bool {
        self.organisers.iter().any(|held| held == token)
    }

    pub(crate) fn later_organisers(&self, token: &str) -> usize {
        self.organisers.iter().rev().position(|held| held == token).unwrap_or(0)
    }

    /// A round robin that has begun has a place only if someone sits out each round.
    pub(crate) fn has_place(&self) -> bool {
        let takes_the_bye = self.draw.is_empty() || !self.draw.len().is_multiple_of(2);
        takes_the_bye && self.entrants.iter().filter(|it| it.counts()).count() < Terms::MOST_PLAYERS
    }

    /// Whether a game of the round with this index can still be played.
    pub(crate) fn may_reopen(&self, round: usize) -> bool {
        round + 1 == self.rounds.len() && !self.is_finished
    }

    pub(crate) fn present(&self) -> impl Iterator<Item = PlayerId> {
        self.entrants.iter().filter(|it| it.is_present()).map(|it| it.id)
    }

    pub(crate) fn open_boards(&self) -> usize {
        self.rounds.last().into_iter().flatten().filter(|table| table.is_open()).count()
    }

    pub(crate) fn last_round(&self) -> usize {
        let berger = |players: usize| players.next_multiple_of(2).saturating_sub(1);
        match self.terms.system {
            _ if self.is_finished => self.rounds.len(),
            System::Swiss => self.terms.rounds.unwrap_or_default(),
            System::RoundRobin if self.rounds.is_empty() => berger(self.present().count()),
            System::RoundRobin => berger(self.draw.len()),
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        match self.rounds.len() {
            _ if self.is_finished => Stage::Over,
            0 => Stage::Entering,
            _ if self.open_boards() > 0 => Stage::Playing,
            paired if paired < self.last_round() => Stage::BetweenRounds,
            _ => Stage::Over,
        }
    }
}
