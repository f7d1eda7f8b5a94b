//! Chooses the positions of the book.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::mem::take;

use coganh_core::engine::lab::{Canonical, OPENING_SLACK};
use coganh_core::rules::{Position, Side};

use crate::solution::{Table, Value};

/// A defence that is this many plies shorter is taken to be e times less likely.
const TEMPERATURE: f64 = 8.0;
/// The share of a defender's moves that are taken to be random.
const RANDOM_SHARE: f64 = 0.06;
/// A won position goes in if the chance of coming there and then going wrong is at least this.
const MIN_RISK: f64 = 2e-8;
/// For how many drawn positions the book has a move. All the data together may have 6 MB.
const DRAWN_POSITIONS: usize = 24_000;
/// Every move of this many plies from the start has its value in the book.
const OPENING_PLIES: usize = 5;

/// About how often the search lets go of a win that is this many plies away.
fn error_rate(plies: u16) -> f64 {
    (f64::from(plies) / 130.0).powi(7).min(1.0)
}

struct Builder<'a> {
    table: &'a Table,
    entries: BTreeMap<Canonical, Value>,
}

impl Builder<'_> {
    /// Enters `position`, or if it has an open point, where its moves lead.
    fn add(&mut self, position: &Position) {
        if position.open_point().is_some() {
            position.legal_moves().iter().for_each(|&mv| self.add(&position.after(mv)));
        } else {
            self.entries.insert(Canonical::of(position), self.table.probe(position));
        }
    }

    /// Enters `position` and where its best move leads, and gives the latter. Of equal moves it
    /// takes one that leads back into the book.
    fn add_best_move(&mut self, position: &Position) -> Option<Canonical> {
        let replies = position.legal_moves();
        let replies = replies.iter().map(|&mv| position.after(mv));
        let replies = replies.map(|next| (Canonical::of(&next), self.table.probe(&next)));
        let (form, value) =
            replies.min_by_key(|(form, value)| (*value, !self.entries.contains_key(form)))?;
        self.entries.extend([(Canonical::of(position), value.parent()), (form, value)]);
        Some(form)
    }

    /// Every position of the first `plies`.
    fn add_opening(&mut self, position: &Position, plies: usize) {
        self.add(position);
        if plies > 0 {
            for &mv in position.legal_moves().iter() {
                self.add_opening(&position.after(mv), plies - 1);
            }
        }
    }

    /// The likeliest and hardest positions of Blue's win. Each move brings the end nearer, so
    /// taking the farthest first sums all the ways into a position before it is weighed.
    fn add_main_lines(&mut self) {
        let mut queue = BTreeMap::new();
        for (position, likelihood) in self.openings() {
            self.enqueue(&mut queue, &position, likelihood);
        }
        while let Some(((Reverse(plies), form), likelihood)) = queue.pop_first() {
            if likelihood * error_rate(plies) >= MIN_RISK
                && let Some(next) = self.add_best_move(&form.position(self.table.rules()))
            {
                for (position, share) in self.defences(&next.position(self.table.rules())) {
                    self.enqueue(&mut queue, &position, likelihood * share);
                }
            }
        }
    }

    fn enqueue(
        &self,
        queue: &mut BTreeMap<(Reverse<u16>, Canonical), f64>,
        position: &Position,
        likelihood: f64,
    ) {
        if let Value::Win(plies) = self.table.probe(position) {
            *queue.entry((Reverse(plies), Canonical::of(position))).or_default() += likelihood;
        }
    }

    /// Where Blue's winning openings lead, and how likely each is.
    fn openings(&self) -> Vec<(Position, f64)> {
        let mut reached = vec![(Position::start(self.table.rules()), 1.0)];
        for slack in OPENING_SLACK {
            let step = |(position, likelihood): (Position, f64)| {
                let next = match position.turn() {
                    Side::Blue => self.attacks(&position, slack),
                    Side::Red => self.defences(&position),
                };
                next.into_iter().map(move |(next, share)| (next, likelihood * share))
            };
            reached = reached.into_iter().flat_map(step).collect();
        }
        reached
    }

    fn attacks(&self, position: &Position, slack: u16) -> Vec<(Position, f64)> {
        let fastest = self.table.probe(position).plies().unwrap_or_default();
        let slowest = Value::Win(fastest + slack);
        self.shares(position, |value| f64::from(value >= slowest))
    }

    fn defences(&self, position: &Position) -> Vec<(Position, f64)> {
        let mut shares = self.shares(position, |value| {
            (f64::from(value.plies().unwrap_or_default()) / TEMPERATURE).exp()
        });
        let at_random = RANDOM_SHARE / shares.len() as f64;
        for (_, share) in &mut shares {
            *share = *share * (1.0 - RANDOM_SHARE) + at_random;
        }
        shares
    }

    /// The positions after each move, and their shares of the weights.
    fn shares(&self, position: &Position, weight: impl Fn(Value) -> f64) -> Vec<(Position, f64)> {
        let moves = self.table.moves(position);
        let total: f64 = moves.iter().map(|&(_, value)| weight(value)).sum();
        let shares =
            moves.into_iter().map(|(mv, value)| (position.after(mv), weight(value) / total));
        shares.filter(|&(_, share)| share > 0.0).collect()
    }

    /// The likeliest lines that stay drawn, for each side. Where it has the choice, that side
    /// leaves the other as few drawing moves as it can, so the lines reach further.
    fn add_drawn_lines(&mut self) {
        // Each waiting position is filed under the odds against reaching it.
        let mut queue = BTreeMap::from([(1, vec![Position::start(self.table.rules())])]);
        let mut seen = HashSet::new();
        for ply in 0..=OPENING_SLACK.len() {
            // Red's lines start a ply after Blue's.
            let earlier = if ply < OPENING_SLACK.len() { take(&mut queue) } else { queue.clone() };
            for (odds, positions) in earlier {
                positions.iter().for_each(|it| self.enqueue_draws(&mut queue, it, odds));
            }
        }
        while let Some((odds, positions)) = queue.pop_first() {
            for position in positions {
                if seen.len() < DRAWN_POSITIONS && seen.insert(Canonical::of(&position)) {
                    let width = |next: &Position| {
                        (!self.entries.contains_key(&Canonical::of(next)), self.draws(next).len())
                    };
                    let next = self.draws(&position).into_iter().min_by_key(width);
                    let next = next.expect("a drawn position has a drawing move");
                    [position, next].iter().for_each(|it| self.add(it));
                    self.enqueue_draws(&mut queue, &next, odds);
                }
            }
        }
    }

    fn enqueue_draws(
        &self,
        queue: &mut BTreeMap<usize, Vec<Position>>,
        from: &Position,
        odds: usize,
    ) {
        let draws = self.draws(from);
        queue.entry(odds * draws.len()).or_default().extend(draws);
    }

    /// The drawn positions that one move leads to.
    fn draws(&self, position: &Position) -> Vec<Position> {
        let moves = self.table.moves(position).into_iter();
        moves.filter(|&(_, value)| value == Value::Draw).map(|(mv, _)| position.after(mv)).collect()
    }
}

pub(super) fn build(table: &Table) -> BTreeMap<Canonical, Value> {
    let (mut builder, start) =
        (Builder { table, entries: BTreeMap::new() }, Position::start(table.rules()));
    builder.add_opening(&start, OPENING_PLIES);
    println!("opening: {} positions", builder.entries.len());
    if table.probe(&start) == Value::Draw {
        builder.add_drawn_lines();
    } else {
        builder.add_main_lines();
    }
    println!("with the main lines: {} positions", builder.entries.len());
    builder.entries
}
