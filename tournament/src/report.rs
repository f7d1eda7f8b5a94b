//! A tournament as its clients are told it.

use coganh_core::room::Code;
use coganh_core::tournament::{Board, Bout, Overview, Own, Player, PlayerId, Summary};

use crate::state::{Game, Table, Tournament};

impl Table {
    fn board(&self) -> Board {
        let bout = |(index, game): (usize, &Game)| {
            let is_due = self.games[..index].iter().all(|earlier| earlier.result().is_some());
            Bout {
                room: game.room.filter(|_| is_due),
                result: game.result(),
                is_ruled: game.ruling.is_some(),
            }
        };
        Board {
            blue: self.blue,
            red: self.red,
            games: self.games.iter().enumerate().map(bout).collect(),
        }
    }
}

impl Tournament {
    /// For whoever holds `token`.
    pub fn summary(&self, code: Code, token: Option<&str>) -> Summary {
        Summary {
            code,
            version: self.version,
            changed: self.changed,
            terms: self.terms.clone(),
            stage: self.stage(),
            round: self.rounds.len(),
            last_round: self.last_round(),
            entries: self.present().count(),
            open_boards: self.open_boards(),
            is_organiser: token.is_some_and(|token| self.is_organiser(token)),
            you: token.and_then(|token| self.player_of(token)).map(|player| self.own(player)),
            address: None,
        }
    }

    /// Differs whenever a player's device must hear at once, and not for each result of others.
    pub fn concern(&self, token: Option<&str>) -> impl PartialEq + Send + use<> {
        let player =
            token.filter(|token| !self.is_organiser(token)).and_then(|it| self.player_of(it));
        let own = player.and_then(|id| self.entrant(id)).map(|entrant| {
            let board = self.table_of(entrant.id).map(|(_, table)| table.board());
            (entrant.name.clone(), entrant.is_present(), board)
        });
        (self.rounds.len(), self.stage(), own.ok_or(self.version))
    }

    /// With the boards of every round, or `only` of the one with this number.
    pub fn overview(&self, only: Option<usize>) -> Overview {
        let boards = |(number, tables): (usize, &Vec<Table>)| {
            tables.iter().filter(|_| only.is_none_or(|it| it == number)).map(Table::board).collect()
        };
        Overview {
            version: self.version,
            players: self.standings().to_vec(),
            rounds: (1..).zip(&self.rounds).map(boards).collect(),
        }
    }

    fn table_of(&self, player: PlayerId) -> Option<(usize, &Table)> {
        (1..).zip(self.rounds.last()?).find(|(_, table)| table.has(player))
    }

    fn own(&self, id: PlayerId) -> Own {
        let player = self.standings().iter().find(|it| it.id == id).cloned().unwrap_or_else(|| {
            Player { id, name: self.name(id).clone(), withdrawn: true, ..Player::default() }
        });
        let (board, table) = self.table_of(id).unzip();
        let opponent = table.and_then(|it| if it.blue == id { it.red } else { Some(it.blue) });
        let open = table.and_then(|it| it.games.iter().find(|game| game.result().is_none()));
        let opponent = opponent.map(|id| self.name(id).clone());
        Own { player, board, opponent, room: open.and_then(|game| game.room) }
    }
}
