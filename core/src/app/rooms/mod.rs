//! Keeps the player's rooms and tournaments in touch with their servers, whichever page is in sight.

mod connection;
mod follower;
mod line;

use std::collections::BTreeMap;

use connection::{Attention, Connection, Network, Response};
use follower::Follower;
pub(crate) use line::Line;

use super::dice::Dice;
use super::hosting::{Caller, Hosting, Whereabouts};
use super::jobs::{Jobs, Order};
use super::model::{Model, SavedRoom, SavedTournament};
use super::platform::Platform;
use super::port::Call;
use super::route::{RoomRoute, Route, TournamentRoute};
use super::seam::{Effect, HttpRequest};
use super::timers::Timers;
use crate::room::{Action, Address, Client, Refusal, Request};

pub(crate) struct Rooms {
    /// By the ids of the saved rooms.
    connections: BTreeMap<String, Connection>,
    /// By the ids of the saved tournaments.
    pub(crate) followers: BTreeMap<String, Follower>,
    pub(crate) network: Network,
    pub(crate) hosting: Hosting,
    effects: Vec<Effect>,
}

/// Differs whenever a client is worth saving again.
fn revision(client: &Client) -> impl PartialEq + use<> {
    let log = client.room().map(|room| room.log().len());
    (log, client.errand().map(|it| it.body), client.seat(), client.is_gone(), client.invitation())
}

fn room_id(route: &Route) -> Option<&String> {
    if let Route::Rooms(RoomRoute::Room(id)) = route { Some(id) } else { None }
}

impl Rooms {
    pub(super) fn new(requests: Jobs<Request, Response>) -> Self {
        Self {
            connections: BTreeMap::new(),
            followers: BTreeMap::new(),
            network: Network { requests, timers: Timers::default() },
            hosting: Hosting::default(),
            effects: Vec::new(),
        }
    }

    /// The no that the player is to read in the room with this id.
    pub(crate) fn refusal(&self, id: &str) -> Option<&Refusal> {
        self.connections.get(id)?.refusal()
    }

    /// Whether something that the player did in that room is long in being answered.
    pub(crate) fn is_slow(&self, id: &str) -> bool {
        self.connections.get(id).is_some_and(Connection::is_slow)
    }

    pub(crate) fn act(&mut self, room: &mut SavedRoom, action: Action) {
        let connection = self.connections.entry(room.id.clone()).or_default();
        connection.set_refusal(room.client.act(action).err());
    }

    /// What a request or an answer depends on is stored before anyone hears of it.
    pub(super) fn advance(
        &mut self,
        place: &[Route],
        model: &mut Model,
        platform: &Platform,
        dice: &mut Dice,
    ) {
        self.follow_tournaments(place, model, platform);
        self.follow(place, model, platform, dice);
        while self.host(Whereabouts::InRoom, place, model, platform) {
            self.follow(place, model, platform, dice);
        }
    }

    /// While the app is out of sight, only a room on this device goes on.
    pub(super) fn rest(&mut self, place: &[Route], model: &mut Model, platform: &Platform) {
        self.stop();
        self.host(Whereabouts::PausedInRoom, place, model, platform);
    }

    /// Serves the room on this device, and tells whether this app's own client has had an answer.
    fn host(
        &mut self,
        if_inside: Whereabouts,
        place: &[Route],
        model: &mut Model,
        platform: &Platform,
    ) -> bool {
        self.dispatch();
        let entered = place.iter().rev().find_map(room_id).and_then(|id| model.seats.room(id));
        let is_inside = entered.is_some_and(|room| room.is_hosted() && !room.client.is_gone());
        let whereabouts = if is_inside { if_inside } else { Whereabouts::Elsewhere };
        let now = platform.now().as_millisecond();
        self.hosting.follow(whereabouts, model.hosted.as_ref(), now);
        let answers = self.hosting.advance(&mut model.hosted, now);
        answers.into_iter().map(|(id, answer)| self.answer(id, Some(answer))).count() > 0
    }

    /// Sends each request to the shell, or to the room on this device.
    fn dispatch(&mut self) {
        for order in self.network.requests.take_orders() {
            match order {
                Order::Start(id, request) => match as_call(&request) {
                    Some(call) => self.hosting.ask(Caller::Own(id), call),
                    None => self.effects.push(Effect::Fetch { request: for_shell(id, request) }),
                },
                Order::Cancel(id) if self.hosting.hang_up(Caller::Own(id)) => {}
                Order::Cancel(id) => self.effects.push(Effect::CancelFetch { id }),
            }
        }
    }

    /// Follows the room that the player is in, also from a page over it, or else from home those
    /// that it lists.
    fn follow(&mut self, place: &[Route], model: &mut Model, platform: &Platform, dice: &mut Dice) {
        let (entered, in_sight) =
            (place.iter().rev().find_map(room_id), place.last().and_then(room_id));
        let now = platform.now();
        self.connections.retain(|id, _| model.seats.room(id).is_some());
        model.seats.edit_if(|seats| {
            let mut has_changed = false;
            for room in seats.rooms_mut() {
                let connection = self.connections.entry(room.id.clone()).or_default();
                connection.pay(match entered {
                    Some(id) if *id == room.id => Attention::Full,
                    None if place.is_empty() && room.is_watched(now) => Attention::Glance,
                    _ => Attention::None,
                });
                let before = revision(&room.client);
                connection.advance(&mut room.client, now.as_millisecond(), &mut self.network, dice);
                if revision(&room.client) != before {
                    (room.seen, has_changed) = (in_sight == Some(&room.id), true);
                    room.file_games(&mut model.games.history, platform);
                }
            }
            has_changed
        });
    }

    /// Follows the one whose page is open, and the newest that the player has a part in. More
    /// would use up a browser's connections.
    fn follow_tournaments(&mut self, place: &[Route], model: &mut Model, platform: &Platform) {
        let entered = place.iter().rev().find_map(|route| match route {
            Route::Tournaments(TournamentRoute::Hall(id)) => Some(id),
            _ => None,
        });
        // Whoever leaves the page of one that has not opened has given up on it.
        let is_given_up = |it: &mut SavedTournament| it.code.is_none() && entered != Some(&it.id);
        model.tournaments.edit_if(|it| it.all.extract_if(.., is_given_up).count() > 0);
        let newest = model.tournaments.all.iter().rposition(|it| it.is_under_way(platform.now()));
        self.followers.retain(|id, _| model.tournaments.get(id).is_some());
        model.tournaments.edit_if(|tournaments| {
            let mut has_changed = false;
            for (index, saved) in tournaments.all.iter_mut().enumerate() {
                let is_wanted = newest == Some(index) || entered == Some(&saved.id);
                let follower = self.followers.entry(saved.id.clone()).or_default();
                has_changed |= follower.advance(saved, is_wanted, &mut self.network);
            }
            has_changed
        });
    }

    pub(super) fn answer(&mut self, id: u32, response: Response) {
        self.network.requests.answer(id, response);
    }

    pub(super) fn timers(&mut self) -> [&mut Timers; 2] {
        [&mut self.network.timers, &mut self.hosting.timers]
    }

    /// Calls off every request, until the next advance.
    pub(super) fn stop(&mut self) {
        self.network.requests.stop_all();
        self.network.timers.stop_all();
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        // A page may have made a request since.
        self.dispatch();
        std::mem::take(&mut self.effects)
    }
}

/// `request`, if it is for the room on this device.
fn as_call(request: &Request) -> Option<Call> {
    let target =
        request.url.strip_prefix(&Address::own().to_string()).filter(|it| it.starts_with('/'))?;
    let header =
        |wanted| request.headers().find(|(name, _)| *name == wanted).map(|(_, value)| value);
    let (authorization, accept) = (header("Authorization")?, header("Accept")?);
    Some(Call {
        target: target.to_owned(),
        authorization,
        accept,
        body: request.body.clone().map(Vec::from),
    })
}

fn for_shell(id: u32, request: Request) -> HttpRequest {
    HttpRequest {
        id,
        method: request.method().to_owned(),
        headers: request.headers().map(|(name, value)| (name.to_owned(), value)).collect(),
        timeout_ms: request.timeout.as_millis().try_into().unwrap_or(u32::MAX),
        url: request.url,
        body: request.body,
    }
}
