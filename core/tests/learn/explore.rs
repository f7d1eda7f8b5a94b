//! The exact values of the opening.

use std::collections::HashSet;

use coganh_core::learn::{Solved, explore};
use coganh_core::rules::{Position, Rules};

/// What a move is worth if `best` is the best reply to it.
fn before(best: Option<Solved>) -> Solved {
    match best {
        None => Solved::Win(1),
        Some(Solved::Win(plies)) => Solved::Loss(plies + 1),
        Some(Solved::Draw) => Solved::Draw,
        Some(Solved::Loss(plies)) => Solved::Win(plies + 1),
    }
}

#[test]
fn every_move_of_the_first_five_plies_has_a_value_that_agrees_with_its_replies() {
    for rules in Rules::BOTH {
        let mut positions = HashSet::from([Position::start(rules)]);
        for _ in 0..5 {
            for position in std::mem::take(&mut positions) {
                let values = explore(&position).unwrap_or_else(|| panic!("{position}"));
                assert_eq!(values.len(), position.legal_move_count());
                for (next, value) in values.into_iter().map(|(mv, it)| (position.after(mv), it)) {
                    let best = explore(&next).map(|replies| replies.first().map(|it| it.1));
                    assert!(best.is_none_or(|best| before(best) == value), "{next}");
                    positions.insert(next);
                }
            }
        }
    }
}
