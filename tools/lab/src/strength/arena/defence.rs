//! Opponents that know the solution, and try to take the value of the start from a bot.

use coganh_core::engine::lab::Bot;
use coganh_core::game::Game;
use coganh_core::rules::{Move, Position, Side};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::move_of;
use crate::random::seeded;
use crate::solution::{Table, Value};

/// A game that takes longer is a draw.
const MAX_PLIES: usize = 400;
/// How many plies of resistance a defence gives up to be less predictable.
const SLACK: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defence {
    /// Always one of the best moves.
    Stubborn,
    /// Any move that is nearly the best.
    Varied,
    /// Of those, the one that leaves the bot the smallest share of sound moves.
    Tricky,
    /// Stubborn, but with one move in eight at random.
    Erratic,
}

/// How a game against a defence went.
pub(crate) struct Conversion {
    pub(crate) game: Game,
    /// Whether the bot got at least what the start is worth.
    pub(crate) is_kept: bool,
}

impl Defence {
    pub(crate) const ALL: [Self; 4] = [Self::Stubborn, Self::Varied, Self::Tricky, Self::Erratic];

    /// The defence in the game with this number.
    pub(crate) fn of(number: u64) -> Self {
        Self::ALL[number as usize % Self::ALL.len()]
    }

    fn choose(self, table: &Table, position: &Position, random: &mut impl Rng) -> Option<Move> {
        let mut moves = table.moves(position);
        moves.shuffle(random);
        let &(best, value) = moves.iter().max_by_key(|(_, value)| value)?;
        let least = match value {
            Value::Loss(plies) => Value::Loss(plies.saturating_sub(SLACK)),
            _ => value,
        };
        let mut near = moves.iter().filter(|(_, value)| *value >= least).map(|&(mv, _)| mv);
        match self {
            Self::Erratic if random.random_ratio(1, 8) => moves.choose(random).map(|&(mv, _)| mv),
            Self::Stubborn | Self::Erratic => Some(best),
            Self::Varied => near.next(),
            Self::Tricky => near.min_by_key(|&mv| {
                let replies = table.moves(&position.after(mv));
                let sound = replies.iter().filter(|(_, it)| it.points() + value.points() == 2);
                1000 * sound.count() / replies.len().max(1)
            }),
        }
    }

    /// Plays `bot` from the start, until the game ends or the bot has less than it started with.
    /// The bot has the side that wins, or each side in turn if the start is a draw.
    pub(crate) fn play_against(
        self,
        bot: &Bot,
        table: &Table,
        seed: u64,
        number: u64,
    ) -> Conversion {
        let mut random = seeded(seed, number);
        let (mut game, seed) = (Game::new(table.rules()), random.next_u64());
        let (side, due) = match table.probe(&game.position()) {
            Value::Win(_) => (Side::Blue, 2),
            Value::Draw => (Side::BOTH[number as usize / Self::ALL.len() % 2], 1),
            Value::Loss(_) => (Side::Red, 2),
        };
        while game.moves().len() < MAX_PLIES && game.outcome().is_none() {
            let position = game.position();
            let is_bot = position.turn() == side;
            let mv = if is_bot {
                move_of(bot, &game, seed)
            } else {
                self.choose(table, &position, &mut random)
            };
            let mv = mv.expect("the game goes on");
            let is_thrown = is_bot && table.probe(&position.after(mv)).parent().points() < due;
            game.play(mv).expect("both choose among the legal moves");
            if is_thrown {
                return Conversion { game, is_kept: false };
            }
        }
        let is_kept = due == 1 || game.outcome().is_some_and(|end| end.winner == Some(side));
        Conversion { game, is_kept }
    }
}
