use serde::{Deserialize, Serialize, Serializer};

use super::round::Round;
use super::{Action, Entry, Event, Millis, Name, Opening, Proposal, Seat};
use crate::game::{Clock, Game};
use crate::rules::Side;

/// A log of events, and the state that they lead to. In JSON it is the log alone.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<Entry>")]
pub struct Room {
    pub(super) log: Vec<Entry>,
    pub(crate) opening: Opening,
    pub(crate) guest: Option<Name>,
    pub(crate) closed: bool,
    /// The games before the one on the board.
    pub(super) earlier: Vec<Round>,
    pub(crate) round: Round,
    pub(crate) offer: Option<Offer>,
    /// The length of the log when this game began.
    pub(super) round_began: usize,
    /// The length of the log when the board or the result last changed.
    pub(super) board_changed: usize,
    /// What each seat has said since then.
    pub(super) remarks: [Remarks; 2],
}

/// They are counted apart, so that chatter never costs a player an offer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Remarks {
    pub(super) offers: usize,
    pub(super) reactions: usize,
}

/// A proposal that awaits its answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub(crate) by: Seat,
    pub(crate) proposal: Proposal,
    /// The length of the log once it was made.
    pub(super) made: usize,
}

impl Room {
    /// A room that waits for its guest.
    pub fn open(opening: Opening, now: Millis) -> Self {
        Self {
            log: vec![Entry::new(now, Event::Opened(opening.clone()))],
            round: Round::new(&opening, 0),
            opening,
            guest: None,
            closed: false,
            earlier: Vec::new(),
            offer: None,
            round_began: 0,
            board_changed: 0,
            remarks: Default::default(),
        }
    }

    /// What its host chose.
    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    pub(crate) fn is_in_tournament(&self) -> bool {
        self.opening.tournament.is_some()
    }

    /// All that has happened, oldest first.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// When the last event happened.
    pub fn last_active(&self) -> Millis {
        self.log.last().map_or(0, |entry| entry.at)
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.round.game
    }

    /// The side that `seat` plays in that game.
    pub fn side_of(&self, seat: Seat) -> Side {
        self.round.side_of(seat)
    }

    /// The clock as it stands at `now`, if there is one.
    pub fn clock(&self, now: Millis) -> Option<Clock> {
        self.round.clock(now)
    }

    /// When the side to move runs out of time, if its clock is running.
    pub fn deadline(&self) -> Option<Millis> {
        self.round.deadline()
    }

    /// Whether both seats are taken and the game has not ended.
    pub fn is_playing(&self) -> bool {
        self.guest.is_some() && !self.round.is_over() && !self.closed
    }

    /// Who called the game off, if anyone did.
    pub(crate) fn called_off_by(&self) -> Option<Seat> {
        match self.log.last()?.event {
            Event::Acted { seat, action: Action::CallOff } => Some(seat),
            _ => None,
        }
    }

    /// Empty if that player gave none, or has yet to come.
    pub(crate) fn name(&self, seat: Seat) -> &str {
        match seat {
            Seat::Host => self.opening.name.as_str(),
            Seat::Guest => self.guest.as_ref().map_or("", Name::as_str),
        }
    }

    /// How many of the room's games `seat` has won.
    pub fn wins(&self, seat: Seat) -> usize {
        let winner = |round: &Round| Some(round.seat_of(round.game.outcome()?.winner?));
        self.rounds().filter(|round| winner(round) == Some(seat)).count()
    }

    /// Every game, oldest first.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    /// How many games came before the one on the board.
    pub(crate) fn round_number(&self) -> usize {
        self.earlier.len()
    }

    pub(crate) fn has_offered(&self, seat: Seat, proposal: Proposal) -> bool {
        self.offer.is_some_and(|offer| (offer.by, offer.proposal) == (seat, proposal))
    }
}

impl Serialize for Room {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.log.serialize(serializer)
    }
}
