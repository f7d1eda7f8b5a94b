//! Replays a game and reviews it meanwhile, and sets the player's own mistakes as puzzles.

mod exercise;
mod exercise_view;
mod mistake;
mod mistakes;
mod replay;
mod view;
mod words;

pub(super) use mistake::MistakePage;
pub(super) use mistakes::MistakeList;
pub(super) use replay::ReviewPage;

use crate::app::jobs::Job;
use crate::app::model::PastGame;
use crate::app::page::Context;
use crate::app::task::{Found, Search};
use crate::learn::Reviewer;

/// Judges the moves of `past` one task at a time, and at the end keeps the player's mistakes. Tells
/// whether the review is whole.
fn judge_on(
    past: &PastGame,
    reviewer: &mut Reviewer,
    job: &mut Job<Found>,
    cx: &mut Context,
) -> bool {
    if let Some(Found::Judgement(judgement)) = job.take() {
        reviewer.record(judgement);
    }
    if !job.is_running()
        && let Some(ply) = reviewer.next_ply()
    {
        *job = cx.searches.start(Search::Judgement(ply));
    }
    let Some(review) = reviewer.review() else { return false };
    if cx.model.mistakes.lacks(past) {
        cx.model.mistakes.edit().collect(past, review);
    }
    true
}
