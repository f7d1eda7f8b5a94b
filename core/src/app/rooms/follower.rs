//! Keeps one tournament in touch with its server.

use std::time::Duration;

use super::connection::Network;
use super::line::Line;
use crate::app::model::SavedTournament;
use crate::app::timers::Timer;
use crate::room::{LONGEST_WAIT, Refusal, Request};
use crate::tournament::Summary;

const BETWEEN_POLLS: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct Follower {
    polls: Line,
    errands: Line,
    /// The server's last no to an errand, until the player has been told.
    pub(crate) refusal: Option<Refusal>,
    /// Its no to the last poll.
    pub(crate) barrier: Option<Refusal>,
    /// Runs while the player may look at a game that has ended, before they are called away.
    pub(crate) respite: Option<Timer>,
}

impl Follower {
    pub(crate) fn is_offline(&self) -> bool {
        self.polls.is_offline() || self.errands.is_offline()
    }

    /// Takes the answers that have come, makes the requests that are due, and tells whether
    /// `saved` has changed.
    pub(super) fn advance(
        &mut self,
        saved: &mut SavedTournament,
        is_wanted: bool,
        network: &mut Network,
    ) -> bool {
        let mut has_changed = false;
        if let Some(answer) = self.errands.receive(Duration::ZERO, network) {
            saved.errands.remove(0);
            self.refusal = absorb(answer, saved).err();
            saved.is_gone |= saved.code.is_none();
            has_changed = true;
        }
        if let Some(answer) = self.polls.receive::<Summary>(BETWEEN_POLLS, network) {
            has_changed |= answer.as_ref().map_or(true, |it| saved.summary.as_ref() != Some(it));
            self.barrier = absorb(answer, saved).err();
        }
        let request =
            |path: &str, body| Request::new(&saved.server, path, body, Some(saved.token.clone()));
        match (saved.errands.first(), saved.path().filter(|_| is_wanted)) {
            (None, Some(path)) => {
                let after = saved.summary.as_ref().map_or(0, |summary| summary.version);
                // After a setback, a prompt answer shows that the server is back.
                let wait = if self.polls.is_offline() { Duration::ZERO } else { LONGEST_WAIT };
                let path = format!("{path}/summary?after={after}&wait={}", wait.as_secs());
                self.polls.send(request(&path, None).waiting(wait), network);
            }
            // A poll's answer could come after the errand's, with older news.
            (errand, _) => {
                self.polls = Line::default();
                if let Some(errand) = errand {
                    self.errands.send(request(&errand.path, Some(errand.body.clone())), network);
                }
            }
        }
        has_changed
    }
}

fn absorb(answer: Result<Summary, Refusal>, saved: &mut SavedTournament) -> Result<(), Refusal> {
    if answer == Err(Refusal::NoTournament) {
        (saved.is_gone, saved.errands) = (true, Vec::new());
    }
    let summary = answer?;
    (saved.code, saved.summary) = (Some(summary.code), Some(summary));
    Ok(())
}
