//! A tournament as its clients are told it.

use coganh_core::room::Code;
use coganh_core::tournament::{Board, Bout, Overview, Own, Player, PlayerId, Summary};

use crate::state::{Entrant, Game, Table, Tournament};

impl Table {
    fn board(&self, may_reopen: bool) -> Board {
        let bout = |(index, game): (usize, &Game)| {
            let is_due = self.games[..index].iter().all(|earlier| earlier.result().is_some());
            Bout {
                room: game.room.filter(|_| is_due),
                result: game.result(),
                is_ruled: game.ruling.is_some(),
                may_undo: game.may_undo(may_reopen),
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
            later_organisers: token.map_or(0, |token| self.later_organisers(token)),
            you: token.and_then(|token| self.own(self.player_of(token)?)),
            address: None,
        }
    }

    /// Differs whenever a player's device must hear at once, and not for each result of others.
    pub fn concern(&self, token: Option<&str>) -> impl PartialEq + Send + use<> {
        let player =
            token.filter(|token| !self.is_organiser(token)).and_then(|it| self.player_of(it));
        let own = player.and_then(|id| self.entrant(id)).map(|entrant| {
            let board = self.table_of(entrant.id).map(|(_, table)| table.board(false));
            let has_device = self.opponent_of(entrant.id).map(|it| it.token.is_some());
            (entrant.name.clone(), entrant.is_present(), board, has_device)
        });
        (self.rounds.len(), self.stage(), own.ok_or(self.version))
    }

    /// With the boards of every round, or `only` of the one with this number.
    pub fn overview(&self, only: Option<usize>) -> Overview {
        let boards = |(number, tables): (usize, &Vec<Table>)| {
            let tables = tables.iter().filter(|_| only.is_none_or(|it| it == number));
            tables.map(|table| table.board(self.may_reopen(number - 1))).collect()
        };
        Overview {
            version: self.version,
            players: self.standings().to_vec(),
            rounds: (1..).zip(&self.rounds).map(boards).collect(),
        }
    }

    /// Those who left before they played, and so are in no standings.
    pub fn absentees(&self) -> impl Iterator<Item = Player> {
        self.entrants.iter().filter(|it| !it.counts()).map(|it| Player {
            id: it.id,
            name: it.name.clone(),
            withdrawn: true,
            ..Player::default()
        })
    }

    fn opponent_of(&self, player: PlayerId) -> Option<&Entrant> {
        let (_, table) = self.table_of(player)?;
        self.entrant(if table.blue == player { table.red? } else { table.blue })
    }

    fn table_of(&self, player: PlayerId) -> Option<(usize, &Table)> {
        (1..).zip(self.rounds.last()?).find(|(_, table)| table.has(player))
    }

    fn own(&self, id: PlayerId) -> Option<Own> {
        let ranked = self.standings().iter().find(|it| it.id == id).cloned();
        let player = ranked.or_else(|| self.absentees().find(|it| it.id == id))?;
        let ((board, table), opponent) = (self.table_of(id).unzip(), self.opponent_of(id));
        let open = table.and_then(|it| it.games.iter().find(|game| game.result().is_none()));
        let has_device = opponent.is_some_and(|it| it.token.is_some());
        let room = open.and_then(|game| game.room).filter(|_| has_device);
        let is_wooden = open.is_some() && room.is_none();
        Some(Own { player, board, opponent: opponent.map(|it| it.name.clone()), room, is_wooden })
    }
}
