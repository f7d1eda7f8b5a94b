//! What the pictures of a game show and say.

use super::board::numbered;
use super::model::{PastGame, Players};
use super::paint::{Album, Legend, Surface};
use super::raster::Format;
use super::words::Language;
use crate::engine::Stop;
use crate::game::Record;
use crate::rules::{BySide, Side};

/// The longest game that becomes a GIF.
pub(crate) const MOST_PLIES: usize = 500;

/// A game that is too long for a GIF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a GIF holds at most {MOST_PLIES} plies, and this game has {0}")]
pub struct TooLong(usize);

/// The last position of `record` as a PNG, or all of it as a GIF, in English.
///
/// # Errors
/// If it is too long for a GIF.
pub fn picture(record: Record, format: Format) -> Result<Vec<u8>, TooLong> {
    let (past, language) = (&PastGame::from_record(record), Language::best_of([]));
    let export = Export { past, near: Side::Blue, surface: Surface::default(), language };
    let album = match format {
        Format::Png => export.position(past.game.moves().len()),
        Format::Gif => export.game()?,
    };
    Ok(format.draw(&album, &Stop::default()))
}

/// A game, and how its pictures are to look.
pub(crate) struct Export<'a> {
    pub(crate) past: &'a PastGame,
    pub(crate) near: Side,
    pub(crate) surface: Surface,
    pub(crate) language: Language,
}

impl Export<'_> {
    /// The one card of the position after so many of the game's `plies`.
    pub(crate) fn position(&self, plies: usize) -> Album {
        self.album(plies, plies)
    }

    pub(crate) fn game(&self) -> Result<Album, TooLong> {
        let plies = self.past.game.moves().len();
        if plies > MOST_PLIES { Err(TooLong(plies)) } else { Ok(self.album(0, plies)) }
    }

    fn album(&self, first: usize, last: usize) -> Album {
        Album {
            game: self.past.game.up_to(last),
            names: BySide::from_fn(|side| self.name(side)),
            near: self.near,
            surface: self.surface,
            legends: (first..=last).map(|plies| self.legend(plies)).collect(),
        }
    }

    /// Never “You”, since others will read it.
    fn name(&self, side: Side) -> String {
        match &self.past.players {
            Players::Computer(it) if it.side == side => self.language.level_title(it.level),
            Players::Computer(_) => self.language.side(side),
            players => self.language.player(players, side),
        }
    }

    fn legend(&self, plies: usize) -> Legend {
        let (PastGame { game, players, .. }, language) = (self.past, self.language);
        if let Some(outcome) = game.outcome().filter(|_| plies == game.moves().len()) {
            let headline = match outcome.winner {
                Some(winner) => t!(language, "name-wins", name = self.name(winner)),
                None => t!(language, "drawn"),
            };
            return Legend { headline, remark: language.ending(outcome, players) };
        }
        let headline = match plies.checked_sub(1) {
            Some(ply) => numbered(game, ply, game.moves()[ply], true),
            None => t!(language, "app-name"),
        };
        let turn = language.side(game.positions()[plies].turn());
        Legend { headline, remark: t!(language, "to-move", name = turn) }
    }
}
