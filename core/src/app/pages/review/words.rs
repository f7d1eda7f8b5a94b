//! A review in words.

use super::replay::ReviewPage;
use crate::app::seam::{StatusLine, Tone};
use crate::app::words::{Language, side_key};
use crate::learn::{Judgement, Review, Verdict, Worth};
use crate::rules::Side;

pub(super) fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Good => Tone::Quiet,
        Verdict::Inaccuracy | Verdict::Mistake => Tone::Warning,
        Verdict::Blunder => Tone::Bad,
    }
}

impl ReviewPage {
    pub(super) fn status(&self, language: Language) -> StatusLine {
        let ply = self.ply();
        let Some(mv) = self.game().moves().get(ply) else {
            return match self.game().outcome() {
                Some(outcome) => language.result(outcome, &self.past.players),
                None => StatusLine::new(t!(language, "review-unfinished"), Tone::Plain),
            };
        };
        let side = side_key(self.game().positions()[ply].turn());
        let played = t!(language, "review-played", side = side, played = mv.to_string());
        let Some(judgement) = self.judgements().get(ply) else {
            return StatusLine::new(played, Tone::Plain);
        };
        let verdict = judgement.verdict();
        let is_turning = self.reviewer.review().and_then(Review::turning_point) == Some(ply);
        let is_forced = self.game().positions()[ply].legal_move_count() == 1;
        let said = match verdict {
            Verdict::Good if is_forced => t!(language, "verdict-forced"),
            Verdict::Good => t!(language, "verdict-good"),
            Verdict::Inaccuracy => t!(language, "verdict-inaccuracy"),
            Verdict::Mistake => t!(language, "verdict-mistake"),
            Verdict::Blunder => t!(language, "verdict-blunder"),
        };
        let headline = match is_turning {
            true => t!(language, "review-turning-point", played = played, verdict = said),
            false => t!(language, "review-verdict", played = played, verdict = said),
        };
        let sentences: Vec<_> =
            [headline].into_iter().chain(comment(judgement, language)).collect();
        let tone = if verdict == Verdict::Good { Tone::Plain } else { tone(verdict) };
        StatusLine::new(sentences.join(" "), tone)
    }

    /// How many errors each side made, or why one could lose without any.
    pub(super) fn summary(&self, language: Language) -> String {
        match self.winner_all_along() {
            Some(winner) => t!(language, "review-won-all-along", side = side_key(winner)),
            None => Side::BOTH.map(|side| self.tally(side, language)).join("\n"),
        }
    }

    /// The winner, if the game was proven theirs from its start and nobody made an error.
    fn winner_all_along(&self) -> Option<Side> {
        let (winner, first) = (self.game().outcome()?.winner?, self.judgements().first()?);
        let was_won = match first.best_worth {
            Worth::Wins(_) => first.side == winner,
            Worth::Loses(_) => first.side != winner,
            Worth::Chance(_) => false,
        };
        (was_won && self.errors().next().is_none()).then_some(winner)
    }

    fn tally(&self, side: Side, language: Language) -> String {
        let (colour, name) = (language.side(side), language.player(&self.past.players, side));
        let name = if name == colour { name } else { format!("{name} ({colour})") };
        let own = self.judgements().iter().filter(|it| it.side == side);
        let count = |verdict| {
            Some(own.clone().filter(|it| it.verdict() == verdict).count()).filter(|&it| it > 0)
        };
        let counts = [
            count(Verdict::Blunder).map(|it| t!(language, "review-count-blunder", count = it)),
            count(Verdict::Mistake).map(|it| t!(language, "review-count-mistake", count = it)),
            count(Verdict::Inaccuracy)
                .map(|it| t!(language, "review-count-inaccuracy", count = it)),
        ];
        let counts: Vec<_> = counts.into_iter().flatten().collect();
        let errors =
            if counts.is_empty() { t!(language, "review-no-errors") } else { counts.join(", ") };
        format!("{name}: {errors}")
    }
}

/// The better move if there was one, or else the end if it is proven.
fn comment(judgement: &Judgement, language: Language) -> Option<String> {
    let best = judgement.best.to_string();
    let (winner, plies) = match (judgement.verdict(), judgement.worth, judgement.best_worth) {
        (Verdict::Good, Worth::Wins(plies), _) => (judgement.side, plies),
        (Verdict::Good, Worth::Loses(plies), _) => (!judgement.side, plies),
        (Verdict::Good, ..) => return None,
        (.., Worth::Wins(plies)) => {
            return Some(t!(
                language,
                "review-better-wins",
                best = best,
                moves = plies.div_ceil(2)
            ));
        }
        _ => return Some(t!(language, "review-better", best = best)),
    };
    Some(t!(language, "review-proven", side = side_key(winner), moves = plies.div_ceil(2)))
}
