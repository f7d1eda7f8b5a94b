//! What an exercise looks like, and says.

use super::exercise::{Exercise, Stage};
use crate::app::look::Look;
use crate::app::page::{Context, Row, on};
use crate::app::paint::{Icon, Mark};
use crate::app::seam::{RowStyle, StatusLine, Tone};
use crate::app::words::{Language, side_key};
use crate::learn::{Punishment, Worth};
use crate::rules::Move;

/// Below this, a side is said to stand worse.
const BEHIND: Worth = Worth::Chance(400);

pub(super) fn aids<P: 'static>(
    show_why: fn(&mut P, &mut Context),
    reveal: fn(&mut P, &mut Context),
    look: &Look,
) -> [Row<P>; 2] {
    [
        (on("show-why", show_why), Icon::Play, t!(look, "exercise-show-why")),
        (on("show-better", reveal), Icon::Hint, t!(look, "exercise-show-better")),
    ]
    .map(|(press, icon, title)| Row::button(press, icon, title, look).style(RowStyle::Tile))
}

impl Exercise {
    /// The mistake, and the reply to it.
    pub(super) fn arrows(&self) -> Vec<Mark> {
        let Stage::Asking { .. } = self.stage else { return Vec::new() };
        let reply = self.punishment.as_ref().and_then(|it| it.line.first());
        let reply = reply.map(|&mv| Mark::Arrow(mv, Tone::Warning));
        [Mark::Arrow(self.mistake.mv, Tone::Bad)].into_iter().chain(reply).collect()
    }

    pub(super) fn task(&self, is_worst: bool, language: Language) -> StatusLine {
        let (text, tone) = match (self.missed(), &self.stage) {
            (Some(mv), _) => {
                (t!(language, "exercise-missed", played = mv.to_string()), Tone::Warning)
            }
            (_, Stage::Solved(mv)) => {
                (t!(language, "exercise-solved", played = mv.to_string()), Tone::Good)
            }
            (_, Stage::Judging) => (t!(language, "thinking"), Tone::Quiet),
            _ => (self.lesson(is_worst, language), Tone::Plain),
        };
        StatusLine::new(text, tone)
    }

    /// The mistake, what it allows, and what to do about it.
    fn lesson(&self, is_worst: bool, language: Language) -> String {
        let played = self.mistake.mv.to_string();
        let mut sentences = vec![match is_worst {
            true => t!(language, "exercise-worst", played = played),
            false => t!(language, "exercise-mistake", played = played),
        }];
        sentences.extend(cost(self, language));
        sentences.extend(self.is_playable().then(|| t!(language, "exercise-find")));
        sentences.join(" ")
    }
}

/// What the mistake allows, once that is known.
fn cost(exercise: &Exercise, language: Language) -> Option<String> {
    let Punishment { line, pieces, is_win } = exercise.punishment.as_ref()?;
    let Some(reply) = line.first().map(Move::to_string) else {
        return Some(t!(language, "exercise-drawn"));
    };
    let side = side_key(!exercise.mistake.side);
    Some(if *pieces > 0 {
        t!(language, "exercise-costs", reply = reply, count = *pieces)
    } else if *is_win {
        t!(language, "exercise-loses", side = side, reply = reply)
    } else if exercise.mistake.worth < BEHIND {
        t!(language, "exercise-behind", side = side, reply = reply)
    } else {
        t!(language, "exercise-lets-go", side = side, reply = reply)
    })
}
