//! One form for the 8 positions that turning and mirroring the board makes of each other.

use crate::rules::symmetry::Symmetry;
use crate::rules::{Point, Points, Position, Rules, Side};

/// A position in 50 bits, turned so that the side to move stands towards the bottom left. Like
/// positions are thus turned alike, which leaves the network an eighth as much to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Canonical(u64);

/// For each rank and each set of points on it: the pieces under each symmetry, and above them how
/// far they are from where their side should stand.
type Images = [[[u64; 8]; 32]; 5];

/// Those of the side to move, and those of the other.
static IMAGES: [Images; 2] = {
    let mut images = [[[[0; 8]; 32]; 5]; 2];
    let mut index = 0;
    while index < 25 * 32 * 8 {
        let (rank, file, set, symmetry) = (index % 5, index / 5 % 5, index / 25 % 32, index / 800);
        if set >> file & 1 == 1 {
            let point = Point::new(file as u8, rank as u8).expect("both are below 5");
            let image = Symmetry::ALL[symmetry].point(point);
            let (point, distance) = (1 << image.index(), (2 * image.rank() + image.file()) as u64);
            images[0][rank][set][symmetry] += point | distance << Canonical::BITS;
            images[1][rank][set][symmetry] += point << 25 | (12 - distance) << Canonical::BITS;
        }
        index += 1;
    }
    images
};

#[inline(always)]
fn image(images: &Images, pieces: Points, symmetry: usize) -> u64 {
    // Written out, because a build for size would keep a loop, or call a closure.
    images[0][pieces.on_rank(0)][symmetry]
        + images[1][pieces.on_rank(1)][symmetry]
        + images[2][pieces.on_rank(2)][symmetry]
        + images[3][pieces.on_rank(3)][symmetry]
        + images[4][pieces.on_rank(4)][symmetry]
}

impl Canonical {
    const BITS: u32 = 50;
    const PAYLOAD_BITS: u32 = u64::BITS - Self::BITS;

    /// The form of `position`. It leaves out the rules, the colours and any open point.
    #[inline]
    pub fn of(position: &Position) -> Self {
        let mut least = u64::MAX;
        for symmetry in 0..Symmetry::ALL.len() {
            let ours = image(&IMAGES[0], position.ours(), symmetry);
            least = least.min(ours + image(&IMAGES[1], position.theirs(), symmetry));
        }
        Self(least & ((1 << Self::BITS) - 1))
    }

    /// The pieces of the side to move, and those of the other.
    #[inline]
    pub(super) const fn sides(self) -> [Points; 2] {
        [Points::from_bits(self.0 as u32), Points::from_bits((self.0 >> 25) as u32)]
    }

    /// The form whose [sides](Self::sides) these are.
    pub(super) const fn from_sides([ours, theirs]: [Points; 2]) -> Self {
        Self(ours.bits() as u64 | (theirs.bits() as u64) << 25)
    }

    /// A position of this form, with Blue to move.
    pub fn position(self, rules: Rules) -> Position {
        let [ours, theirs] = self.sides();
        Position::new(rules, ours, theirs, Side::Blue).expect("turning loses no piece")
    }

    /// This form and a signed `payload` of up to 14 bits, in a word that sorts by the form.
    #[inline]
    pub const fn pack(self, payload: i16) -> u64 {
        self.0 << Self::PAYLOAD_BITS | payload as u64 & ((1 << Self::PAYLOAD_BITS) - 1)
    }

    /// The form and the payload that were [packed](Self::pack).
    #[inline]
    pub const fn unpack(word: u64) -> (Self, i16) {
        (Self(word >> Self::PAYLOAD_BITS), ((word << Self::BITS) as i64 >> Self::BITS) as i16)
    }

    /// A hash that is the same on every device.
    #[inline]
    pub const fn hashed(self) -> u64 {
        super::key::mix(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirror_images_and_swapped_colours_have_one_form() {
        let form = |text| Canonical::of(&Position::parse(text, Rules::Standard).unwrap());
        let original = form("rbr../.brrb/.b.bb/.r.bb/.rr.b r");
        assert_eq!(form("..rbr/brrb./bb.b./bb.r./b.rr. r"), original);
        assert_eq!(form(".rr.b/.r.bb/.b.bb/.brrb/rbr.. r"), original);
        assert_eq!(form("r..../bbbrr/rr..r/.rbb./.bbbb r"), original);
        assert_eq!(form("brb../.rbbr/.r.rr/.b.rr/.bb.r b"), original);
        assert_ne!(form("rbr../.brrb/.b.bb/.r.bb/.rr.b b"), original);
        assert_eq!(Canonical::of(&original.position(Rules::Standard)), original);
        for payload in [-8192, -1, 0, 8191] {
            assert_eq!(Canonical::unpack(original.pack(payload)), (original, payload));
        }
    }
}
