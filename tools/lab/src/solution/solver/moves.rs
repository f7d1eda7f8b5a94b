//! The moves of an occupancy, for all its colourings at once.

use std::ops::Range;

use coganh_core::rules::{Move, Point, Points, Position, Rules};

use super::captures::{captures, pairs};
use super::cube::Cube;
use super::gather::Gather;
use crate::solution::layout::{Layout, Occupancy, View};

/// A capture: in the colourings of `when`, the pieces `turned` become the mover's.
#[derive(Clone, Copy)]
pub(super) struct Flip {
    pub(super) when: Cube,
    pub(super) turned: u16,
    /// Whether it is a gánh that the rules compel.
    pub(super) is_compulsory: bool,
}

/// A piece's step to an empty point.
pub(super) struct Step {
    /// The number of the occupancy that it leads to.
    pub(super) child: u32,
    /// The colourings in which it is played.
    pub(super) playable: Cube,
    /// For each bit of a colouring, the bit which that piece has in the child.
    pub(super) bits: [u8; Position::PIECES],
    /// For each bit of the child, the bit which that piece has here.
    pub(super) origins: [u8; Position::PIECES],
    pub(super) gather: Gather,
    flips: Range<u16>,
}

/// A step that can open a point, under the Traditional rules. Its cubes and its replies count the
/// pieces of the side that replies as ours.
///
/// An open point only takes moves from that side. So where the step is good without it, it is good
/// with it, and the trap can count as one more move beside the step.
pub(super) struct Trap {
    /// Holds all its lines.
    pub(super) hull: Cube,
    lines: Range<u16>,
    exceptions: Range<u16>,
    replies: Range<u16>,
}

/// Those that lead out of the layout are left out.
#[derive(Default)]
pub(super) struct Moves {
    pub(super) steps: Vec<Step>,
    /// Under the Standard rules, the colourings in which a gánh is compulsory.
    pub(super) compelled: Vec<Cube>,
    pub(super) traps: Vec<Trap>,
    /// The replies to all the traps. Each leads to a grandchild.
    pub(super) replies: Vec<Step>,
    flips: Vec<Flip>,
    cubes: Vec<Cube>,
}

/// The point of each bit of a colouring.
#[derive(Clone, Copy)]
struct Pieces([Point; Position::PIECES]);

impl Pieces {
    fn points(self) -> Points {
        self.0.into_iter().collect()
    }

    fn bits(self, points: Points) -> u16 {
        self.0.iter().rfold(0, |bits, &point| bits << 1 | u16::from(points.contains(point)))
    }

    fn after(self, mv: Move) -> Self {
        Self(self.0.map(|point| if point == mv.from { mv.to } else { point }))
    }

    /// What `mv` captures, as flips to be made one after the other.
    fn flips(self, mv: Move, rules: Rules) -> Vec<Flip> {
        let mut flips = Vec::new();
        captures(self.points(), mv, |ours, theirs, turned, carries| {
            let when = Cube { ours: self.bits(ours | mv.from.into()), theirs: self.bits(theirs) };
            let is_compulsory = carries && rules == Rules::Standard;
            flips.push(Flip { when, turned: self.bits(turned), is_compulsory });
        });
        flips
    }
}

impl Moves {
    pub(super) fn of(occupancy: Occupancy, layout: &Layout) -> Self {
        let (pieces, mut moves) = (Pieces(occupancy.pieces()), Self::default());
        for from in pieces.0 {
            for to in from.neighbours() - pieces.points() {
                let mv = Move { from, to };
                let flips = pieces.flips(mv, layout.rules());
                let compulsory = flips.iter().filter(|flip| flip.is_compulsory);
                moves.compelled.extend(compulsory.map(|flip| flip.when));
                let playable = Cube { ours: pieces.bits(from.into()), theirs: 0 };
                let Some(step) = moves.step(pieces.after(mv), playable, &flips, layout) else {
                    continue;
                };
                moves.steps.push(step);
                if layout.rules() == Rules::Traditional {
                    moves.add_trap(pieces.after(mv), mv, &flips, layout);
                }
            }
        }
        moves.steps.shrink_to_fit();
        moves.replies.shrink_to_fit();
        moves.flips.shrink_to_fit();
        moves
    }

    /// The step that leaves the `pieces` where they are now, if the layout covers that.
    fn step(
        &mut self,
        pieces: Pieces,
        playable: Cube,
        flips: &[Flip],
        layout: &Layout,
    ) -> Option<Step> {
        let view = View::of(pieces.points());
        let (child, start) = (layout.number(view)? as u32, self.flips.len() as u16);
        // The colourings that the flips so far can have led to. The rest of a plane is not read.
        let mut reach = playable;
        for &flip in flips {
            let Some(when) = flip.when.and(reach) else { continue };
            self.flips.push(Flip { when, ..flip });
            let after = Cube { ours: when.ours | flip.turned, theirs: when.theirs & !flip.turned };
            reach = if when == reach { after } else { reach.hull(after) };
        }
        let bits = pieces.0.map(|point| view.bit(point));
        let (flips, mut origins) = (start..self.flips.len() as u16, [0; _]);
        bits.iter().zip(0..).for_each(|(&bit, origin)| origins[usize::from(bit)] = origin);
        Some(Step { child, playable, bits, origins, gather: Gather::new(bits, reach), flips })
    }

    /// Adds the trap that `mv` can set. The `pieces` stand as after it.
    fn add_trap(&mut self, pieces: Pieces, mv: Move, flips: &[Flip], layout: &Layout) {
        let (open, occupied) = (mv.from, pieces.points());
        let enterers = open.neighbours() & (occupied - mv.to.into());
        let all_theirs = |points| Cube { ours: 0, theirs: pieces.bits(points | mv.to.into()) };
        let is_line =
            |&pair: &Points| (pair - occupied).is_empty() && !(enterers - pair).is_empty();
        let lines: Vec<_> = pairs(open).filter(is_line).map(all_theirs).collect();
        let Some(hull) = lines.iter().copied().reduce(Cube::hull) else { return };

        let start = self.replies.len() as u16;
        for from in enterers {
            let (reply, ours) = (Move { from, to: open }, pieces.bits(from.into()));
            let cubes = lines.iter().filter_map(|line| line.and(Cube { ours, theirs: 0 }));
            let step = cubes.reduce(Cube::hull).and_then(|playable| {
                let flips = pieces.flips(reply, Rules::Traditional);
                self.step(pieces.after(reply), playable, &flips, layout)
            });
            self.replies.extend(step);
        }
        let exceptions =
            flips.iter().map(|flip| flip.when.reversed()).chain([all_theirs(enterers)]);
        let exceptions = self.keep(exceptions.filter_map(|cube| cube.and(hull)));
        let (lines, replies) = (self.keep(lines), start..self.replies.len() as u16);
        self.traps.push(Trap { hull, lines, exceptions, replies });
    }

    fn keep(&mut self, cubes: impl IntoIterator<Item = Cube>) -> Range<u16> {
        let start = self.cubes.len() as u16;
        self.cubes.extend(cubes);
        start..self.cubes.len() as u16
    }

    /// What `step` captures, as flips to be made one after the other.
    #[inline(always)]
    pub(super) fn flips(&self, step: &Step) -> &[Flip] {
        part(&self.flips, &step.flips)
    }

    /// For each line through the point that `trap` leaves, where the mover has both its ends.
    #[inline(always)]
    pub(super) fn lines(&self, trap: &Trap) -> &[Cube] {
        part(&self.cubes, &trap.lines)
    }

    /// Where `trap` opens nothing even so: the step flips, or no enemy is beside the point.
    #[inline(always)]
    pub(super) fn exceptions(&self, trap: &Trap) -> &[Cube] {
        part(&self.cubes, &trap.exceptions)
    }

    /// The steps into the point that `trap` opens.
    #[inline(always)]
    pub(super) fn replies_to(&self, trap: &Trap) -> &[Step] {
        part(&self.replies, &trap.replies)
    }
}

#[inline(always)]
fn part<'a, T>(all: &'a [T], range: &Range<u16>) -> &'a [T] {
    &all[usize::from(range.start)..usize::from(range.end)]
}
