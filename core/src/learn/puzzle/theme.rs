use super::Puzzle;
use crate::engine::tactics::springs_trap;
use crate::rules::SortFew;

/// An idea that a puzzle's solution uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Theme {
    /// The first move flips nothing, and compels no gánh.
    QuietMove,
    /// The opponent is compelled to carry, and the next move takes more than that did.
    Trap,
    /// A move gives up more than it takes, and the next one gains nothing by it yet.
    Sacrifice,
    /// A move carries two pairs or more.
    DoubleCarry,
    /// A move seals a group.
    Squeeze,
}

impl Puzzle {
    /// The ideas in its solution, each once.
    pub fn themes(&self) -> Vec<Theme> {
        let mut themes = self.ideas();
        themes.sort_few(|&it| it);
        themes.dedup();
        themes
    }

    /// The ideas in its solution, in the order of play.
    pub(super) fn ideas(&self) -> Vec<Theme> {
        let line: Vec<_> = self.main_line().collect();
        let flips = |index: usize| line[index].0.flips(line[index].1.mv);
        let mut themes = Vec::new();
        for (index, &(position, answer)) in line.iter().enumerate() {
            let (taken, after) = (flips(index), position.after(answer.mv));
            let compels = !after.compulsory_points().is_empty();
            let reply = answer.defence.as_ref().map(|&(reply, _)| reply);
            let (given, regained) = reply.map_or((0, 0), |reply| {
                (after.flips(reply).all().len(), flips(index + 1).all().len())
            });
            let found = [
                (Theme::QuietMove, index == 0 && taken.all().is_empty() && !compels),
                (
                    Theme::Trap,
                    reply.is_some_and(|reply| springs_trap(&after, reply, flips(index + 1))),
                ),
                (Theme::Sacrifice, given > taken.all().len() && regained <= given),
                (Theme::DoubleCarry, taken.pairs() > 1),
                (Theme::Squeeze, !taken.squeezed.is_empty()),
            ];
            themes.extend(found.into_iter().filter_map(|(theme, holds)| holds.then_some(theme)));
        }
        themes
    }
}
