//! The games that the player plays by link.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::past::{PastGame, Players};
use crate::app::store::{Document, Migration};
use crate::game::link::Turn;
use crate::game::{Ending, Game, Record};
use crate::room::Name;
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LinkGame {
    pub(crate) id: String,
    /// When it began here.
    pub(crate) date: Date,
    pub(crate) own: Side,
    pub(crate) names: BySide<String>,
    pub(crate) game: Game,
    /// Whether a draw is offered with the last move.
    pub(crate) offers_draw: bool,
    /// Whether the friend may have seen the game as it stands.
    pub(crate) is_sent: bool,
}

/// What a link is to a game that is here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrival {
    /// The friend's answer.
    News,
    /// The friend's latest link, once more.
    Same,
    Old,
    Own,
    /// It differs from the game here at the move with this index.
    Rewritten(usize),
    /// It goes on from here, but with moves or an offer of the player's that were not made here.
    Gap,
}

impl LinkGame {
    /// The game as it is for whoever was sent `turn`.
    pub(crate) fn received(Turn { id, record, offers_draw }: Turn, date: Date) -> Self {
        let Record { game, blue, red, .. } = record;
        let names =
            BySide { blue, red }.map(|it| Name::shortened(&it.unwrap_or_default()).to_string());
        Self { id, date, own: !last_to_act(&game), names, game, offers_draw, is_sent: true }
    }

    pub(crate) fn turn(&self) -> Turn {
        let mut record = Record::from(self.game.clone());
        [record.blue, record.red] = Side::BOTH.map(|side| Some(self.names[side].clone()));
        Turn { id: self.id.clone(), record, offers_draw: self.offers_draw }
    }

    /// Whether the link to the game as it stands is the player's to send.
    pub(crate) fn has_acted(&self) -> bool {
        last_to_act(&self.game) == self.own
    }

    pub(crate) fn is_own_move(&self) -> bool {
        self.game.outcome().is_none() && !self.has_acted()
    }

    pub(crate) fn may_undo(&self) -> bool {
        self.has_acted()
            && !self.is_sent
            && self.game.outcome().is_none()
            && !self.game.moves().is_empty()
    }

    pub(crate) fn needs_player(&self) -> bool {
        self.is_own_move() || self.has_acted() && !self.is_sent
    }

    pub(crate) fn players(&self) -> Players {
        Players::Named { names: self.names.clone(), own: Some(self.own) }
    }

    pub(crate) fn past(&self) -> PastGame {
        let (id, game) = (format!("link-{}-{}", self.id, self.own.index()), self.game.clone());
        PastGame { id, date: Some(self.date), players: self.players(), game }
    }

    /// `theirs` has this game's id.
    pub(crate) fn arrival(&self, theirs: &Self) -> Arrival {
        let (here, there) = (&self.game, &theirs.game);
        let shared =
            here.positions().iter().zip(there.positions()).take_while(|(a, b)| a == b).count();
        let (plies_here, plies_there) = (here.moves().len(), there.moves().len());
        let is_agreed = there.outcome().is_some_and(|it| it.ending == Ending::Agreement);
        if theirs.own != self.own {
            Arrival::Own
        } else if here == there {
            Arrival::Same
        } else if shared == plies_here && plies_there > plies_here && self.may_undo() {
            // The move that waits here was never sent, and another was.
            Arrival::Gap
        } else if shared <= plies_here.min(plies_there) {
            Arrival::Rewritten(shared.saturating_sub(1))
        } else if plies_there <= plies_here && there.outcome().is_none() {
            Arrival::Old
        } else if plies_there < plies_here || here.outcome().is_some() {
            Arrival::Rewritten(plies_here.min(plies_there))
        } else if !self.has_acted()
            || plies_there > plies_here + 1
            || is_agreed && !self.offers_draw
        {
            Arrival::Gap
        } else {
            Arrival::News
        }
    }

    fn continues(&self, other: &Self) -> bool {
        let progress = |it: &Self| (it.game.moves().len(), it.game.outcome().is_some(), it.is_sent);
        self.own == other.own
            && other.game.outcome().is_none()
            && self.game.positions().starts_with(other.game.positions())
            && progress(self) > progress(other)
    }
}

/// A player resigns or takes a draw in place of a move.
fn last_to_act(game: &Game) -> Side {
    let ending = game.outcome().map(|outcome| (outcome.ending, outcome.winner));
    match ending {
        Some((Ending::Resignation | Ending::Timeout, Some(winner))) => !winner,
        Some((Ending::Agreement, _)) => game.position().turn(),
        _ => !game.position().turn(),
    }
}

/// The one that changed last comes first. Finished games stay, so that their links are known.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct LinkGames(Vec<LinkGame>);

impl Document for LinkGames {
    const MIGRATIONS: &[Migration] = &[];
}

impl LinkGames {
    pub(crate) const MOST: usize = 50;

    pub(crate) fn all(&self) -> &[LinkGame] {
        &self.0
    }

    pub(crate) fn get(&self, id: &str) -> Option<&LinkGame> {
        self.0.iter().find(|known| known.id == id)
    }

    /// Tells whether there was room. The oldest finished game makes way for a new one.
    pub(crate) fn keep(&mut self, game: LinkGame) -> bool {
        self.remove(&game.id);
        if self.0.len() >= Self::MOST {
            let is_done = |known: &LinkGame| known.game.outcome().is_some() && known.is_sent;
            let Some(index) = self.0.iter().rposition(is_done) else { return false };
            self.0.remove(index);
        }
        self.0.insert(0, game);
        true
    }

    pub(crate) fn remove(&mut self, id: &str) {
        self.0.retain(|known| known.id != id);
    }

    /// Of two copies of a game, the one that went further is kept. Tells how many found no room.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        let mut left_out = 0;
        for theirs in other.0 {
            let has_room = self.0.len() < Self::MOST;
            match self.0.iter_mut().find(|ours| ours.id == theirs.id) {
                Some(ours) if theirs.continues(ours) => *ours = theirs,
                Some(_) => {}
                None if has_room => self.0.push(theirs),
                None => left_out += usize::from(theirs.game.outcome().is_none()),
            }
        }
        left_out
    }
}
