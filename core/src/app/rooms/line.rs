//! One request at a time, for what is no room: a lobby or a tournament.

use std::time::Duration;

use serde::de::DeserializeOwned;

use super::connection::{Network, Response};
use crate::app::jobs::Job;
use crate::app::timers::Timer;
use crate::room::{Answer, Refusal, Request};

const AFTER_A_FAILURE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

/// Dropping it calls its request off.
#[derive(Default)]
pub(crate) struct Line {
    job: Job<Response>,
    rest: Timer,
    /// The requests in a row that got no answer.
    failures: u32,
}

impl Line {
    /// Sends `request`, unless one is under way or the line rests.
    pub(crate) fn send(&mut self, request: Request, network: &mut Network) {
        if !self.job.is_running() && !self.rest.is_running() {
            self.job = network.requests.start(request);
        }
    }

    /// The answer, if one has come. After a good one the line takes this `rest`.
    pub(crate) fn receive<T: DeserializeOwned>(
        &mut self,
        rest: Duration,
        network: &mut Network,
    ) -> Option<Result<T, Refusal>> {
        let response = self.job.take()?;
        let answer = match response.as_ref().map(|(status, body)| Answer::read((*status, body))) {
            Some(Answer::Granted(it)) => Some(Ok(it)),
            Some(Answer::Refusal(refusal)) => Some(Err(refusal)),
            _ => None,
        };
        self.failures = if answer.is_some() { 0 } else { self.failures.saturating_add(1) };
        let rest = match &answer {
            Some(Err(_)) if !rest.is_zero() => LONGEST_PAUSE,
            Some(_) => rest,
            None => AFTER_A_FAILURE.saturating_mul(self.failures).min(LONGEST_PAUSE),
        };
        if !rest.is_zero() {
            self.rest = network.timers.start(rest);
        }
        answer
    }

    /// One lost request does not count.
    pub(crate) fn is_offline(&self) -> bool {
        self.failures > 1
    }
}
