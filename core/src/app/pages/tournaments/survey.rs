//! All the players and one round's boards. Only a page that shows them asks for them.

use std::time::Duration;

use super::saved;
use super::words::trouble;
use crate::app::page::{Context, Ui};
use crate::app::rooms::Line;
use crate::app::seam::{StatusLine, Tone};
use crate::room::{LONGEST_WAIT, Request};
use crate::tournament::Overview;

/// A whole hall may be looking at the standings. The organiser must see their changes at once.
const REST_OF_A_PLAYER: Duration = Duration::from_secs(3);
const REST_OF_THE_ORGANISER: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Survey {
    line: Line,
    round: usize,
    pub(super) overview: Option<Overview>,
}

impl Survey {
    pub(super) fn stop(&mut self) {
        self.line = Line::default();
    }

    /// Follows the tournament with this `id`. Round 0 has no boards.
    pub(super) fn advance(&mut self, id: &str, round: usize, cx: &mut Context) {
        let (saved, network) = (saved(id, &cx.model), &mut cx.rooms.network);
        if round != self.round {
            *self = Self { round, ..Self::default() };
        }
        let rest = if saved.is_organiser() { REST_OF_THE_ORGANISER } else { REST_OF_A_PLAYER };
        if let Some(Ok(overview)) = self.line.receive(rest, network) {
            self.overview = Some(overview);
        }
        if let Some(path) = saved.path() {
            let (after, wait) =
                (self.overview.as_ref().map_or(0, |it| it.version), LONGEST_WAIT.as_secs());
            let path = format!("{path}?round={round}&after={after}&wait={wait}");
            let request = Request::new(&saved.server, &path, None, Some(saved.token.clone()));
            self.line.send(request.waiting(LONGEST_WAIT), network);
        }
    }

    pub(super) fn status(&self, id: &str, ui: &Ui<'_>) -> StatusLine {
        let saved = saved(id, ui.model);
        trouble(saved, ui).unwrap_or_else(|| {
            match self.overview.as_ref().and(saved.summary.as_ref()) {
                Some(summary) => StatusLine::new(ui.language.stage(summary), Tone::Plain),
                None => StatusLine::new(t!(ui, "shell-connecting"), Tone::Quiet),
            }
        })
    }
}
