//! A pass that looks only at the parents of what the last two passes found.
//!
//! It takes one step at a time for a whole list of colourings, and hardly branches on what it reads,
//! so that the processor can wait for many reads at once.

use super::cube::Cube;
use super::moves::{Flip, Moves, Step};
use super::plane::{self, Plane};
use super::vector::Vector;
use super::{Goal, Pass};

/// What one pass found.
pub(super) struct Frontier {
    colourings: Vec<u16>,
    /// Where those of each occupancy start, and where the last end.
    starts: Vec<usize>,
    /// For each occupancy, whether a step may lead to one that has any, and whether a reply may.
    touched: Vec<[bool; 2]>,
}

/// What the last passes found, of the goal in hand and of the other.
pub(super) struct Frontiers {
    pub(super) own: Frontier,
    pub(super) other: Frontier,
}

impl Frontier {
    /// From the colourings that were `found` in each occupancy.
    pub(super) fn new(found: &[Vec<u16>], moves: &[Moves]) -> Self {
        let ends =
            found.iter().scan(0, |end, found| Some(*end + found.len()).inspect(|&it| *end = it));
        let numbers: Vec<_> = (0..found.len()).filter(|&it| !found[it].is_empty()).collect();
        let is_everywhere = numbers.len() > found.len() / 32;
        let mut touched = vec![[is_everywhere; 2]; found.len()];
        let has_traps = moves.iter().any(|moves| !moves.traps.is_empty());
        // A step can be taken back, so an occupancy's parents are its children.
        let parents = |number: usize| moves[number].steps.iter().map(|step| step.child as usize);
        for parent in numbers.into_iter().filter(|_| !is_everywhere).flat_map(parents) {
            if !std::mem::replace(&mut touched[parent][0], true) && has_traps {
                parents(parent).for_each(|grandparent| touched[grandparent][1] = true);
            }
        }
        Self { colourings: found.concat(), starts: [0].into_iter().chain(ends).collect(), touched }
    }

    /// The colourings of the occupancy with this number.
    #[inline(always)]
    pub(super) fn of(&self, number: usize) -> &[u16] {
        &self.colourings[self.starts[number]..self.starts[number + 1]]
    }
}

/// The undecided colourings of an occupancy from which a move, legal or not, reaches a frontier.
#[inline(always)]
pub(super) fn candidates<V: Vector>(pass: &Pass, number: usize, frontiers: &Frontiers) -> Vec<u16> {
    let (moves, Frontiers { own, other }) = (&pass.moves[number], frontiers);
    let mut list = Vec::new();
    if own.touched[number][1] {
        add_parents::<V>(moves, &moves.replies, own, &mut list);
        list.iter_mut().for_each(|colouring| *colouring = !*colouring);
    }
    if other.touched[number][0] {
        add_parents::<V>(moves, &moves.steps, other, &mut list);
    }
    keep(&mut list, 0, |it| !plane::contains(&pass.own[number], it));
    keep(&mut list, 0, |it| !plane::contains(&pass.other[number], it));
    list.sort_unstable();
    list.dedup();
    list
}

/// Adds to `list` the colourings from which one of the `steps` leads to `frontier`.
#[inline(always)]
fn add_parents<V: Vector>(moves: &Moves, steps: &[Step], frontier: &Frontier, list: &mut Vec<u16>) {
    // Reading the start of each list now spares a wait at every step.
    let first = |step: &Step| frontier.colourings.get(frontier.starts[step.child as usize]);
    std::hint::black_box(steps.iter().filter_map(first).fold(0, |sum, it| sum ^ it));
    for step in steps {
        let (start, children) = (list.len(), frontier.of(step.child as usize));
        if children.is_empty() {
            continue;
        }
        list.extend_from_slice(children);
        let read = step.gather.read;
        keep(list, start, |child| read.contains(child));
        for colouring in &mut list[start..] {
            *colouring = V::pick(!*colouring, step.bits);
        }
        for &Flip { when, turned, .. } in moves.flips(step).iter().rev() {
            for index in start..list.len() {
                if when.contains(list[index] ^ turned) {
                    list.push(list[index] ^ turned);
                }
            }
        }
        let playable = step.playable;
        keep(list, start, |parent| playable.contains(parent));
    }
}

/// Keeps those of the sorted `list` that meet the goal of `pass`. It goes as the dense pass does.
#[inline(always)]
pub(super) fn decide<V: Vector>(pass: &Pass, number: usize, list: &mut Vec<u16>) {
    if list.is_empty() {
        return;
    }
    let (moves, goal) = (&pass.moves[number], pass.goal);
    // Both hold those for which no good move has been found yet.
    let (mut compelled, mut free): (Vec<u16>, Vec<_>) =
        list.iter().partition(|&&it| any_contains(&moves.compelled, it));
    for step in &moves.steps {
        let (flips, child) = (moves.flips(step), &pass.other[step.child as usize]);
        keep(
            &mut free,
            0,
            #[inline(always)]
            |it| !(step.playable.contains(it) && is_good::<V>(it, step, flips, child, goal)),
        );
        for flip in flips.iter().filter(|flip| flip.is_compulsory) {
            keep(
                &mut compelled,
                0,
                #[inline(always)]
                |it| !(flip.when.contains(it) && is_good::<V>(it, step, flips, child, goal)),
            );
        }
    }
    let mut holding = Vec::new();
    for trap in &moves.traps {
        holding.clear();
        let opens = |&it: &u16| {
            any_contains(moves.lines(trap), it) && !any_contains(moves.exceptions(trap), it)
        };
        holding.extend(free.iter().map(|it| !it).filter(opens));
        for reply in moves.replies_to(trap) {
            let (flips, child) = (moves.flips(reply), &pass.own[reply.child as usize]);
            keep(
                &mut holding,
                0,
                #[inline(always)]
                |it| !reply.playable.contains(it) || is_good::<V>(it, reply, flips, child, goal),
            );
        }
        if !holding.is_empty() {
            keep(&mut free, 0, |it| !holding.contains(&!it));
        }
    }
    let is_stuck = |it| free.binary_search(&it).is_ok() || compelled.binary_search(&it).is_ok();
    keep(list, 0, |it| is_stuck(it) == (goal == Goal::Losses));
}

#[inline(always)]
fn any_contains(cubes: &[Cube], colouring: u16) -> bool {
    cubes.iter().any(|cube| cube.contains(colouring))
}

/// Whether `step` leads into `child` when the goal is to win, or out of it when it is to lose.
#[inline(always)]
fn is_good<V: Vector>(
    colouring: u16,
    step: &Step,
    flips: &[Flip],
    child: &Plane,
    goal: Goal,
) -> bool {
    let turn = |it, flip: &Flip| it | (flip.turned * u16::from(flip.when.contains(it)));
    let after = V::pick(!flips.iter().fold(colouring, turn), step.origins);
    plane::contains(child, after) == (goal == Goal::Wins)
}

/// As `retain` from `start` on, without a branch that the processor would guess wrong.
#[inline(always)]
fn keep(list: &mut Vec<u16>, start: usize, is_wanted: impl Fn(u16) -> bool) {
    let (all, mut end) = (list.as_mut_slice(), start);
    for index in start..all.len() {
        let colouring = all[index];
        all[end] = colouring;
        end += usize::from(is_wanted(colouring));
    }
    list.truncate(end);
}
