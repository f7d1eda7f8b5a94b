//! A room as this device keeps it.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::history::History;
use super::past::{PastGame, Players};
use crate::app::platform::Platform;
use crate::room::{Action, Address, Client, Millis, Proposal, Room, Round, Seat};
use crate::rules::BySide;

/// For this long after a game, home looks out for an offer of a rematch.
const REMATCH_WATCH: Duration = Duration::from_mins(10);
/// For this long after a game, the room's link still leads to the player's seat.
const SEAT_KEPT: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedRoom {
    pub(crate) id: String,
    pub(crate) client: Client,
    /// How many of its games have gone to My games.
    filed: usize,
    /// Whether the player has seen it as it is now.
    pub(crate) seen: bool,
}

impl SavedRoom {
    pub(crate) fn new(id: String, client: Client) -> Self {
        Self { id, client, filed: 0, seen: false }
    }

    /// Whether this device is its server.
    pub(crate) fn is_hosted(&self) -> bool {
        *self.client.server() == Address::own()
    }

    /// What the server's clock shows when this device's shows `now`.
    pub(crate) fn server_time(&self, now: Timestamp) -> Millis {
        self.client.server_time(now.as_millisecond())
    }

    fn is_idle_for(&self, span: Duration, now: Timestamp) -> bool {
        let idle = |room: &Room| self.server_time(now).saturating_sub(room.last_active());
        self.client.room().is_some_and(|room| i128::from(idle(room)) > span.as_millis() as i128)
    }

    /// Whether the player has a seat, or has asked for one and may have got it.
    fn is_own(&self) -> bool {
        let client = &self.client;
        client.seat().is_some() || (client.room().is_some() && client.errand().is_some())
    }

    /// Whether home shows it: while it is open, and then until its end has been seen.
    pub(crate) fn is_listed(&self) -> bool {
        let is_closing = self.client.unconfirmed().any(|action| action == Action::Close);
        self.is_own()
            && match self.client.room() {
                // The tournament's own row leads there.
                Some(room) if room.is_in_tournament() => false,
                Some(room) if room.called_off_by().is_some() => !self.seen,
                Some(room) if room.closed || is_closing => false,
                Some(room) if room.round.is_over() && self.client.is_gone() => false,
                Some(room) if room.round.is_over() => !self.seen,
                _ => !(self.client.is_gone() && self.seen),
            }
    }

    /// Whether home asks the server about it.
    pub(crate) fn is_watched(&self, now: Timestamp) -> bool {
        let may_go_on = |room: &Room| {
            let is_offered = Seat::BOTH.iter().any(|&it| room.has_offered(it, Proposal::Rematch));
            !room.closed && (is_offered || !self.is_idle_for(REMATCH_WATCH, now))
        };
        self.is_listed()
            || self.client.errand().is_some()
            || self.client.room().is_some_and(may_go_on)
    }

    pub(super) fn is_done_with(&self, now: Timestamp) -> bool {
        let is_dead = self.client.is_gone() || self.client.room().is_some_and(|room| room.closed);
        !self.is_listed() && (!self.is_own() || is_dead || self.is_idle_for(SEAT_KEPT, now))
    }

    pub(crate) fn players(&self, room: &Room, round: &Round) -> Players {
        let names = BySide::from_fn(|side| room.name(round.seat_of(side)).to_owned());
        Players::Named { names, own: self.client.seat().map(|seat| round.side_of(seat)) }
    }

    /// The game on the board.
    pub(crate) fn latest(&self, platform: &Platform) -> Option<PastGame> {
        self.past(self.client.room()?.round_number(), platform)
    }

    /// The room's game with this number, from 0. It is dated by its last move.
    fn past(&self, number: usize, platform: &Platform) -> Option<PastGame> {
        let (room, code) = (self.client.room()?, self.client.invitation()?.code);
        let round = room.rounds().nth(number)?;
        let moved_at = round.moved_at.and_then(|at| Timestamp::from_millisecond(at).ok());
        Some(PastGame {
            id: format!("{code}-{}-{number}", room.log()[0].at),
            date: Some(platform.day_of(moved_at.unwrap_or(platform.now()))),
            players: self.players(room, round),
            game: round.game.clone(),
        })
    }

    /// Adds the player's games that have ended, or never will, to the history. One that was
    /// called off is no game.
    pub(crate) fn file_games(&mut self, history: &mut History, platform: &Platform) {
        let Some(room) = self.client.room().filter(|_| self.client.seat().is_some()) else {
            return;
        };
        let is_cut_short = self.client.is_gone() && !room.closed;
        let ended = room.rounds().filter(|it| it.is_over() || is_cut_short).count();
        let games = (self.filed..ended).filter_map(|number| self.past(number, platform));
        games.filter(|past| !past.game.moves().is_empty()).for_each(|past| history.add(past));
        self.filed = ended;
    }
}
