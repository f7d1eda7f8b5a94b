//! Carries one client's requests to the shell, and the answers back.

use std::time::Duration;

use crate::app::dice::Dice;
use crate::app::jobs::{Job, Jobs};
use crate::app::timers::{Timer, Timers};
use crate::room::{Client, LONGEST_WAIT, Millis, Refusal, Request, Setback};

/// Home glances at its rooms. Waiting on each would use up a browser's six connections.
const BETWEEN_GLANCES: Duration = Duration::from_secs(5);
/// Before the very same poll again, in case something on the way answers it at once.
const BEFORE_REPEATING: Duration = Duration::from_millis(250);
/// How long an errand may take before the player is told that it has not arrived.
const USUAL_DELAY: Duration = Duration::from_millis(1_500);
/// How long a refusal is shown beside a game that goes on.
const TIME_TO_READ: Duration = Duration::from_secs(8);

/// The status and body that answered a request, if anything did.
pub(super) type Response = Option<(u16, String)>;

/// What all connections share.
pub(crate) struct Network {
    pub(super) requests: Jobs<Request, Response>,
    pub(crate) timers: Timers,
}

/// How closely the app follows a room.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Attention {
    /// It only sends what the player has done.
    #[default]
    None,
    /// It asks now and then, and the player does not count as connected.
    Glance,
    Full,
}

/// One request at a time.
#[derive(Default)]
struct Channel {
    request: Option<Request>,
    job: Job<Response>,
    rest: Timer,
}

impl Channel {
    fn receive(&mut self, client: &mut Client, now: Millis) -> Option<Result<(), Setback>> {
        let response = self.job.take()?;
        let answer = response.as_ref().map(|(status, body)| (*status, body.as_str()));
        Some(client.receive(self.request.as_ref()?, answer, now))
    }

    fn send(&mut self, wanted: Option<Request>, network: &mut Network) {
        let is_free = !self.job.is_running() && !self.rest.is_running();
        if let Some(request) = wanted.filter(|_| is_free) {
            self.job = network.requests.start(request.clone());
            self.request = Some(request);
        }
    }
}

fn has_run_out(timer: Option<&Timer>) -> bool {
    timer.is_some_and(|timer| !timer.is_running())
}

#[derive(Default)]
pub(super) struct Connection {
    polls: Channel,
    errands: Channel,
    attention: Attention,
    /// Runs out when the next errand is late.
    usual_delay: Option<Timer>,
    /// The server's last no.
    refusal: Option<Refusal>,
    /// Starts when the player is there to read it.
    reading: Option<Timer>,
}

impl Connection {
    pub(super) fn pay(&mut self, attention: Attention) {
        if std::mem::replace(&mut self.attention, attention) != attention {
            self.polls = Channel::default();
            if self.reading.is_some() {
                self.set_refusal(None);
            }
        }
    }

    pub(super) fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    pub(super) fn set_refusal(&mut self, refusal: Option<Refusal>) {
        (self.refusal, self.reading) = (refusal, None);
    }

    pub(super) fn is_slow(&self) -> bool {
        has_run_out(self.usual_delay.as_ref())
    }

    /// Takes the answers that have come, and makes the requests that are due.
    pub(super) fn advance(
        &mut self,
        client: &mut Client,
        now: Millis,
        network: &mut Network,
        dice: &mut Dice,
    ) {
        let done = self.errands.receive(client, now);
        // After a refusal the next errand is another one, and need not wait.
        if done == Some(Err(Setback::Unreachable)) {
            self.errands.rest = network.timers.start(client.pause_by(dice.rng()));
        }
        let polled = self.polls.receive(client, now);
        match polled {
            Some(Ok(())) => self.rest_after_news(client, &mut network.timers),
            Some(Err(_)) => self.polls.rest = network.timers.start(client.pause_by(dice.rng())),
            None => {}
        }
        if client.take_lapse() {
            self.set_refusal(Some(Refusal::Stale));
        }
        for result in [done, polled] {
            if let Some(Err(Setback::Refused(refusal))) = result {
                self.set_refusal(Some(refusal));
            }
        }
        self.time_refusal(client, &mut network.timers);
        let errand = client.errand();
        self.usual_delay = errand
            .as_ref()
            .map(|_| self.usual_delay.take().unwrap_or_else(|| network.timers.start(USUAL_DELAY)));
        self.errands.send(errand, network);
        self.polls.send(self.poll(client), network);
    }

    /// A refusal goes once it could be read, unless it has left the player with no room at all.
    fn time_refusal(&mut self, client: &Client, timers: &mut Timers) {
        if self.refusal.is_some() && self.attention == Attention::Full {
            self.reading.get_or_insert_with(|| timers.start(TIME_TO_READ));
        }
        if has_run_out(self.reading.as_ref()) && client.room().is_some() {
            self.set_refusal(None);
        }
    }

    fn poll(&self, client: &Client) -> Option<Request> {
        match self.attention {
            Attention::None => None,
            Attention::Glance => client.poll(Duration::ZERO),
            Attention::Full => client.poll(LONGEST_WAIT),
        }
    }

    fn rest_after_news(&mut self, client: &Client, timers: &mut Timers) {
        let url = |request: Option<Request>| request.map(|it| it.url);
        if url(self.poll(client)) == url(self.polls.request.take()) {
            let is_glance = self.attention == Attention::Glance;
            self.polls.rest =
                timers.start(if is_glance { BETWEEN_GLANCES } else { BEFORE_REPEATING });
        }
    }
}
