//! Chooses the moves of Blue's proof, so that it holds few positions.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use coganh_core::engine::lab::{Canonical, EXACT_PLIES};
use coganh_core::rules::Position;
use rayon::prelude::*;

use crate::solution::{Table, Value};

/// About how many times as many entries a win needs if it takes one move more.
const GROWTH: f64 = 1.7;

/// The won positions that still need a move, by their plies to the end.
type Waiting = BTreeMap<u16, BTreeSet<Canonical>>;

/// The lost positions that Blue's moves lead to, with their plies to the end. Each move is a
/// fastest one, so the far positions can all be settled before the nearer ones.
pub(crate) fn lost_positions(table: &Table) -> BTreeMap<Canonical, Value> {
    let (mut waiting, mut chosen) = (Waiting::new(), BTreeMap::new());
    let start = Position::start(table.rules());
    if let Value::Win(plies) = table.probe(&start) {
        waiting.entry(plies).or_default().insert(Canonical::of(&start));
    }
    while let Some((plies, won)) = waiting.pop_last() {
        let fastest = |&form: &Canonical| {
            let all = children(table, form).into_iter();
            all.filter_map(|(child, value)| (value == Value::Loss(plies - 1)).then_some(child))
                .collect()
        };
        let mut choices: Vec<Vec<_>> = won.par_iter().map(fastest).collect();
        choices.sort_by_key(Vec::len);
        let mut uses = HashMap::<_, u32>::new();
        choices.iter().flatten().for_each(|&lost| *uses.entry(lost).or_default() += 1);
        let replies: HashMap<_, Vec<_>> = uses
            .par_iter()
            .map(|(&lost, _)| {
                let far = |(won, value): (_, Value)| {
                    Some((won, value.plies().filter(|&it| it > EXACT_PLIES)?))
                };
                (lost, children(table, lost).into_iter().filter_map(far).collect())
            })
            .collect();

        for choice in &choices {
            if choice.iter().any(|lost| chosen.contains_key(lost)) {
                continue;
            }
            let cost = |lost: &Canonical| {
                let is_new = |(won, plies): &&(_, u16)| {
                    waiting.get(plies).is_none_or(|it| !it.contains(won))
                };
                let size =
                    |&(_, plies): &(_, u16)| GROWTH.powi(((plies - EXACT_PLIES) / 2 - 1).into());
                (1.0 + replies[lost].iter().filter(is_new).map(size).sum::<f64>())
                    / f64::from(uses[lost])
            };
            let best = choice.iter().min_by(|a, b| cost(a).total_cmp(&cost(b)));
            let &lost = best.expect("a won position has a fastest move");
            chosen.insert(lost, Value::Loss(plies - 1));
            for &(won, plies) in &replies[&lost] {
                waiting.entry(plies).or_default().insert(won);
            }
        }
    }
    chosen
}

/// The different positions that the moves from `form` lead to.
fn children(table: &Table, form: Canonical) -> BTreeMap<Canonical, Value> {
    let position = form.position(table.rules());
    let moves = position.legal_moves();
    let all = moves.iter().map(|&mv| position.after(mv));
    all.map(|child| (Canonical::of(&child), table.probe(&child))).collect()
}
