//! Open challenges, and who is matched with whom.

use std::sync::Arc;

use coganh_core::game::Pace;
use coganh_core::room::{Challenge, Code, Lobby, Millis, Opening, Refusal, Seat};

use super::{Hub, LONGEST_IDLE, Live, now};
use crate::store::TokenHash;

/// A new room's host has this long to start waiting in it.
const TIME_TO_SETTLE: Millis = 20_000;
const MOST_SHOWN: usize = 100;

impl Live {
    fn challenge(&self, now: Millis) -> Option<Challenge> {
        let state = self.state.borrow();
        let settled_by = state.room.last_active() + TIME_TO_SETTLE;
        let waits_until = state.lease(Seat::Host).map_or(settled_by, |lease| lease.until);
        let is_open = state.length() == 1 && waits_until > now;
        is_open.then(|| Challenge { code: self.code, opening: state.room.opening().clone() })
    }
}

impl Hub {
    pub(crate) async fn lobby(&self) -> Result<Lobby, Refusal> {
        let mut challenges = Vec::new();
        for code in self.store.listed_rooms(now() - LONGEST_IDLE).await?.into_iter().rev() {
            // One room that can't be read must not close the lobby.
            challenges.extend(self.find(code).await.ok().and_then(|live| live.challenge(now())));
        }
        challenges.truncate(MOST_SHOWN);
        Ok(Lobby { challenges })
    }

    /// Seats `token` in the best open challenge, or else lists a room as it `wishes`, if it `may_open` one.
    pub(crate) async fn seek(
        self: &Arc<Self>,
        token: TokenHash,
        wishes: Opening,
        may_open: impl FnOnce() -> bool + Send + 'static,
    ) -> Result<Code, Refusal> {
        // A client that hangs up must not free the lobby while its seat is still being written.
        let hub = self.clone();
        let seeking = tokio::spawn(async move { hub.match_up(token, wishes, may_open).await });
        seeking.await.map_err(|_| Refusal::Unavailable)?
    }

    async fn match_up(
        &self,
        token: TokenHash,
        mut wishes: Opening,
        may_open: impl FnOnce() -> bool,
    ) -> Result<Code, Refusal> {
        // Or else two who ask at once would each wait in a room of their own.
        let _turn = (self.seeking.lock().await, self.store.hold_lobby().await?);
        let opened = self.store.room_opened_by(&token).await?;
        if let Some(code) = opened.or(self.store.room_joined_by(&token).await?) {
            return Ok(code);
        }
        let mut challenges = self.lobby().await?.challenges;
        // Nobody is put at odds without choosing them.
        challenges.retain(|challenge| challenge.opening.is_even());
        challenges.sort_by_key(|challenge| distance(&challenge.opening, &wishes));
        for Challenge { code, .. } in challenges {
            match self.find(code).await?.join(token.clone(), wishes.name.clone()).await {
                Err(Refusal::RoomFull | Refusal::RoomClosed) => {}
                joined => return joined.map(|()| code),
            }
        }
        (wishes.listed, wishes.guest_clock) = (true, None);
        if may_open() { self.open(&token, wishes).await } else { Err(Refusal::TooManyRooms) }
    }
}

/// The rules count first, and then the time for a game of 40 moves.
fn distance(offered: &Opening, wished: &Opening) -> (bool, u64) {
    let seconds = |clock: Option<Pace>| {
        clock.map_or(u64::MAX, |it| (it.initial() + 40 * it.increment()).as_secs())
    };
    (offered.rules != wished.rules, seconds(offered.pace()).abs_diff(seconds(wished.pace())))
}
