//! The tournaments that this device plays in, runs or has looked at.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::app::store::{Document, Migration};
use crate::room::{Address, Code, Millis, Token};
use crate::tournament::{Link, Order, Own, Stage, Summary, Terms};

/// For this long after anything has happened in a tournament, the app waits for its next round.
const EVENING: Millis = 12 * 60 * 60 * 1_000;
/// A server has deleted one that has been idle for so long.
const LONGEST_IDLE: Millis = 31 * 24 * 60 * 60 * 1_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tournaments {
    /// Oldest first.
    pub(crate) all: Vec<SavedTournament>,
}

impl Document for Tournaments {
    const MIGRATIONS: &[Migration] = &[];
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedTournament {
    pub(crate) id: String,
    pub(crate) server: Address,
    /// With none, the server has yet to open it.
    pub(crate) code: Option<Code>,
    /// It also holds the player's seat in each round.
    pub(crate) token: Token,
    pub(crate) summary: Option<Summary>,
    /// Each is sent until it is answered, the oldest first.
    pub(crate) errands: Vec<Errand>,
    /// The room that the app has last taken the player to.
    pub(crate) called_to: Option<Code>,
    pub(crate) is_gone: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Errand {
    /// Under `/api/v1/`.
    pub(crate) path: String,
    pub(crate) body: String,
}

impl SavedTournament {
    pub(crate) fn new(id: String, server: Address, code: Option<Code>, token: Token) -> Self {
        Self {
            id,
            server,
            code,
            token,
            summary: None,
            errands: Vec::new(),
            called_to: None,
            is_gone: false,
        }
    }

    pub(crate) fn open(&mut self, terms: &Terms) {
        self.errands
            .push(Errand { path: "tournaments".to_owned(), body: json!(terms).to_string() });
    }

    pub(crate) fn order<O: Order>(&mut self, order: O) {
        self.queue(O::ROUTE, json!(order).to_string());
    }

    fn queue(&mut self, route: &str, body: String) {
        let errand = self.path().map(|path| Errand { path: format!("{path}/{route}"), body });
        self.errands.extend(errand.filter(|errand| self.errands.last() != Some(errand)));
    }

    pub(crate) fn path(&self) -> Option<String> {
        self.code.filter(|_| !self.is_gone).map(|code| format!("tournaments/{code}"))
    }

    /// With an address that other devices can reach, if the server has one.
    pub(crate) fn link(&self, pass: Option<Code>) -> Option<Link> {
        let server =
            self.public_address().filter(|_| self.server.is_loopback()).unwrap_or(&self.server);
        Some(Link { server: server.clone(), code: self.code?, pass })
    }

    fn public_address(&self) -> Option<&Address> {
        self.summary.as_ref()?.address.as_ref()
    }

    pub(crate) fn own(&self) -> Option<&Own> {
        self.summary.as_ref()?.you.as_ref()
    }

    pub(crate) fn is_organiser(&self) -> bool {
        self.summary.as_ref().is_some_and(|summary| summary.is_organiser)
    }

    /// Whether its token is of any worth, or is about to be.
    pub(crate) fn has_role(&self) -> bool {
        !self.is_gone && (self.is_organiser() || self.own().is_some() || !self.errands.is_empty())
    }

    fn is_on(&self, longest_idle: Millis, now: Timestamp) -> bool {
        let is_on = |it: &Summary| {
            it.stage != Stage::Over && now.as_millisecond() - it.changed < longest_idle
        };
        self.has_role() && self.summary.as_ref().is_some_and(is_on)
    }

    /// Whether home shows it, and the app follows it from every page.
    pub(crate) fn is_under_way(&self, now: Timestamp) -> bool {
        self.is_on(EVENING, now)
    }
}

impl Tournaments {
    pub(crate) const MOST: usize = 20;

    pub(crate) fn get(&self, id: &str) -> Option<&SavedTournament> {
        self.all.iter().find(|it| it.id == id)
    }

    pub(crate) fn get_mut(&mut self, id: &str) -> Option<&mut SavedTournament> {
        self.all.iter_mut().find(|it| it.id == id)
    }

    /// The one that `link` leads to. A player follows a laptop that has a new address on the Wi-Fi.
    /// An organiser's token is worth too much to go wherever a link says.
    pub(crate) fn linked(&mut self, link: &Link) -> Option<&mut SavedTournament> {
        let is_here = |it: &SavedTournament| {
            [Some(&it.server), it.public_address()].contains(&Some(&link.server))
        };
        let saved = self.all.iter_mut().filter(|it| it.code == Some(link.code)).find(|it| {
            is_here(it) || !it.is_organiser() && it.server.is_nearby() && link.server.is_nearby()
        })?;
        if !is_here(saved) {
            saved.server = link.server.clone();
        }
        saved.is_gone = false;
        Some(saved)
    }

    /// Tells whether there was space for `saved`.
    pub(crate) fn add(&mut self, saved: SavedTournament, now: Timestamp) -> bool {
        if self.all.len() >= Self::MOST {
            let visited = self.all.iter().position(|it| !it.has_role());
            let Some(spare) =
                visited.or(self.all.iter().position(|it| !it.is_on(LONGEST_IDLE, now)))
            else {
                return false;
            };
            self.all.remove(spare);
        }
        self.all.push(saved);
        true
    }

    /// Those that have a code. Any other is given up with its page, so no backup needs it.
    pub(super) fn opened(&self) -> Self {
        Self { all: self.all.iter().filter(|it| it.code.is_some()).cloned().collect() }
    }

    /// What `other` had yet to send may be long out of date, and stays unsent.
    pub(super) fn merge(&mut self, other: Self) {
        for theirs in other.opened().all.into_iter().take(Self::MOST) {
            self.all
                .retain(|ours| ours.code != theirs.code || ours.has_role() || !theirs.has_role());
            if self.get(&theirs.id).is_none() && theirs.has_role() {
                self.all.push(SavedTournament { errands: Vec::new(), ..theirs });
            }
        }
    }
}
