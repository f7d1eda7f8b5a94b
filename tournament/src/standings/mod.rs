//! Points, tie-breaks and ranks.

mod tie_breaks;

use std::cmp::Reverse;

use coganh_core::rules::Side;
use coganh_core::tournament::{Player, PlayerId, Points, System};
use tie_breaks::{Crosstable, Kind, Turn};

use crate::state::{Table, Tournament};

impl Tournament {
    /// Everyone who counts, the best first.
    pub fn standings(&self) -> &[Player] {
        self.standings.get_or_init(|| {
            let crosstable = self.crosstable();
            let counted = self.entrants.iter().filter(|it| it.counts());
            let players =
                counted.map(|it| crosstable.player(it.id, it.name.clone(), !it.is_present()));
            rank(players.collect(), &crosstable, self.terms.system)
        })
    }

    fn crosstable(&self) -> Crosstable {
        let absent = Turn { kind: Kind::Absent, points: Points::default(), wins: 0 };
        let mut turns = vec![vec![absent; self.rounds.len()]; self.entrants.len()];
        for (round, tables) in self.rounds.iter().enumerate() {
            for table in tables {
                turns[table.blue - 1][round] = self.turn(table, Side::Blue, table.red);
                if let Some(red) = table.red {
                    turns[red - 1][round] = self.turn(table, Side::Red, Some(table.blue));
                }
            }
        }
        Crosstable::new(turns, self.terms.games, self.terms.system)
    }

    /// The round of the player who has `side` in the first game at `table`.
    fn turn(&self, table: &Table, side: Side, opponent: Option<PlayerId>) -> Turn {
        let is_swiss = self.terms.system == System::Swiss;
        let Some(opponent) = opponent else {
            // In a round robin everyone sits out once, so that earns nothing.
            let wins = if is_swiss { self.terms.games } else { 0 };
            return Turn { kind: Kind::Bye, points: Points(Points::WIN.0 * wins as u32), wins };
        };
        let results = || {
            table
                .games
                .iter()
                .zip([side, !side])
                .filter_map(|(it, side)| Some((it.result()?, side)))
        };
        let points = || results().map(|(score, side)| score.points(side));
        let wins = points().filter(|&it| it == Points::WIN).count();
        let kind = match results().next() {
            None => Kind::Undecided,
            // A round robin counts a forfeit as a game.
            _ if !is_swiss || results().any(|(score, _)| !score.is_forfeit()) => {
                Kind::Met(opponent)
            }
            _ if wins > 0 => Kind::Bye,
            _ => Kind::Forfeited,
        };
        Turn { kind, points: points().sum(), wins }
    }
}

fn rank(mut players: Vec<Player>, crosstable: &Crosstable, system: System) -> Vec<Player> {
    let none = Points::default();
    // What counts before the games between the tied players, and what counts after them.
    let before = |it: &Player| match system {
        System::Swiss => [it.points, it.buchholz_cut_1, it.buchholz, it.sonneborn_berger],
        System::RoundRobin => [it.points, none, none, none],
    };
    let after = |it: &Player| (it.wins, it.sonneborn_berger);
    players.sort_by_key(|it| Reverse(before(it)));
    let mut places: Vec<Vec<&Player>> = Vec::new();
    for tied in players.chunk_by(|one, other| before(one) == before(other)) {
        for mut tied in crosstable.direct_encounter(tied.iter().collect()) {
            tied.sort_by_key(|it| Reverse(after(it)));
            places
                .extend(tied.chunk_by(|one, other| after(one) == after(other)).map(<[_]>::to_vec));
        }
    }
    let mut ranked = Vec::new();
    for place in places {
        let rank = ranked.len() + 1;
        ranked.extend(place.into_iter().map(|player| Player { rank, ..player.clone() }));
    }
    ranked
}
