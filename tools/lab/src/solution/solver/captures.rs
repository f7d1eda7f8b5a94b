//! What a move can capture, whatever the colours of the pieces.

use std::iter;

use coganh_core::rules::{Move, Point, Points};

/// Calls `flip(ours, theirs, turned, carries)` for each capture that `mv` can make.
///
/// A group that was sealed before the move is spared. So one that flips touches either the point
/// where the piece lands, or a pair that is carried; then it flips just before that pair does.
pub(super) fn captures(
    occupied: Points,
    mv: Move,
    mut flip: impl FnMut(Points, Points, Points, bool),
) {
    let others = occupied - mv.from.into();
    let enclosed = others - (!(others | mv.to.into())).neighbours();
    let groups = || subsets(enclosed).filter(|&set| set.groups().next() == Some(set));
    let border = |group: Points| (group.neighbours() & others) - group;
    let touch = |group: Points, points: Points| !(group.neighbours() & points).is_empty();

    for pair in pairs(mv.to).filter(|&pair| (pair - others).is_empty()) {
        for group in groups().filter(|&group| touch(group, pair) && !touch(group, mv.to.into())) {
            flip(border(group) - pair, group | pair, group, false);
        }
        flip(Points::NONE, pair, pair, true);
    }
    for group in groups().filter(|&group| touch(group, mv.to.into())) {
        flip(border(group), group, group, false);
    }
}

/// The two points beside `middle` on each line through it.
pub(super) fn pairs(middle: Point) -> impl Iterator<Item = Points> {
    middle.neighbours().into_iter().filter(move |&end| end > middle).filter_map(move |end| {
        let opposite = Point::from_index((2 * middle.index()).checked_sub(end.index())?)?;
        middle.neighbours().contains(opposite).then(|| Points::from_iter([end, opposite]))
    })
}

fn subsets(points: Points) -> impl Iterator<Item = Points> {
    let smaller = move |set: &Points| Some(Points::from_bits(set.bits().checked_sub(1)?) & points);
    iter::successors(Some(points), smaller)
}
