//! The player's own mistakes, kept as puzzles.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::past::PastGame;
use crate::app::store::{Document, Migration};
use crate::game::Game;
use crate::learn::{Judgement, Review};
use crate::rules::SortFew;

const MOST_OF_A_GAME: usize = 3;
const MOST_MISTAKES: usize = 100;
/// Far more than the games that are looked through.
const MOST_SEARCHED: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The game up to it.
    pub(crate) before: Game,
    pub(crate) judgement: Judgement,
}

impl Mistake {
    /// Whether its moves can be played, which only a changed file puts in doubt.
    pub(crate) fn is_sound(&self) -> bool {
        let Judgement { mv, best, worth, best_worth, .. } = self.judgement;
        [mv, best].into_iter().all(|mv| self.before.clone().play(mv).is_ok()) && worth < best_worth
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Mistakes {
    /// In the order in which they are set.
    open: Vec<Mistake>,
    solved: Vec<Mistake>,
    /// The ids of the games whose mistakes have been taken, newest first.
    searched: Vec<String>,
}

impl Document for Mistakes {
    const MIGRATIONS: &[Migration] = &[];
}

impl Mistakes {
    pub(crate) fn open(&self) -> &[Mistake] {
        &self.open
    }

    pub(crate) fn solved_count(&self) -> usize {
        self.solved.len()
    }

    /// Whether `past` is a finished game of the player's whose mistakes are still to be taken.
    pub(crate) fn lacks(&self, past: &PastGame) -> bool {
        let is_own = past.players.own().is_some() && past.game.outcome().is_some();
        is_own && !self.searched.contains(&past.id)
    }

    /// Takes the player's worst mistakes in a game.
    pub(crate) fn collect(&mut self, past: &PastGame, review: &Review) {
        let plies = review.plies().iter().enumerate();
        let mut errors = Vec::from_iter(plies.filter(|&(ply, it)| past.is_own_error(ply, it)));
        errors.sort_few(|(_, judgement)| Reverse(judgement.cost()));
        for &(ply, &judgement) in errors.iter().take(MOST_OF_A_GAME).rev() {
            let mistake = Mistake { before: past.game.up_to(ply), judgement };
            self.forget(&mistake);
            self.open.insert(0, mistake);
        }
        self.searched.insert(0, past.id.clone());
        self.trim();
    }

    pub(crate) fn solve(&mut self, mistake: &Mistake) {
        self.forget(mistake);
        self.solved.insert(0, mistake.clone());
        self.trim();
    }

    /// It comes back after the others.
    pub(crate) fn miss(&mut self, mistake: &Mistake) {
        self.forget(mistake);
        self.open.push(mistake.clone());
    }

    pub(super) fn merge(&mut self, other: Self) {
        for mistake in other.solved.into_iter().take(MOST_MISTAKES) {
            if !self.solved.contains(&mistake) {
                self.forget(&mistake);
                self.solved.push(mistake);
            }
        }
        for mistake in other.open.into_iter().take(MOST_MISTAKES) {
            if !self.solved.contains(&mistake) && !self.open.contains(&mistake) {
                self.open.push(mistake);
            }
        }
        for id in other.searched.into_iter().take(MOST_SEARCHED) {
            if !self.searched.contains(&id) {
                self.searched.push(id);
            }
        }
        self.trim();
    }

    /// Also the same mistake in another game.
    fn forget(&mut self, mistake: &Mistake) {
        let key = |it: &Mistake| (it.before.position(), it.judgement.mv);
        for list in [&mut self.open, &mut self.solved] {
            list.retain(|it| key(it) != key(mistake));
        }
    }

    fn trim(&mut self) {
        self.open.truncate(MOST_MISTAKES);
        self.solved.truncate(MOST_MISTAKES);
        self.searched.truncate(MOST_SEARCHED);
    }
}
