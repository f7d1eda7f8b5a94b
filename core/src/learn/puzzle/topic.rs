//! Puzzles by what they train.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::solution::Solution;
use super::{Puzzle, Theme, collection};
use crate::rules::Rules;
use crate::rules::symmetry::Symmetry;

/// A puzzle has several [themes](Theme), but one topic.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    DoubleCarry,
    Squeeze,
    Trap,
    /// Every move but one loses soon.
    Defence,
}

impl Topic {
    pub(crate) const ALL: [Self; 4] = [Self::DoubleCarry, Self::Squeeze, Self::Trap, Self::Defence];

    /// As a message's selector, and in ids.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::DoubleCarry => "double-carry",
            Self::Squeeze => "squeeze",
            Self::Trap => "trap",
            Self::Defence => "defence",
        }
    }

    /// That of a win: the double gánh that ends it, or else the idea that comes first in it. Few
    /// start with a double gánh, since it takes a trap to set one up.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        let (position, last) = puzzle.main_line().last()?;
        let ending = (position.flips(last.mv).pairs() > 1).then_some(Theme::DoubleCarry);
        ending.into_iter().chain(puzzle.ideas()).find_map(|theme| match theme {
            Theme::DoubleCarry => Some(Self::DoubleCarry),
            Theme::Squeeze => Some(Self::Squeeze),
            Theme::Trap => Some(Self::Trap),
            Theme::QuietMove | Theme::Sacrifice => None,
        })
    }

    /// As [`Puzzle::practice_under`], among the puzzles of this topic.
    pub(crate) fn puzzle(self, rules: Rules, step: usize, round: usize) -> Puzzle {
        if self == Self::Defence {
            let (number, symmetry) = choose(Puzzle::DEFENCES, step, round);
            let (position, mv) = collection::defence(rules, number);
            let puzzle = Solution::line(mv, &[]).puzzle(position);
            return puzzle.expect("a test reads every puzzle").image(symmetry);
        }
        let all = practice_topics(rules).iter().enumerate();
        let pool = Vec::from_iter(all.filter(|&(_, &it)| it == Some(self)).map(|(at, _)| at));
        let (index, symmetry) = choose(pool.len(), step, round);
        Puzzle::practice_under(
            rules,
            pool[index] / Puzzle::PUZZLES_PER_STEP,
            pool[index] % Puzzle::PUZZLES_PER_STEP,
        )
        .image(symmetry)
    }
}

/// One of so many puzzles, easiest first, which the steps share evenly.
fn choose(count: usize, step: usize, round: usize) -> (usize, Symmetry) {
    let step = step.min(Puzzle::PRACTICE_STEPS - 1);
    let [start, end] = [step, step + 1].map(|step| step * count / Puzzle::PRACTICE_STEPS);
    let (pass, index) = (round / (end - start), round % (end - start));
    (start + index, Symmetry::ALL[pass % Symmetry::ALL.len()])
}

fn practice_topics(rules: Rules) -> &'static [Option<Topic>] {
    static TOPICS: [OnceLock<Vec<Option<Topic>>>; 2] = [const { OnceLock::new() }; _];
    let find = || collection::all_practice(rules).map(|puzzle| Topic::of(&puzzle)).collect();
    TOPICS[rules as usize].get_or_init(find)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::{Prover, Stop};

    #[test]
    fn each_step_of_a_topic_has_several_puzzles_that_show_it() {
        for rules in Rules::BOTH {
            for topic in Topic::ALL.into_iter().filter(|&topic| topic != Topic::Defence) {
                let count = practice_topics(rules).iter().filter(|&&it| it == Some(topic)).count();
                assert!(count >= 5 * Puzzle::PRACTICE_STEPS, "{rules} {topic:?}: {count}");
                let puzzles = (0..Puzzle::PRACTICE_STEPS).map(|step| topic.puzzle(rules, step, 0));
                assert!(puzzles.clone().all(|puzzle| Topic::of(&puzzle) == Some(topic)));
                assert!(puzzles.map(|puzzle| puzzle.moves()).is_sorted());
            }
        }
    }

    #[test]
    fn a_defence_is_the_only_move_that_does_not_lose_soon() {
        let (stop, per_step) = (Stop::default(), Puzzle::DEFENCES / Puzzle::PRACTICE_STEPS);
        for rules in Rules::BOTH {
            let (mut prover, mut seen) = (Prover::new(u32::MAX, &stop), HashSet::new());
            for number in 0..Puzzle::DEFENCES {
                let puzzle = Topic::Defence.puzzle(rules, number / per_step, number % per_step);
                let position = puzzle.position();
                let mut holds = |moves| {
                    let mut all = position.legal_moves().to_vec();
                    all.retain(|&mv| !prover.wins(&position.after(mv), moves).unwrap());
                    all
                };
                assert_eq!([holds(3), holds(5)], [puzzle.solutions(), puzzle.solutions()]);
                assert!(seen.insert(position), "{position} stands twice");
            }
        }
    }
}
