use std::cmp::Ordering;
use std::fmt;

/// How a position ends for the side to move, with best play. The greater value is the better
/// one: a quick win, a slow win, a draw, a slow loss, a quick loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    /// Won in this many plies, an odd number.
    Win(u16),
    /// Neither side can force an end.
    Draw,
    /// Lost in this many plies, an even number: 0 when the game is over.
    Loss(u16),
}

impl Value {
    /// The value of a game that ends after `plies`. Whoever moves last wins.
    pub(crate) const fn ending_in(plies: u16) -> Self {
        if plies % 2 == 1 { Self::Win(plies) } else { Self::Loss(plies) }
    }

    /// How long the game lasts, unless it is drawn.
    pub(crate) const fn plies(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// 0 for a loss, 1 for a draw and 2 for a win, however far off.
    pub(crate) const fn points(self) -> u8 {
        match self {
            Self::Loss(_) => 0,
            Self::Draw => 1,
            Self::Win(_) => 2,
        }
    }

    /// What the move that led here is worth to the side that made it.
    pub(crate) const fn parent(self) -> Self {
        match self.plies() {
            Some(plies) => Self::ending_in(plies + 1),
            None => Self::Draw,
        }
    }

    /// The value of a position whose moves lead to these.
    pub(crate) fn best(children: impl Iterator<Item = Self>) -> Self {
        children.map(Self::parent).max().unwrap_or(Self::Loss(0))
    }

    fn rank(self) -> i32 {
        match self {
            Self::Win(plies) => i32::MAX - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::MIN + i32::from(plies),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "win in {plies}"),
            Self::Draw => f.write_str("draw"),
            Self::Loss(plies) => write!(f, "loss in {plies}"),
        }
    }
}
