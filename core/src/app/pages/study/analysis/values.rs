//! Each move's worth, and the best line.

use super::state::Analysis;
use crate::app::board::numbered;
use crate::app::jobs::Job;
use crate::app::page::{Part, Row, Searches, on};
use crate::app::seam::Block;
use crate::app::task::{Found, Search};
use crate::app::words::Language;
use crate::game::Game;
use crate::learn::{Appraisal, Hint, Question};

/// The nodes of each search: a first answer comes at once, and a deeper one replaces it.
const PASSES: [u64; 2] = [30_000, 1_000_000];

/// Of one position. Dropping them calls their search off.
#[derive(Default)]
pub(super) struct Values {
    latest: Option<Appraisal>,
    passes_done: usize,
    job: Job<Found>,
}

impl Values {
    pub(super) fn advance(&mut self, game: &Game, searches: &mut Searches) {
        if let Some(Found::Appraisal(appraisal)) = self.job.take() {
            (self.latest, self.passes_done) = (Some(appraisal), self.passes_done + 1);
        }
        let is_wanted = game.outcome().is_none() && !self.job.is_running();
        if let Some(&nodes) = PASSES.get(self.passes_done).filter(|_| is_wanted) {
            self.job = searches.start(Search::Appraisal(Question::new(game, nodes)));
        }
    }

    pub(super) fn hint(&self, game: &Game) -> Option<Hint> {
        self.latest.as_ref()?.hint(game)
    }

    pub(super) fn parts(&self, game: &Game, language: Language) -> Vec<Part<Analysis>> {
        let Some(appraisal) = &self.latest else { return Vec::new() };
        let (mut parts, played) = (Vec::new(), game.moves().len());
        let line = (played..)
            .zip(&appraisal.line)
            .map(|(ply, &mv)| numbered(game, ply, mv, ply == played));
        let line = Vec::from_iter(line).join(" ");
        for (mv, value) in appraisal.values(game) {
            let value = language.value(value);
            if parts.is_empty() {
                parts.push(
                    Block::caption(t!(language, "analysis-line", value = &value, line = &line))
                        .into(),
                );
            }
            let play = on(&format!("move-{mv}"), move |page: &mut Analysis, cx| page.play(cx, mv));
            let row = Row::new(mv.to_string()).subtitle(language.takes(game.position().flips(mv)));
            parts.push(row.value(value).pressed(play).into());
        }
        parts.push(Block::caption(t!(language, "analysis-legend")).into());
        parts
    }
}
