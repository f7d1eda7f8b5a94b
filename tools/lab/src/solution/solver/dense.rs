//! A pass over all the colourings of an occupancy, 512 at a time.

use std::array;
use std::marker::PhantomData;

use super::cube::Cube;
use super::moves::{Flip, Moves, Step};
use super::plane::{BLOCK_BITS, BLOCKS, Offset, Plane, Scratch};
use super::prefetch::Prefetch;
use super::vector::Vector;
use super::{Goal, Pass};

/// Finds the colourings of the occupancy with this number that meet the goal of `pass`.
#[inline(always)]
pub(super) fn decide<V: Vector>(pass: &Pass, number: usize, out: &mut Plane) {
    // A position is lost unless some move reaches a child that is not won, so both goals look
    // for one good move.
    let (none, all) = (V::splat(0), V::splat(u64::MAX));
    let invert = if pass.goal == Goal::Losses { all } else { none };
    let moves = &pass.moves[number];
    let mut work = Work::<V> { moves, ahead: Prefetch::new(pass, number), vector: PhantomData };
    let (Scratch(reached), Scratch(good_forcing)) = &mut (Scratch::EMPTY, Scratch::EMPTY);
    let good = out;
    good.fill([0; 64]);

    for step in &moves.steps {
        work.reach(step, pass.other, reached);
        work.add(step.playable, reached, invert, good);
        for flip in moves.flips(step).iter().filter(|flip| flip.is_compulsory) {
            work.add(flip.when, reached, invert, good_forcing);
        }
    }
    for &cube in &moves.compelled {
        work.paint(cube, none, good);
    }

    // A trap is good unless a reply foils it. All here is seen from the side that replies.
    let Scratch(foiled) = &mut { Scratch::EMPTY };
    for trap in &moves.traps {
        work.paint(trap.hull, none, foiled);
        for &cube in moves.exceptions(trap) {
            work.paint(cube, all, foiled);
        }
        for reply in moves.replies_to(trap) {
            work.reach(reply, pass.own, reached);
            work.add(reply.playable, reached, invert.xor(all), foiled);
        }
        for &line in moves.lines(trap) {
            work.add(line, foiled, all, good_forcing);
        }
    }
    if !moves.traps.is_empty() {
        reverse::<V>(good_forcing);
    }

    for (good, forcing) in good.iter_mut().zip(good_forcing.iter()) {
        V::load(good).or(V::load(forcing)).xor(invert).store(good);
    }
}

/// Gives each colouring the bit of the one with the colours swapped.
#[inline(always)]
fn reverse<V: Vector>(plane: &mut Plane) {
    let backwards = V::plan(array::from_fn(|bit| bit as u8));
    let (front, back) = plane.split_at_mut(BLOCKS / 2);
    for (a, b) in front.iter_mut().zip(back.iter_mut().rev()) {
        let (first, second) = (V::load(a), V::load(b));
        first.shuffle(&backwards).store(b);
        second.shuffle(&backwards).store(a);
    }
}

/// Operations on parts of planes, each of which also loads a little of what is read next.
struct Work<'a, V> {
    moves: &'a Moves,
    ahead: Prefetch<'a>,
    vector: PhantomData<V>,
}

impl<V: Vector> Work<'_, V> {
    /// Gives each colouring in which `step` is played the bit of `planes` that it leads to.
    #[inline(always)]
    fn reach(&mut self, step: &Step, planes: &[Plane], out: &mut Plane) {
        step.gather.run::<V>(&planes[step.child as usize], out, &mut self.ahead);
        for flip in self.moves.flips(step).iter().rev() {
            self.pull_back(flip, out);
        }
    }

    /// Turns a plane of the colourings after `flip` into one of the colourings before it.
    #[inline(always)]
    fn pull_back(&mut self, flip: &Flip, plane: &mut Plane) {
        let (turned, within) = (Offset::of(flip.turned), flip.turned % (1 << BLOCK_BITS));
        self.update(
            flip.when,
            plane,
            #[inline(always)]
            |plane, block| V::load((block ^ turned).block(plane)).slide(within, 0),
        );
    }

    /// Adds to `sum` the part of `plane ^ invert` that lies in `cube`.
    #[inline(always)]
    fn add(&mut self, cube: Cube, plane: &Plane, invert: V, sum: &mut Plane) {
        self.update(
            cube,
            sum,
            #[inline(always)]
            |sum, block| V::load(block.block(plane)).xor(invert).or(V::load(block.block(sum))),
        );
    }

    #[inline(always)]
    fn paint(&mut self, cube: Cube, bits: V, plane: &mut Plane) {
        self.update(cube, plane, |_, _| bits);
    }

    /// Replaces the part of `plane` that lies in `cube`, with what `new` gives for each block.
    #[inline(always)]
    fn update(&mut self, cube: Cube, plane: &mut Plane, new: impl Fn(&Plane, Offset) -> V) {
        let mask: V = cube.mask();
        cube.for_each_four(
            #[inline(always)]
            |blocks| {
                self.ahead.advance::<V>();
                for block in blocks {
                    let old = V::load(block.block(plane));
                    mask.select(new(plane, block), old).store(block.block_mut(plane));
                }
            },
        );
    }
}
