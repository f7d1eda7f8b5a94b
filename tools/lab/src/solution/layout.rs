//! Where each position is kept.
//!
//! A position is an *occupancy*, the 16 points that hold a piece, and a *colouring*, with one
//! bit for each of those pieces that is set if it belongs to the side to move. Of the occupancies
//! that the board's 8 symmetries turn into each other, only one is kept. A position with an open
//! point is not kept: its forced replies give its value.

use std::array;
use std::sync::LazyLock;

use coganh_core::engine::lab::Symmetry;
use coganh_core::rules::{BySide, Point, Points, Position, Rules, Side};

/// How many colourings an occupancy has.
pub(super) const COLOURINGS: usize = 1 << Position::PIECES;

/// The points in the order in which their pieces get the bits of a colouring.
///
/// Points that a symmetry exchanges stand together, so it moves no bit far. The points with the
/// most lines come last: the solver reads only half of a plane for a move that lands on one.
const ORDER: [usize; 25] =
    [1, 3, 5, 9, 15, 19, 21, 23, 0, 4, 20, 24, 7, 11, 13, 17, 2, 10, 14, 22, 6, 8, 16, 18, 12];

/// A set of points after some symmetry, with bit `n` for the point `ORDER[n]`.
type Image = u32;

/// The 8 images of each set of points on each rank.
static RANK_IMAGES: LazyLock<[[[Image; 8]; 32]; 5]> = LazyLock::new(|| {
    let image = |points: Points| {
        let bit = |point: Point| ORDER.iter().position(|&index| index == point.index());
        points.into_iter().filter_map(bit).map(|bit| 1 << bit).sum()
    };
    array::from_fn(|rank| {
        array::from_fn(|set| {
            let points = Points::from_bits((set as u32) << (5 * rank));
            Symmetry::ALL.map(|symmetry| image(symmetry.points(points)))
        })
    })
});

/// The images of `points` under all the symmetries, the identity first.
fn images(points: Points) -> [Image; 8] {
    RANK_IMAGES.iter().enumerate().fold([0; 8], |images, (rank, sets)| {
        let more = sets[points.bits() as usize >> (5 * rank) & 31];
        array::from_fn(|symmetry| images[symmetry] | more[symmetry])
    })
}

/// How many different mirror images `occupied` has, itself included: 8, unless it is symmetric.
pub(super) fn mirror_images(occupied: Points) -> u64 {
    let images = images(occupied);
    8 / images.iter().filter(|&&image| image == images[0]).count() as u64
}

/// The occupancies that one step leads to.
pub(super) fn neighbours(occupied: Points) -> impl Iterator<Item = Points> {
    occupied.into_iter().flat_map(move |from| {
        let targets = (from.neighbours() - occupied).into_iter();
        targets.map(move |to| (occupied - from.into()) | to.into())
    })
}

/// The occupancies that a step leads to if another piece enters the point that it opened.
pub(super) fn after_traps(occupied: Points) -> impl Iterator<Item = Points> {
    neighbours(occupied).flat_map(move |next| {
        let open = (occupied - next) & next.between();
        let enterers = (open.neighbours() & occupied).into_iter();
        enterers.map(move |from| (next - from.into()) | open)
    })
}

/// A turn of the board that takes an occupancy to the one that is kept for it.
#[derive(Clone, Copy)]
pub(super) struct View {
    symmetry: usize,
    kept: Image,
}

impl View {
    pub(super) fn of(occupied: Points) -> Self {
        let tagged = images(occupied).into_iter().zip(0..).map(|(image, tag)| image << 3 | tag);
        let least = tagged.fold(Image::MAX, Image::min);
        Self { symmetry: least as usize & 7, kept: least >> 3 }
    }

    /// Which bit the piece on `point` has in a colouring.
    pub(super) fn bit(self, point: Point) -> u8 {
        let image = RANK_IMAGES[usize::from(point.rank())][1 << point.file()][self.symmetry];
        (self.kept & (image - 1)).count_ones() as u8
    }

    /// The bits that `pieces` have in a colouring.
    pub(super) fn colouring(self, pieces: Points) -> u16 {
        let image = images(pieces)[self.symmetry];
        let (mut colouring, mut rest) = (0, self.kept);
        for bit in 0..Position::PIECES {
            colouring |= u16::from(image & rest & rest.wrapping_neg() != 0) << bit;
            rest &= rest - 1;
        }
        colouring
    }
}

/// An occupancy that is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Occupancy(Image);

impl Occupancy {
    /// Its points, in the order of their bits in a colouring.
    pub(super) fn pieces(self) -> [Point; Position::PIECES] {
        let bits = Points::from_bits(self.0).into_iter();
        let mut points = bits.filter_map(|bit| Point::from_index(ORDER[bit.index()]));
        array::from_fn(|_| points.next().expect("an occupancy has 16 points"))
    }

    pub(super) fn points(self) -> Points {
        self.pieces().into_iter().collect()
    }

    /// The position with this colouring, and Blue to move.
    pub(super) fn position(self, rules: Rules, colouring: u16) -> Position {
        let mut sides = BySide::<Points>::default();
        for (bit, point) in self.pieces().into_iter().enumerate() {
            sides[if colouring >> bit & 1 == 1 { Side::Blue } else { Side::Red }] |= point.into();
        }
        let BySide { blue, red } = sides;
        Position::new(rules, blue, red, Side::Blue).expect("an occupancy has 16 points")
    }
}

/// The rules that a table is for, and the occupancies that it covers, numbered from 0.
pub(super) struct Layout {
    rules: Rules,
    occupancies: Vec<Occupancy>,
    /// For each value of an image's high bits, the first occupancy that is not below it.
    starts: Vec<u32>,
}

impl Layout {
    const LOW_BITS: u32 = 8;

    /// The whole game.
    pub(super) fn whole(rules: Rules) -> Self {
        let all = (0..=Points::ALL.bits()).map(Points::from_bits);
        Self::of(rules, all.filter(|points| points.len() == Position::PIECES))
    }

    /// These occupancies and their mirror images.
    pub(super) fn of(rules: Rules, occupied: impl IntoIterator<Item = Points>) -> Self {
        let kept = occupied.into_iter().map(|points| Occupancy(View::of(points).kept));
        let mut occupancies: Vec<_> = kept.collect();
        occupancies.sort_unstable();
        occupancies.dedup();
        let start = |high| occupancies.partition_point(|kept| kept.0 >> Self::LOW_BITS < high);
        let starts = (0..=1 << (25 - Self::LOW_BITS)).map(|high| start(high) as u32).collect();
        Self { rules, occupancies, starts }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn occupancies(&self) -> &[Occupancy] {
        &self.occupancies
    }

    /// The number of the occupancy that `view` leads to, if it is covered.
    pub(super) fn number(&self, view: View) -> Option<usize> {
        let high = (view.kept >> Self::LOW_BITS) as usize;
        let (start, end) = (self.starts[high] as usize, self.starts[high + 1] as usize);
        Some(start + self.occupancies[start..end].binary_search(&Occupancy(view.kept)).ok()?)
    }

    /// The place of `position` in a table, if it is covered. An open point is left out.
    pub(super) fn entry(&self, position: &Position) -> Option<usize> {
        let view = View::of(!position.empty());
        Some(self.number(view)? * COLOURINGS + usize::from(view.colouring(position.ours())))
    }
}
