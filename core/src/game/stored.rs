//! The form that a [`Game`] takes in JSON. Reading it replays the moves, so it can be trusted.

use serde::{Deserialize, Serialize};

use super::{Ending, Game, Outcome};
use crate::rules::{Move, Position, Rules};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    declared: Option<Outcome>,
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        let (rules, start) = (game.rules(), game.start());
        let start = (start != Position::start(rules)).then(|| start.to_string());
        Self { rules, start, moves: game.moves().to_vec(), declared: game.declared }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        let mut game = match stored.start {
            Some(start) => Self::from_position(Position::parse(&start, stored.rules)?),
            None => Self::new(stored.rules),
        };
        for mv in stored.moves {
            game.play(mv)?;
        }
        match stored.declared.map(|outcome| (outcome.winner, outcome.ending)) {
            None => {}
            Some((Some(winner), Ending::Resignation)) => game.resign(!winner),
            Some((Some(winner), Ending::Timeout)) => game.time_out(!winner),
            Some((None, Ending::Agreement)) => game.agree_draw(),
            Some((None, Ending::Repetition | Ending::NoFlips)) => game.draw_if_endless(),
            Some(_) => return Err("the ending is not one that players can declare".into()),
        }
        Ok(game)
    }
}
