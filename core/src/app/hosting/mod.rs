//! Makes this device the server of one room, for a friend on the same network. The driver has only
//! the sockets: every answer is made here, and so is stored before anyone hears of it.

mod polls;
mod question;
mod table;

use std::mem;
use std::net::SocketAddr;
use std::time::Duration;

pub(super) use polls::Caller;
use polls::Polls;
use question::{Question, Wish};

use super::model::Hosted;
use super::port::{Call, HostNews, HostOrder};
use super::store::Saved;
use super::timers::{Timer, Timers};
use crate::room::{Address, Millis, Refusal, Seat, Update};

/// The port stays open so long after the player has left the room, for the friend to hear why.
const AFTER_LEAVING: Duration = Duration::from_secs(5);
/// And so long while the room is on a screen that is locked, or behind another app.
const WHILE_PAUSED: Duration = Duration::from_mins(10);
/// If nobody has come by then, the network may be the cause.
const UNTIL_DOUBT: Duration = Duration::from_secs(30);
const TICK: Duration = Duration::from_secs(1);
/// A running clock is saved at multiples of this, so a killed app forgets little of it.
const SAVE_EVERY: Millis = 5_000;

/// Where the player is.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Whereabouts {
    #[default]
    Elsewhere,
    InRoom,
    PausedInRoom,
}

#[derive(Default)]
pub(crate) struct Hosting {
    pub(super) timers: Timers,
    is_able: bool,
    whereabouts: Whereabouts,
    is_listening: bool,
    /// Until when the port stays open without the player, by the calendar, as timers stand still
    /// while a phone sleeps.
    lingering: Option<(Millis, Timer)>,
    tick: Timer,
    /// The port, and where others reach it, once the driver has said.
    place: Option<(u16, Option<Address>)>,
    /// Runs out if nobody has called since the address was new.
    doubt: Option<Timer>,
    /// Whether the next device that comes may take the seat of a guest who is away. A browser has no
    /// token for an address that is new to it.
    pub(crate) offers_seat: bool,
    calls: Vec<(Caller, Call)>,
    polls: Polls,
    orders: Vec<HostOrder>,
}

impl Hosting {
    pub(crate) fn is_able(&self) -> bool {
        self.is_able
    }

    pub(crate) fn has_no_network(&self) -> bool {
        matches!(self.place, Some((_, None)))
    }

    pub(crate) fn is_unreached(&self) -> bool {
        self.doubt.as_ref().is_some_and(|doubt| !doubt.is_running())
    }

    pub(super) fn hear(&mut self, news: HostNews) {
        match news {
            HostNews::Able => self.is_able = true,
            HostNews::Listening { port, ip } => {
                let place = Some((port, ip.map(|ip| SocketAddr::from((ip, port)).into())));
                if mem::replace(&mut self.place, place) != self.place {
                    self.doubt = ip.map(|_| self.timers.start(UNTIL_DOUBT));
                    self.polls.hurry();
                }
            }
            HostNews::Called { id, call } => {
                self.doubt = None;
                self.ask(Caller::Other(id), call);
            }
            HostNews::HungUp { id } => drop(self.hang_up(Caller::Other(id))),
        }
    }

    pub(super) fn ask(&mut self, caller: Caller, call: Call) {
        self.calls.push((caller, call));
    }

    /// Tells whether that caller was waiting here.
    pub(super) fn hang_up(&mut self, caller: Caller) -> bool {
        !self.polls.take(|pending| pending.caller == caller, &mut self.timers).is_empty()
    }

    pub(super) fn take_orders(&mut self) -> Vec<HostOrder> {
        mem::take(&mut self.orders)
    }

    /// Opens or closes the port.
    pub(super) fn follow(
        &mut self,
        whereabouts: Whereabouts,
        hosted: Option<&Hosted>,
        now: Millis,
    ) {
        let has_moved = mem::replace(&mut self.whereabouts, whereabouts) != whereabouts;
        if has_moved && self.is_listening {
            let wait =
                if whereabouts == Whereabouts::Elsewhere { AFTER_LEAVING } else { WHILE_PAUSED };
            self.lingering = Some((now + wait.as_millis() as Millis, self.timers.start(wait)));
        }
        let is_in_room = whereabouts == Whereabouts::InRoom;
        self.lingering.take_if(|(end, timer)| *end <= now || !timer.is_running());
        let is_wanted = self.is_able && (is_in_room || self.lingering.is_some());
        let port = hosted.map(|hosted| hosted.port).filter(|_| is_wanted);
        match (mem::replace(&mut self.is_listening, port.is_some()), port) {
            (false, Some(port)) => self.orders.push(HostOrder::Listen { port }),
            // iOS may take the socket of an app that is out of sight.
            (true, Some(port)) if has_moved && is_in_room => {
                self.orders.push(HostOrder::Listen { port })
            }
            (true, None) => {
                (self.place, self.doubt) = (None, None);
                self.orders.push(HostOrder::Close);
            }
            _ => {}
        }
    }

    /// Answers what can be answered, and gives the answers for this app's own client.
    pub(super) fn advance(
        &mut self,
        saved: &mut Saved<Option<Hosted>>,
        now: Millis,
    ) -> Vec<(u32, (u16, String))> {
        let mut answers = Vec::new();
        saved.edit_if(|hosted| match hosted {
            Some(hosted) => {
                let before = revision(hosted);
                let took_seat = self.serve(hosted, now, &mut answers);
                took_seat || revision(hosted) != before
            }
            None => {
                let waiting =
                    self.polls.take(|_| true, &mut self.timers).into_iter().map(|it| it.caller);
                let callers = waiting.chain(self.calls.drain(..).map(|(caller, _)| caller));
                answers.extend(callers.map(|caller| (caller, Err(Refusal::NoRoom))));
                false
            }
        });
        let mut own = Vec::new();
        for (caller, answer) in answers {
            let (status, body) = match answer {
                Ok(update) => {
                    (200, serde_json::to_string(&update).expect("an update is plain data"))
                }
                Err(refusal) => (refusal.status(), refusal.to_json()),
            };
            match caller {
                Caller::Own(id) => own.push((id, (status, body))),
                Caller::Other(id) => self.orders.push(HostOrder::Reply { id, status, body }),
            }
        }
        own
    }

    /// Tells whether the guest's seat has got another token.
    fn serve(
        &mut self,
        hosted: &mut Hosted,
        now: Millis,
        answers: &mut Vec<(Caller, Result<Update, Refusal>)>,
    ) -> bool {
        if self.is_listening {
            hosted.keep_time(now);
            hosted.port = self.place.as_ref().map_or(hosted.port, |place| place.0);
        }
        let mut took_seat = false;
        for (caller, call) in mem::take(&mut self.calls) {
            let granted = Question::read(&call, hosted.code).and_then(|question| {
                took_seat |= self.reseat(hosted, &question);
                Ok((hosted.grant(&question, now)?, question))
            });
            match granted {
                Ok((after, question)) => {
                    self.polls.add(caller, question, after, hosted, &mut self.timers)
                }
                Err(refusal) => answers.push((caller, Err(refusal))),
            }
        }
        let presence = self.polls.presence();
        for due in self.polls.take_due(hosted, &mut self.timers) {
            let address = self
                .place
                .clone()
                .and_then(|it| it.1)
                .filter(|_| matches!(due.caller, Caller::Own(_)));
            let update = hosted.update(&due.question, due.after, now);
            answers.push((
                due.caller,
                update.map(|update| Update { present: presence, address, ..update }),
            ));
        }
        if self.is_listening && hosted.room.deadline().is_some() && !self.tick.is_running() {
            self.tick = self.timers.start(TICK);
        }
        took_seat
    }

    fn reseat(&mut self, hosted: &mut Hosted, question: &Question) -> bool {
        let is_free = self.offers_seat && !self.polls.presence().includes(Seat::Guest);
        // A spectator who has been here all along knows who is present.
        let is_newcomer = matches!(question.wish, Wish::Poll(poll) if poll.present.is_none())
            && hosted.seat_of(question.token.as_ref()).is_none();
        let Some(token) = question.token.clone().filter(|_| is_free && is_newcomer) else {
            return false;
        };
        hosted.seat_guest(token);
        self.offers_seat = false;
        true
    }
}

/// Differs whenever the room is worth saving again.
fn revision(hosted: &Hosted) -> impl PartialEq + use<> {
    let stretch = hosted.room.deadline().map(|_| hosted.open_at / SAVE_EVERY);
    (hosted.room.log().len(), hosted.port, stretch)
}
