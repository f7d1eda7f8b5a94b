//! A round of a Swiss, as the cheapest way to pair everyone.
//!
//! Nobody meets twice or has two byes. Within that, each cost counts for more than all later ones:
//! broken colour rules, a bye for a higher score, differences in score, unmet wishes for a colour,
//! and straying from "the top half of a score group meets its bottom half".

use std::cmp::Reverse;
use std::convert::Infallible;

use coganh_core::rules::Side;
use coganh_core::tournament::{PlayerId, Points};
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use super::Pair;
use super::colours::{Colours, Need};
use crate::state::Tournament;

/// The matchings that one look ahead may take.
const MOST_TRIES: usize = 300;
/// Each kind of cost has so many bits, which hold its sum over all boards.
const BITS: u32 = 24;

/// By their places in a field, the higher first. The place past its end is the bye.
type Matching = Vec<(usize, usize)>;

#[derive(Clone)]
struct Contender {
    id: PlayerId,
    points: Points,
    colours: Colours,
    /// With `None` for a bye.
    met: Vec<Option<PlayerId>>,
}

/// Those who play, by their points and then as they entered.
#[derive(Clone)]
struct Field(Vec<Contender>);

/// The next round, unless there is no way to pair it.
pub(crate) fn swiss(tournament: &Tournament) -> Option<Vec<Pair>> {
    let mut field = Field::of(tournament);
    tournament.rounds.iter().flatten().for_each(|table| field.note((table.blue, table.red)));
    if tournament.terms.games > 1 {
        // Everyone has had both colours against each opponent.
        field.0.iter_mut().for_each(|contender| contender.colours = Colours::default());
    }
    let left = tournament.last_round() - tournament.rounds.len();
    let is_tight = field.0.len() <= 2 * tournament.last_round();
    // With as many rounds as opponents, the cheapest round can leave no way to pair a later one.
    let foreseen = [true, false].into_iter().filter(|_| is_tight).find_map(|is_strict| {
        field.plan(left.min(field.rounds_possible()), is_strict, &mut { MOST_TRIES })
    });
    let matching = foreseen.or_else(|| field.cheapest(None, false))?;
    Some(field.boards(&matching))
}

impl Field {
    fn of(tournament: &Tournament) -> Self {
        let present = tournament.standings().iter().filter(|player| !player.withdrawn);
        let mut contenders = Vec::from_iter(present.map(|player| {
            let (colours, met) = Default::default();
            Contender { id: player.id, points: player.points, colours, met }
        }));
        contenders.sort_by_key(|it| (Reverse(it.points), it.id));
        Self(contenders)
    }

    fn note(&mut self, (blue, red): Pair) {
        for (player, side, opponent) in
            [(Some(blue), Side::Blue, red), (red, Side::Red, Some(blue))]
        {
            if let Some(contender) = self.0.iter_mut().find(|it| Some(it.id) == player) {
                contender.met.push(opponent);
                opponent.into_iter().for_each(|_| contender.colours.add(side));
            }
        }
    }

    fn places(&self) -> usize {
        self.0.len().next_multiple_of(2)
    }

    fn may_meet(&self, one: usize, other: usize) -> bool {
        let (higher, lower) = (one.min(other), one.max(other));
        one != other && !self.0[higher].met.contains(&self.0.get(lower).map(|it| it.id))
    }

    /// There can't be more rounds than anyone has opponents left.
    fn rounds_possible(&self) -> usize {
        let opponents = |one| (0..self.places()).filter(|&other| self.may_meet(one, other)).count();
        (0..self.places()).map(opponents).min().unwrap_or(0)
    }

    /// A cheap round that leaves a way to pair all the `rounds`, this one included.
    fn plan(&self, rounds: usize, is_strict: bool, tries: &mut usize) -> Option<Matching> {
        *tries = tries.checked_sub(1)?;
        let best = self.cheapest(None, is_strict)?;
        // The lowest boards give way first.
        let changes = best.iter().rev().map(Some);
        [None].into_iter().chain(changes).find_map(|banned| {
            *tries = tries.checked_sub(usize::from(banned.is_some()))?;
            let matching = match banned {
                None => best.clone(),
                Some(&banned) => self.cheapest(Some(banned), is_strict)?,
            };
            let mut next = self.clone();
            self.boards(&matching).into_iter().for_each(|pair| next.note(pair));
            (rounds <= 1 || next.plan(rounds - 1, is_strict, tries).is_some()).then_some(matching)
        })
    }

    /// If it `is_strict`, it breaks no colour rule.
    fn cheapest(&self, banned: Option<(usize, usize)>, is_strict: bool) -> Option<Matching> {
        let (places, mut graph) = (self.places(), UnGraph::<(), i128>::default());
        let nodes = Vec::from_iter((0..places).map(|_| graph.add_node(())));
        for higher in 0..places {
            for lower in (higher + 1..places).filter(|&lower| self.may_meet(higher, lower)) {
                let costs = self.costs(higher, lower);
                if banned != Some((higher, lower)) && !(is_strict && costs[0] > 0) {
                    let cost = costs.into_iter().fold(0, |sum, cost| sum << BITS | cost as i128);
                    graph.add_edge(nodes[higher], nodes[lower], (1 << (5 * BITS)) - cost);
                }
            }
        }
        let Ok(pairs) =
            max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
        let mut matching = Vec::from_iter(pairs.into_iter().map(|(a, b)| (a.min(b), a.max(b))));
        matching.sort_unstable_by_key(|&(higher, lower)| (lower == self.0.len(), higher));
        (2 * matching.len() == places).then_some(matching)
    }

    /// The weightiest first.
    fn costs(&self, higher: usize, lower: usize) -> [usize; 5] {
        let one = &self.0[higher];
        let halves = |points: Points| (points.0 / Points::DRAW.0) as usize;
        let Some(other) = self.0.get(lower) else {
            return [0, halves(one.points), 0, 0, (lower - higher).pow(2)];
        };
        let (broken, unmet) = match one.colours.clash(other.colours) {
            Some(Need::Absolute) => (self.places(), 0),
            Some(Need::Pressing) => (1, 0),
            Some(Need::Strong) => (0, 2),
            Some(Need::Mild) => (0, 1),
            None => (0, 0),
        };
        let gap = halves(one.points) - halves(other.points);
        let group = self.0.partition_point(|it| it.points >= one.points)
            - self.0.partition_point(|it| it.points > one.points);
        let best_distance = if gap == 0 { group / 2 } else { 0 };
        [broken, 0, gap.pow(2), unmet, (lower - higher).abs_diff(best_distance).pow(2)]
    }

    fn boards(&self, matching: &Matching) -> Vec<Pair> {
        let board = |(number, &(higher, lower)): (usize, &(usize, usize))| {
            let one = &self.0[higher];
            let Some(other) = self.0.get(lower) else { return (one.id, None) };
            match one.colours.against(other.colours).unwrap_or(Side::BOTH[number % 2]) {
                Side::Blue => (one.id, Some(other.id)),
                Side::Red => (other.id, Some(one.id)),
            }
        };
        matching.iter().enumerate().map(board).collect()
    }
}
