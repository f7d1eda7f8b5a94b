//! Whole tournaments, through the referee.

mod exports;
mod mishaps;
mod round_robin;
mod swiss;

use coganh_core::room::{Code, Refusal};
use coganh_core::tournament::{
    Board, Entering, Pairing, PlayerId, Ruling, Score, Summary, Withdrawal,
};
use coganh_tournament::{Event, Tournament, Verdict};
use serde_json::{Value, json};

const ORGANISER: &str = "organiser";

struct Evening(Tournament);

fn token(player: PlayerId) -> String {
    format!("player {player}")
}

fn code() -> Code {
    "K7M3XP".parse().unwrap()
}

impl Evening {
    fn new(terms: Value, players: usize) -> Self {
        let opened = Event::opening(serde_json::from_value(terms).unwrap(), ORGANISER.into());
        let mut evening = Self(Tournament::open(opened.unwrap(), 0).unwrap());
        (1..=players).for_each(|id| evening.enter(&token(id), &format!("P{id}")).unwrap());
        evening
    }

    fn swiss(players: usize, rounds: usize) -> Self {
        Self::new(json!({"system": "swiss", "rounds": rounds}), players)
    }

    fn round_robin(players: usize) -> Self {
        Self::new(json!({"system": "round-robin"}), players)
    }

    fn apply(&mut self, decide: impl FnOnce(&Tournament) -> Verdict) -> Result<(), Refusal> {
        decide(&self.0)?.into_iter().for_each(|event| self.0.record(event, 0).unwrap());
        Ok(())
    }

    fn enter(&mut self, token: &str, name: &str) -> Result<(), Refusal> {
        self.apply(|it| {
            it.enter(token, &Entering { name: name.parse().unwrap(), plays_here: false })
        })
    }

    fn withdraw(&mut self, token: &str, player: PlayerId, undo: bool) -> Result<(), Refusal> {
        self.apply(|it| it.withdraw(token, &Withdrawal { player, undo }))
    }

    fn summary(&self, token: &str) -> Summary {
        self.0.summary(code(), Some(token))
    }

    /// Pairs the next round.
    fn pair(&mut self) -> Result<Vec<Board>, Refusal> {
        let round = self.summary(ORGANISER).round + 1;
        let mut boards = self.0.pair(ORGANISER, &Pairing { round })?.unwrap();
        for board in &mut boards {
            board.rooms = vec![code(); self.0.games_at(board).len()];
        }
        self.0.record(Event::Paired { boards }, 0).unwrap();
        Ok(self.0.overview(Some(round)).rounds.concat())
    }

    fn rule(
        &mut self,
        round: usize,
        board: usize,
        game: usize,
        result: Option<Score>,
    ) -> Result<(), Refusal> {
        self.apply(|it| it.rule(ORGANISER, &Ruling { round, board, game, result }))
    }

    /// Pairs a round, and gives each open game the result for its Blue and Red.
    fn play(
        &mut self,
        mut result: impl FnMut([PlayerId; 2]) -> Score,
    ) -> Result<Vec<Board>, Refusal> {
        let (boards, round) = (self.pair()?, self.summary(ORGANISER).round);
        for (number, board) in (1..).zip(&boards) {
            for game in (0..board.games.len()).filter(|&game| board.games[game].result.is_none()) {
                self.rule(round, number, game + 1, Some(result(board.players_in(game).unwrap())))?;
            }
        }
        Ok(boards)
    }

    /// As `1. P3 2, 2. P1 1½`.
    fn table(&self) -> String {
        let rows =
            self.0.standings().iter().map(|it| format!("{}. {} {}", it.rank, it.name, it.points));
        Vec::from_iter(rows).join(", ")
    }
}

fn lower_id_wins([blue, red]: [PlayerId; 2]) -> Score {
    if blue < red { Score::BlueWon } else { Score::RedWon }
}

/// As `1-4 2-3 5-`.
fn line(boards: &[Board]) -> String {
    let board = |it: &Board| {
        format!("{}-{}", it.blue, it.red.map(|red| red.to_string()).unwrap_or_default())
    };
    Vec::from_iter(boards.iter().map(board)).join(" ")
}
