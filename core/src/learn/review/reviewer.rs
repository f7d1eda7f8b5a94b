//! Reviews a game one ply at a time: from the end back to the start, so that each move is judged
//! with what came of it.

use serde::{Deserialize, Serialize};

use super::{Judgement, Review, Worth, weigh};
use crate::engine::Stop;
use crate::game::Game;

/// Judges every move of `game`, and tells `progress` how many are done after each. The result
/// depends on nothing but the game. There is none if it was stopped.
///
/// ```
/// use coganh_core::engine::Stop;
/// use coganh_core::game::Record;
/// use coganh_core::learn::{Verdict, review};
///
/// let record: Record = r#"[Position "bbb.r/.b.br/..b../bbb.b/.bbbb r"] e4e3 d4e4"#.parse()?;
/// let review = review(&record.game, &Stop::default(), |_| {}).unwrap();
/// assert_eq!(review.plies()[1].verdict(), Verdict::Good);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(game: &Game, stop: &Stop, mut progress: impl FnMut(usize)) -> Option<Review> {
    let mut reviewer = Reviewer::new(game.clone());
    while let Some(ply) = reviewer.next_ply() {
        reviewer.record(ply.judge(stop)?);
        progress(reviewer.judged());
    }
    reviewer.review().cloned()
}

/// A review under way.
pub(crate) struct Reviewer {
    /// The moves that are still to be judged.
    rest: Game,
    /// Last move first, until they are all there.
    found: Review,
}

impl Reviewer {
    pub(crate) fn new(game: Game) -> Self {
        Self { rest: game, found: Review { plies: Vec::new() } }
    }

    pub(crate) fn next_ply(&self) -> Option<PlyToJudge> {
        let worth = self.found.plies.last().map(|answer| answer.best_worth.one_ply_earlier());
        (!self.rest.moves().is_empty()).then(|| PlyToJudge { game: self.rest.clone(), worth })
    }

    /// Takes the judgement of the [next ply](Self::next_ply).
    pub(crate) fn record(&mut self, judgement: Judgement) {
        self.rest.undo();
        self.found.plies.push(judgement);
        if self.rest.moves().is_empty() {
            self.found.plies.reverse();
        }
    }

    pub(crate) fn judged(&self) -> usize {
        self.found.plies.len()
    }

    /// The review, once it is whole.
    pub(crate) fn review(&self) -> Option<&Review> {
        self.rest.moves().is_empty().then_some(&self.found)
    }
}

/// The last move of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlyToJudge {
    game: Game,
    /// What it was worth, if the moves after it have shown that.
    worth: Option<Worth>,
}

impl PlyToJudge {
    /// There is no judgement if it was stopped.
    pub(crate) fn judge(&self, stop: &Stop) -> Option<Judgement> {
        let first = self.look(self.worth, weigh::NODES, stop)?;
        if !first.is_in_doubt() {
            return Some(first);
        }
        self.look(
            Some(first.worth).filter(|worth| worth.is_proven()),
            weigh::SECOND_LOOK_NODES,
            stop,
        )
    }

    fn look(&self, worth: Option<Worth>, nodes: u64, stop: &Stop) -> Option<Judgement> {
        let mut game = self.game.clone();
        let worth = worth.unwrap_or_else(|| weigh::last_move(&game, nodes, stop));
        let mv = game.undo()?;
        let (best, best_worth) = weigh::best_move(&game, (mv, worth), nodes, stop);
        let side = game.position().turn();
        (!stop.is_stopped()).then_some(Judgement { side, mv, worth, best, best_worth })
    }

    #[cfg(feature = "screens")]
    pub(crate) fn rules(&self) -> crate::rules::Rules {
        self.game.rules()
    }

    /// How many positions it takes to judge, unless it needs a second look.
    #[cfg(feature = "screens")]
    pub(crate) fn nodes(&self) -> u64 {
        if self.worth.is_some() { weigh::NODES } else { 2 * weigh::NODES }
    }
}
