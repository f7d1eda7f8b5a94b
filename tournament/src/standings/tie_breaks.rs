//! Tie-breaks as FIDE's regulations of 2023 (C.07) have them, with article 16 for unplayed rounds.

use std::cmp::Reverse;

use coganh_core::room::Name;
use coganh_core::tournament::{Player, PlayerId, Points, System};

/// One round of one player.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) kind: Kind,
    pub(super) points: Points,
    pub(super) wins: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Met(PlayerId),
    Undecided,
    /// Or a win by forfeit.
    Bye,
    Forfeited,
    /// Not paired, as they came late or had withdrawn.
    Absent,
}

impl Kind {
    fn is_missed(self) -> bool {
        matches!(self, Self::Forfeited | Self::Absent)
    }
}

pub(super) struct Crosstable {
    /// By player, and then by round.
    turns: Vec<Vec<Turn>>,
    /// What each player is worth to their opponents.
    worths: Vec<Points>,
    system: System,
}

impl Crosstable {
    pub(super) fn new(turns: Vec<Vec<Turn>>, games: usize, system: System) -> Self {
        // Rounds after a player has left count as drawn, so that leaving does not harm others.
        let worth = |turns: &Vec<Turn>| {
            let gone = turns.iter().rev().take_while(|turn| turn.kind.is_missed());
            let draws = games * gone.filter(|turn| turn.kind == Kind::Absent).count();
            total(turns) + Points(Points::DRAW.0 * draws as u32)
        };
        Self { worths: turns.iter().map(worth).collect(), turns, system }
    }

    /// Their line of the standings, without a rank.
    pub(super) fn player(&self, id: PlayerId, name: Name, withdrawn: bool) -> Player {
        let turns = &self.turns[id - 1];
        let points = total(turns);
        // An unplayed round counts as one against someone with the player's own score.
        let opponents = Vec::from_iter(turns.iter().filter_map(|turn| match turn.kind {
            Kind::Met(opponent) => Some((turn, self.worths[opponent - 1])),
            Kind::Undecided => None,
            _ => (self.system == System::Swiss).then_some((turn, points)),
        }));
        let buchholz: Points = opponents.iter().map(|&(_, worth)| worth).sum();
        let cut = opponents.iter().map(|&(turn, worth)| (!turn.kind.is_missed(), worth)).min();
        Player {
            id,
            name,
            withdrawn,
            rank: 0,
            points,
            buchholz_cut_1: Points(buchholz.0 - cut.map_or(0, |(_, worth)| worth.0)),
            buchholz,
            sonneborn_berger: opponents.iter().map(|&(turn, worth)| turn.points.times(worth)).sum(),
            wins: turns.iter().map(|turn| turn.wins).sum(),
        }
    }

    /// Parts `tied` by their games with each other, if they have all met. The best come first.
    pub(super) fn direct_encounter<'a>(&self, mut tied: Vec<&'a Player>) -> Vec<Vec<&'a Player>> {
        let ids = Vec::from_iter(tied.iter().map(|player| player.id));
        let mutual = |player: &Player| {
            let is_mutual =
                |it: &&Turn| matches!(it.kind, Kind::Met(other) if ids.contains(&other));
            Vec::from_iter(self.turns[player.id - 1].iter().filter(is_mutual).copied())
        };
        if tied.iter().any(|player| mutual(player).len() + 1 < ids.len()) {
            return vec![tied];
        }
        tied.sort_by_cached_key(|player| Reverse(total(&mutual(player))));
        let parts = tied.chunk_by(|one, other| total(&mutual(one)) == total(&mutual(other)));
        let part_again = |part: &[&'a Player]| match part.len() == ids.len() {
            true => vec![part.to_vec()],
            false => self.direct_encounter(part.to_vec()),
        };
        parts.flat_map(part_again).collect()
    }
}

fn total(turns: &[Turn]) -> Points {
    turns.iter().map(|turn| turn.points).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The Swiss of Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024), section 2.1, with its
    /// answers for Buchholz Cut-1, Buchholz, Sonneborn-Berger and wins. `b` is a bye or a win by
    /// forfeit, `f` a loss by forfeit, and `a` a round that the player asked to miss.
    const HELD: [(&str, [f32; 3], usize); 16] = [
        ("+9 =13 =2 +15 =4", [11.0, 12.5, 8.0], 2),
        ("+10 +7 =1 +16 =3", [12.0, 13.0, 9.5], 3),
        ("=11 +6 +8 =4 =2", [13.0, 15.5, 10.5], 2),
        ("+12 =a +13 =3 =1", [11.5, 15.0, 9.75], 2),
        ("-13 -15 +11 =7 +10", [7.5, 8.5, 4.25], 2),
        ("-14 -3 +b +10 +8", [11.0, 12.0, 6.5], 3),
        ("+15 -2 -16 =5 -11", [12.5, 14.5, 3.25], 1),
        ("=16 +14 -3 +13 -6", [12.0, 13.5, 5.25], 2),
        ("-1 -10 =a -f +b", [7.5, 9.0, 2.25], 1),
        ("-2 +9 -15 -6 -5", [11.5, 13.0, 1.5], 1),
        ("=3 -16 -5 +b +7", [12.0, 13.5, 5.75], 2),
        ("-4 +b +b -a -a", [9.5, 11.5, 4.0], 2),
        ("+5 =1 -4 -8 -14", [12.0, 14.0, 4.25], 1),
        ("+6 -8 -f -a +13", [9.0, 11.0, 4.5], 2),
        ("-7 +5 +10 -1 -16", [11.0, 12.0, 3.5], 2),
        ("=8 +11 +7 -2 +15", [11.0, 12.5, 7.25], 3),
    ];

    fn turn(text: &str) -> Turn {
        let (sign, rest) = text.split_at(1);
        let kind = match rest {
            "a" => Kind::Absent,
            "b" => Kind::Bye,
            "f" => Kind::Forfeited,
            opponent => Kind::Met(opponent.parse().unwrap()),
        };
        let points = Points(2 * "-=+".find(sign).unwrap() as u32);
        Turn { kind, points, wins: usize::from(sign == "+") }
    }

    #[test]
    fn a_published_swiss_has_its_published_tie_breaks() {
        let turns = HELD.iter().map(|(rounds, ..)| rounds.split(' ').map(turn).collect());
        let crosstable = Crosstable::new(turns.collect(), 1, System::Swiss);
        for (id, (_, tie_breaks, wins)) in (1..).zip(HELD) {
            let it = crosstable.player(id, Name::default(), false);
            let found = [it.buchholz_cut_1, it.buchholz, it.sonneborn_berger].map(f32::from);
            assert_eq!((found, it.wins), (tie_breaks, wins), "player {id}");
        }
    }
}
