mod receive;
mod standing;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::request::Errand;
use super::{
    Action, Address, Attempt, Code, Invitation, Joining, Millis, Name, Opening, Presence, Protocol,
    Refusal, Request, Room, Seat, Token,
};
use crate::game::Game;

pub use receive::Setback;

/// One player's or spectator's view of one room. It says which requests to make, and is told
/// their answers.
///
/// Keep a [`poll`](Self::poll) under way, and beside it the next [`errand`](Self::errand). Save
/// the client before sending an errand: any request may then be lost, late or repeated, and the
/// process may end at any point.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Client {
    server: Address,
    /// Where others reach the server, if it has said.
    public_address: Option<Address>,
    token: Token,
    code: Option<Code>,
    seat: Option<Seat>,
    room: Option<Room>,
    /// The version that the server has told the room in.
    #[serde(default)]
    protocol: Protocol,
    errands: VecDeque<Errand>,
    /// Whether the server no longer has the room.
    gone: bool,
    /// How far the server's clock is ahead of this device's.
    skew: Millis,
    #[serde(skip)]
    present: Option<Presence>,
    /// The requests in a row that got no answer.
    #[serde(skip)]
    failures: u32,
    /// Why the last of them got none, if the server itself has said.
    #[serde(skip)]
    excuse: Option<Refusal>,
    /// Whether the game has moved on before an action got through, and nobody has been told.
    #[serde(skip)]
    has_lapsed: bool,
    /// Whether only a later version can follow the room. That version gets its try at the next start.
    #[serde(skip)]
    outdated: bool,
}

impl Client {
    fn new(server: Address, code: Option<Code>, errands: VecDeque<Errand>, token: Token) -> Self {
        Self {
            server,
            public_address: None,
            token,
            code,
            seat: None,
            room: None,
            protocol: Protocol::FIRST,
            errands,
            gone: false,
            skew: 0,
            present: None,
            failures: 0,
            excuse: None,
            has_lapsed: false,
            outdated: false,
        }
    }

    /// A client that opens a room.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn host(server: Address, opening: Opening) -> Self {
        Self::host_with(server, opening, Token::random())
    }

    pub(crate) fn host_with(server: Address, opening: Opening, token: Token) -> Self {
        Self::new(server, None, [Errand::Open(opening)].into(), token)
    }

    /// A client that takes the best open challenge, or else lists a room like this.
    pub(crate) fn seek_with(server: Address, opening: Opening, token: Token) -> Self {
        Self::new(server, None, [Errand::Seek(opening)].into(), token)
    }

    /// A client that watches a room, and may [`join`](Self::join) it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn visit(invitation: Invitation) -> Self {
        Self::visit_with(invitation, Token::random())
    }

    pub(crate) fn visit_with(invitation: Invitation, token: Token) -> Self {
        Self::new(invitation.server, Some(invitation.code), VecDeque::new(), token)
    }

    /// Asks for the guest's seat.
    pub fn join(&mut self, name: Name) {
        if self.seat.is_none() && self.errands.is_empty() {
            self.errands.push_back(Errand::Join(Joining { name }));
        }
    }

    /// Queues `action` for the server.
    ///
    /// # Errors
    /// If the server is sure to refuse it, or it is queued already.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let attempt = self.attempt(action)?;
        self.errands.push_back(Errand::Act(attempt));
        Ok(())
    }

    pub(crate) fn attempt(&self, action: Action) -> Result<Attempt, Refusal> {
        let (seat, room) = self.seat.zip(self.room.as_ref()).ok_or(Refusal::NotSeated)?;
        let clashes = |queued| {
            queued == action || matches!((queued, action), (Action::Move(_), Action::Move(_)))
        };
        let is_news_to_server = action == Action::CallOff && self.protocol.is_first();
        if self.has_stopped() || is_news_to_server || self.unconfirmed().any(clashes) {
            return Err(Refusal::NotNow);
        }
        let attempt = Attempt::new(room.log().len(), action);
        // Only the server's clock can say that time is up.
        room.judge(seat, attempt, Millis::MIN).map(|_| attempt)
    }

    /// The actions that the server has yet to confirm.
    pub(crate) fn unconfirmed(&self) -> impl Iterator<Item = Action> {
        self.errands.iter().filter_map(|errand| match errand {
            Errand::Act(attempt) => Some(attempt.action),
            Errand::Open(_) | Errand::Seek(_) | Errand::Join(_) => None,
        })
    }

    /// The next request that changes the room, if any.
    pub fn errand(&self) -> Option<Request> {
        let errand = self.errands.front().filter(|_| !self.outdated)?.clone();
        Request::errand(&self.server, self.code, self.token.clone(), self.speaks(), errand)
    }

    /// An attempt counts the events of the log that it was chosen in, so the client keeps to that
    /// log's version until the last is through.
    fn speaks(&self) -> Protocol {
        if self.unconfirmed().next().is_some() { self.protocol } else { Protocol::LATEST }
    }

    /// The request for news, which the server holds for up to `wait` while there are none. A
    /// player who waits counts as connected.
    pub fn poll(&self, wait: Duration) -> Option<Request> {
        let code = self.code.filter(|_| !self.has_stopped())?;
        let after = self.room.as_ref().map_or(0, |room| room.log().len());
        // After a setback, a prompt answer shows that the server is back.
        let wait = if self.present.is_some() { wait } else { Duration::ZERO };
        Some(Request::poll(
            &self.server,
            code,
            self.token.clone(),
            self.speaks(),
            after,
            wait,
            self.present,
        ))
    }

    /// The room, as far as the server has confirmed it.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// The game to show: the room's, with this player's move if that is still on its way.
    pub fn game(&self) -> Option<Cow<'_, Game>> {
        let mut game = Cow::Borrowed(self.room()?.game());
        for action in self.unconfirmed() {
            if let Action::Move(mv) = action {
                game.to_mut().play(mv).ok();
            }
        }
        Some(game)
    }

    /// `None` for a spectator.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The invitation, with an address that other devices can reach if the server has one.
    pub fn invitation(&self) -> Option<Invitation> {
        let public = self.public_address.as_ref().filter(|_| self.server.is_loopback());
        Some(Invitation { server: public.unwrap_or(&self.server).clone(), code: self.code? })
    }

    pub(crate) fn is_in(&self, invitation: &Invitation) -> bool {
        let is_here =
            [Some(&self.server), self.public_address.as_ref()].contains(&Some(&invitation.server));
        is_here && self.code == Some(invitation.code)
    }

    /// Whether it waits in the lobby of `server`, or has asked to.
    pub(crate) fn is_listed_at(&self, server: &Address) -> bool {
        let is_listed = match (&self.room, self.errands.front()) {
            (Some(room), _) => self.seat.is_some() && room.opening.listed && room.log().len() == 1,
            (_, Some(Errand::Open(opening))) => opening.listed,
            (_, errand) => matches!(errand, Some(Errand::Seek(_))),
        };
        is_listed && self.server == *server && !self.has_stopped()
    }

    pub(crate) fn holds(&self, token: &Token) -> bool {
        self.token.is(token)
    }

    /// Goes on at the invitation's address, if that is this room on a phone that has changed networks.
    pub(crate) fn follow(&mut self, invitation: &Invitation) -> bool {
        let has_moved = self.code == Some(invitation.code)
            && self.server != invitation.server
            && [&self.server, &invitation.server].iter().all(|server| server.is_nearby());
        if has_moved {
            (self.server, self.gone) = (invitation.server.clone(), false);
        }
        has_moved
    }

    pub(crate) fn server(&self) -> &Address {
        &self.server
    }
}
