use std::fmt;

use serde::Serialize;

use super::Worth;

/// How many thousandths of the expected result each kind of error gives away, at least.
const INACCURACY: u16 = 100;
const MISTAKE: u16 = 150;
const BLUNDER: u16 = 400;
/// A move that is worth this much has likelier made the win slower than thrown it away.
const STILL_WON: u16 = 650;
/// A position that is worth no more than this had likely nothing left to throw away.
const ALREADY_LOST: u16 = 250;
/// To pass over a win in this many plies is careless, even if the game stays won.
const PLAIN_WIN: u32 = 3;
/// So is walking into one, if the game could have gone on for more than this many.
const WORTH_DEFENDING: u32 = 8;

/// How a move compares with the best one. Greater is worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The best, or nearly as good.
    Good,
    /// It gave something away, put off a quick win, or walked into a quick loss.
    Inaccuracy,
    /// It probably threw away a win or a draw.
    Mistake,
    /// It clearly did.
    Blunder,
}

impl Verdict {
    pub(super) fn of(played: Worth, best: Worth) -> Self {
        let may_change_result = played.permille() < STILL_WON && best.permille() > ALREADY_LOST;
        match best.permille().saturating_sub(played.permille()) {
            BLUNDER.. => Self::Blunder,
            MISTAKE.. if may_change_result => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            _ if best >= Worth::Wins(PLAIN_WIN) && played < best => Self::Inaccuracy,
            _ if played <= Worth::Loses(PLAIN_WIN + 1) && best > Worth::Loses(WORTH_DEFENDING) => {
                Self::Inaccuracy
            }
            _ => Self::Good,
        }
    }

    /// Whether it is a mistake or a blunder.
    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }

    /// What is written after the move: nothing, `?!`, `?` or `??`.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Good => "",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_no_mistake_if_the_game_stays_won_or_was_lost() {
        let verdict = |played, best| Verdict::of(Worth::Chance(played), Worth::Chance(best));
        assert_eq!([verdict(650, 990), verdict(10, 250)], [Verdict::Inaccuracy; 2]);
        assert_eq!([verdict(649, 990), verdict(10, 251), verdict(350, 500)], [Verdict::Mistake; 3]);
    }

    #[test]
    fn a_lost_side_is_told_when_it_walks_into_a_quick_loss() {
        assert_eq!(Verdict::of(Worth::Loses(4), Worth::Chance(10)), Verdict::Inaccuracy);
        assert_eq!(Verdict::of(Worth::Loses(2), Worth::Loses(10)), Verdict::Inaccuracy);
        assert_eq!(Verdict::of(Worth::Loses(4), Worth::Loses(8)), Verdict::Good);
        assert_eq!(Verdict::of(Worth::Loses(6), Worth::Chance(10)), Verdict::Good);
    }
}
