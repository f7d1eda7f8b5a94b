//! Each level's rating, as `cargo lab ladder` measures it.

use super::Level;
use crate::rules::Rules;

const STANDARD: [i32; 12] = [400, 612, 803, 1028, 1281, 1465, 1633, 1842, 2121, 2355, 2553, 2773];
const TRADITIONAL: [i32; 12] = [400, 618, 773, 987, 1169, 1404, 1611, 1814, 1999, 2192, 2373, 2569];

impl Level {
    /// Its Elo rating under `rules`. Level 1 has 400 under both.
    pub(crate) const fn rating(self, rules: Rules) -> i32 {
        let ladder = match rules {
            Rules::Standard => &STANDARD,
            Rules::Traditional => &TRADITIONAL,
        };
        ladder[self.number() as usize - 1]
    }
}
