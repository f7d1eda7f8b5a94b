//! A server in memory, and a network that a test can cut. It judges with the core's own `Room`.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::time::Duration;

use coganh_core::app::{Config, Effect, Event, HttpRequest};
use coganh_core::room::{Attempt, Code, Joining, Millis, Presence, Refusal, Room, Seat, Update};
use serde_json::json;

use crate::driver::{Disk, Driver, MORNING, config_with};

pub(super) const SERVER: &str = "https://rooms.example";
pub(super) const CODE: &str = "K7M3XP";
pub(super) const LINK: &str = "https://rooms.example/r/K7M3XP";

/// The time from one exchange of requests to the next.
const ROUND: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Signal {
    #[default]
    Good,
    None,
    /// Requests arrive, and their answers are lost.
    OneWay,
}

pub(super) struct Phone {
    pub(super) app: Driver,
    pub(super) signal: Cell<Signal>,
    requests: RefCell<Vec<HttpRequest>>,
}

impl Phone {
    pub(super) fn new() -> Self {
        Self::with(config_with(|it| it.server = Some(SERVER.into())), Disk::default())
    }

    pub(super) fn with(config: Config, disk: Disk) -> Self {
        Self::of(Driver::with(config, disk))
    }

    pub(super) fn of(app: Driver) -> Self {
        Self { app, signal: Cell::default(), requests: RefCell::default() }
    }

    pub(super) fn restart(&mut self) {
        self.app.restart();
        self.requests.take();
    }

    pub(super) fn open(&self, text: &str) {
        self.app.send(Event::OpenText { text: text.into() });
    }

    fn collect_requests(&self) {
        for effect in self.app.effects() {
            match effect {
                Effect::Fetch { request } => self.requests.borrow_mut().push(request),
                Effect::CancelFetch { id } => self.requests.borrow_mut().retain(|it| it.id != id),
                _ => {}
            }
        }
    }
}

/// It has one room, whose code is [`CODE`].
#[derive(Default)]
pub(super) struct Server {
    pub(super) room: RefCell<Option<Room>>,
    pub(super) tokens: RefCell<Vec<String>>,
    pub(super) away: Cell<Option<Seat>>,
    /// How far its clock is past [`MORNING`].
    pub(super) clock: Cell<Millis>,
    pub(super) public_address: Option<&'static str>,
    /// Its answer to every action.
    pub(super) refusal: RefCell<Option<Refusal>>,
    /// It sends the second text in place of the first.
    pub(super) misprint: Cell<Option<(&'static str, &'static str)>>,
}

impl Server {
    /// Carries the requests of `phones` until the first of them shows `text`.
    #[track_caller]
    pub(super) fn until_shown(&self, phones: &[&Phone], text: &str) {
        self.until(phones, || phones[0].app.words().contains(text));
    }

    #[track_caller]
    pub(super) fn until(&self, phones: &[&Phone], holds: impl Fn() -> bool) {
        for _ in 0..600 {
            phones.iter().for_each(|phone| self.serve(phone));
            if holds() {
                return;
            }
            self.clock.update(|now| now + ROUND.as_millis() as Millis);
            phones.iter().for_each(|phone| phone.app.pass(ROUND));
        }
        panic!("stuck at: {}", phones[0].app.words());
    }

    fn serve(&self, phone: &Phone) {
        phone.collect_requests();
        phone.requests.borrow_mut().retain(|request| {
            let (id, signal) = (request.id, phone.signal.get());
            let answer = if signal == Signal::None { Ok(None) } else { self.answer(request) };
            phone.app.send(match answer {
                _ if signal != Signal::Good => Event::FetchFailed { id },
                Ok(None) => return true,
                Ok(Some(update)) => {
                    let (right, wrong) = self.misprint.get().unwrap_or_default();
                    Event::Fetched {
                        id,
                        status: 200,
                        body: json!(update).to_string().replace(right, wrong),
                    }
                }
                Err(no) => Event::Fetched { id, status: no.status(), body: no.to_json() },
            });
            false
        });
    }

    /// `None` for a poll that waits.
    fn answer(&self, request: &HttpRequest) -> Result<Option<Update>, Refusal> {
        let now = self.now();
        let (mut room, mut tokens) = (self.room.borrow_mut(), self.tokens.borrow_mut());
        let (token, body) =
            (&request.headers["Authorization"], request.body.as_deref().unwrap_or(""));
        let path = request.url.split_once("/api/v1/rooms").ok_or(Refusal::NoTournament)?.1;
        if path.is_empty() && !tokens.contains(token) {
            *room = Some(Room::open(serde_json::from_str(body).unwrap(), now));
            *tokens = vec![token.clone()];
        }
        let room = room.as_mut().filter(|_| path.is_empty() || path.contains(CODE));
        let room = room.ok_or(Refusal::NoRoom)?;
        let seat_in =
            |tokens: &[String]| Some(Seat::BOTH[tokens.iter().position(|it| it == token)?]);
        room.flag(now).into_iter().try_for_each(|entry| room.record(entry))?;
        let (mut after, present) = (0, Presence::of(|seat| self.away.get() != Some(seat)));
        if path.ends_with("/guest") && !tokens.contains(token) {
            room.record(room.admit(serde_json::from_str::<Joining>(body).unwrap().name, now)?)?;
            tokens.push(token.clone());
        } else if path.ends_with("/actions") {
            self.refusal.borrow().clone().map_or(Ok(()), Err)?;
            let attempt: Attempt = serde_json::from_str(body).unwrap();
            let entry = room.judge(seat_in(&tokens).ok_or(Refusal::NotSeated)?, attempt, now)?;
            entry.into_iter().try_for_each(|entry| room.record(entry))?;
            after = attempt.after;
        } else if let Some((_, query)) = path.split_once('?') {
            let query: HashMap<_, _> =
                query.split('&').filter_map(|it| it.split_once('=')).collect();
            after = query["after"].parse().unwrap();
            if query["wait"] != "0"
                && after == room.log().len()
                && json!(present) == query["present"]
            {
                return Ok(None);
            }
        }
        let mut update = Update::new(CODE.parse::<Code>().unwrap(), room, after, now)?;
        (update.seat, update.present) = (seat_in(&tokens), present);
        update.address = self.public_address.map(|address| address.parse().unwrap());
        Ok(Some(update))
    }

    pub(super) fn now(&self) -> Millis {
        MORNING.as_millisecond() + self.clock.get()
    }

    pub(super) fn events(&self) -> usize {
        self.room.borrow().as_ref().unwrap().log().len()
    }

    pub(super) fn moves(&self) -> usize {
        self.room.borrow().as_ref().unwrap().game().moves().len()
    }
}
