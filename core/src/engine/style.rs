//! The ladder: how each level thinks. `cargo lab ladder` measures it.

use super::Level;
#[cfg(feature = "screens")]
use super::analysis::analysis_packs;
use super::blind_spots::MissRates;
use super::eval::Eval::{self, Material, Network, Positional};
use super::motif::Motif::{self, Development, Double, Squeeze, Trap};
use super::score::Value;
use super::temper::Temper;
#[cfg(feature = "screens")]
use crate::data::Pack;
use crate::rules::{Position, Rules};

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// How many positions it visits. The first ply is searched in full even so.
    pub nodes: u64,
    /// How it evaluates them.
    pub eval: Eval,
    /// What it overlooks.
    pub miss_rates: MissRates,
    /// How its play changes when one side has few pieces.
    pub temper: Temper,
    /// The idea that it goes out of its way to show.
    pub favourite: Option<Motif>,
    /// What it gives up for that.
    pub favourite_bonus: Value,
    /// Whether a win in one is never overlooked.
    pub sees_every_win: bool,
    /// Whether it knows the book and every sure win, stops early in decided positions, and swindles when it is lost.
    pub has_book: bool,
}

/// Nodes, evaluation, and how often in percent a forced reply and a chẹt are overlooked.
type Row = (u64, Eval, u8, u8);

const STANDARD: [Row; 12] = [
    (1, Material, 100, 90),
    (1, Material, 70, 55),
    (1, Positional, 40, 45),
    (1, Positional, 28, 42),
    (120, Positional, 8, 18),
    (300, Positional, 6, 12),
    (650, Positional, 3, 6),
    (1_500, Positional, 1, 3),
    (170, Network, 0, 3),
    (800, Network, 0, 2),
    (2_500, Network, 0, 1),
    (400_000, Network, 0, 0),
];

const TRADITIONAL: [Row; 12] = [
    (1, Material, 100, 90),
    (1, Material, 60, 55),
    (1, Positional, 35, 50),
    (1, Positional, 30, 42),
    (100, Positional, 13, 23),
    (250, Positional, 8, 14),
    (450, Positional, 5, 9),
    (900, Positional, 2, 5),
    (50, Network, 0, 4),
    (200, Network, 0, 2),
    (800, Network, 0, 1),
    (400_000, Network, 0, 0),
];

impl Style {
    /// The style of `level` under `rules`.
    pub const fn of(level: Level, rules: Rules) -> Self {
        let ladder = match rules {
            Rules::Standard => &STANDARD,
            Rules::Traditional => &TRADITIONAL,
        };
        let number = level.number();
        let (nodes, eval, reply, squeeze) = ladder[number as usize - 1];
        let carry = match number {
            ..=3 => reply,
            4 => 20,
            _ => 0,
        };
        Self {
            nodes,
            eval,
            miss_rates: MissRates { reply, squeeze, carry },
            temper: match number {
                1 => Temper { rattled_at: 7, eager_at: 3 },
                2 | 3 => Temper { rattled_at: 6, eager_at: 4 },
                _ => Temper::EVEN,
            },
            favourite: match number {
                ..=4 => Some(Development),
                5 | 6 => Some(Trap),
                7 | 8 => Some(Squeeze),
                9 | 10 => Some(Double),
                _ => None,
            },
            // The network has a wider scale.
            favourite_bonus: if matches!(eval, Network) { 380 } else { 90 },
            sees_every_win: number >= 4,
            has_book: number == Level::TOP.number(),
        }
    }

    /// How it thinks in `position`, where it may be rattled.
    pub(super) fn in_position(self, position: &Position) -> Self {
        if !self.temper.is_rattled(position) {
            return self;
        }
        let miss_rates = MissRates { reply: 100, carry: 100, ..self.miss_rates };
        Self { eval: Material, miss_rates, ..self }
    }
}

#[cfg(feature = "screens")]
impl Level {
    /// How many positions it searches for a move under `rules`, at most.
    pub(crate) fn nodes(self, rules: Rules) -> u64 {
        Style::of(self, rules).nodes
    }

    /// The packs that it needs to choose a move under `rules`.
    pub(crate) fn packs(self, rules: Rules) -> &'static [Pack] {
        let (style, all) = (Style::of(self, rules), analysis_packs(rules));
        if style.has_book { all } else { &all[..usize::from(style.eval == Network)] }
    }
}

#[cfg(all(test, feature = "screens"))]
mod tests {
    use super::*;
    use crate::data::required_by;
    use crate::engine::{Player, Stop};
    use crate::game::Game;

    #[test]
    fn a_level_requires_the_packs_that_it_names() {
        for rules in Rules::BOTH {
            let out_of_book = Position::parse("rbr../.brrb/.b.bb/.r.bb/.rr.b r", rules).unwrap();
            let game = Game::from_position(out_of_book);
            for level in Level::all() {
                let player = Player::new(level, 0);
                let required = required_by(|| {
                    player.think(&game, player.limits(rules).nodes(100), &Stop::default(), |_| {})
                });
                assert_eq!(required, level.packs(rules), "level {level}, {rules}");
                assert_eq!(required.is_empty(), level.number() <= 8);
            }
        }
    }
}
