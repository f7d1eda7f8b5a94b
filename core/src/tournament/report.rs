//! What a server tells of a tournament.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Points, Score, System, Terms};
use crate::room::{Address, Code, Millis, Name};

/// Players are numbered from 1, as they enter.
pub type PlayerId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// No round has been paired.
    Entering,
    Playing,
    /// Every game so far has its result.
    BetweenRounds,
    Over,
}

/// All that one device needs between its games. It stays small however many play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub code: Code,
    /// Grows with each change.
    pub version: usize,
    pub changed: Millis,
    pub terms: Terms,
    pub stage: Stage,
    /// How many have been paired.
    pub round: usize,
    pub last_round: usize,
    /// How many players have not withdrawn.
    pub entries: usize,
    /// How many boards lack a result.
    pub open_boards: usize,
    pub is_organiser: bool,
    /// How many devices have come by that role since this one did.
    pub later_organisers: usize,
    /// The player whom the request's token stands for.
    pub you: Option<Own>,
    /// Where other devices reach this server, for a client that runs on the same one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub address: Option<Address>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Own {
    pub player: Player,
    /// Its number in the last round that was paired.
    pub board: Option<usize>,
    /// With a board and no opponent, it is a bye.
    pub opponent: Option<Name>,
    /// Of the game that they have to play now.
    pub room: Option<Code>,
    /// Whether that game is on a wooden board instead: the opponent has no device, or it has no room.
    pub is_wooden: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// A server sends it as part of the summary beside this.
    #[serde(skip_serializing)]
    pub version: usize,
    /// In the order of the standings.
    pub players: Vec<Player>,
    pub rounds: Vec<Vec<Board>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub withdrawn: bool,
    /// Those whom no tie-break parts share one. It is 0 for one who left before they played.
    pub rank: usize,
    pub points: Points,
    pub buchholz_cut_1: Points,
    pub buchholz: Points,
    pub sonneborn_berger: Points,
    pub wins: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub blue: PlayerId,
    /// With none, it is a bye.
    pub red: Option<PlayerId>,
    /// In a second game the colours are swapped.
    pub games: Vec<Bout>,
}

/// One game of a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    /// A second game's is told once the first has its result.
    pub room: Option<Code>,
    pub result: Option<Score>,
    /// Whether the organiser has set it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_ruled: bool,
    /// Whether they can take it back.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub may_undo: bool,
}

impl Player {
    /// The figures that part equal scores, in the order in which they count.
    pub fn tie_breaks(&self, system: System) -> Vec<Points> {
        match system {
            System::Swiss => vec![self.buchholz_cut_1, self.buchholz, self.sonneborn_berger],
            System::RoundRobin => {
                vec![Points(Points::WIN.0 * self.wins as u32), self.sonneborn_berger]
            }
        }
    }
}

impl Board {
    /// The game that is on, by its index.
    pub fn open_game(&self) -> Option<(usize, &Bout)> {
        self.games.iter().enumerate().find(|(_, game)| game.result.is_none())
    }

    /// The index of that game, or else of the last that was no forfeit, or else of the first.
    pub fn game_in_sight(&self) -> usize {
        let was_played = |game: &Bout| !game.result.is_some_and(Score::is_forfeit);
        let open = self.open_game().map(|(index, _)| index);
        open.or(self.games.iter().rposition(was_played)).unwrap_or(0)
    }

    /// Blue and Red in the game with this index.
    pub fn players_in(&self, game: usize) -> Option<[PlayerId; 2]> {
        self.red.map(|red| if game == 0 { [self.blue, red] } else { [red, self.blue] })
    }

    /// Its results as `1–0, ½–½`, all by the colours of the game with the index `seen_from`.
    pub fn results(&self, seen_from: usize) -> String {
        let result = |(index, game): (usize, &Bout)| {
            game.result.map(|it| if index == seen_from { it } else { it.swapped() }.to_string())
        };
        Vec::from_iter(self.games.iter().enumerate().filter_map(result)).join(", ")
    }
}

impl Overview {
    pub fn name(&self, id: PlayerId) -> &str {
        self.players.iter().find(|player| player.id == id).map_or("", |it| it.name.as_str())
    }
}
