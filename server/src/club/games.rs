//! Between a tournament and the rooms of its games.

use std::collections::BTreeSet;
use std::sync::Arc;

use coganh_core::game::{Game, Record};
use coganh_core::room::{Code, Entry, Event as RoomEvent, Name, Opening, Refusal};
use coganh_core::rules::Side;
use coganh_core::tournament::{Pairing, PlayerId};
use coganh_tournament::{Event, Played, Tournament, Verdict};
use futures_util::future::try_join_all;
use tokio::task::spawn_blocking;

use super::Live;
use crate::hub::{self, Hub, MOST_TRIES, now};
use crate::store::{Row, TokenHash};

/// Where to look at rooms.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    /// Another server's last move may not have been heard of yet.
    InMemory,
    InDatabase,
}

/// A game that needs a room.
struct Fixture {
    opening: Opening,
    red: Name,
    players: [PlayerId; 2],
}

impl Hub {
    /// Pairs a round, unless that has been done.
    pub(crate) async fn pair(
        self: &Arc<Self>,
        live: Arc<Live>,
        token: TokenHash,
        pairing: Pairing,
    ) -> Result<(), Refusal> {
        let hub = self.clone();
        let pairing = tokio::spawn(async move {
            live.refresh().await?;
            hub.settle(&live, Look::InDatabase).await?;
            live.write(|| hub.lay_out(&live, &token, &pairing)).await
        });
        pairing.await.map_err(|_| Refusal::Unavailable)?
    }

    /// The rooms come first. If the round is then not stored, nobody learns their codes, and they expire.
    async fn lay_out(&self, live: &Live, token: &TokenHash, pairing: &Pairing) -> Verdict {
        let (state, token, pairing) =
            (live.read(Tournament::clone), token.clone(), pairing.clone());
        let matching = spawn_blocking(move || state.pair(token.as_str(), &pairing));
        let Some(mut boards) = matching.await.map_err(|_| Refusal::Unavailable)?? else {
            return Ok(None);
        };
        let fixtures = live.read(|it| {
            let games = |board| {
                it.games_at(board).into_iter().map(|players| fixture(live.code, it, players))
            };
            Vec::from_iter(boards.iter().map(|board| Vec::from_iter(games(board))))
        });
        // Two equal codes in one commit would both seem to be stored.
        let (wanted, mut codes) = (fixtures.iter().flatten().count(), BTreeSet::new());
        while codes.len() < wanted {
            codes.insert(Code::random());
        }
        let openings =
            fixtures.iter().flatten().zip(codes).map(|(it, code)| self.open_room(it, code));
        let mut rooms = try_join_all(Vec::from_iter(openings)).await?.into_iter();
        for (board, games) in boards.iter_mut().zip(&fixtures) {
            board.rooms.extend(rooms.by_ref().take(games.len()));
        }
        Ok(Some(Event::Paired { boards }))
    }

    async fn open_room(&self, fixture: &Fixture, mut code: Code) -> Result<Code, Refusal> {
        let row = |code, seat: usize, event| Row {
            entry: Entry::new(now(), event),
            token: Some(TokenHash::of_player(code, fixture.players[seat])),
        };
        for _ in 0..MOST_TRIES {
            if self
                .store
                .append(code, 0, row(code, 0, RoomEvent::Opened(fixture.opening.clone())))
                .await?
                && self
                    .store
                    .append(code, 1, row(code, 1, RoomEvent::Joined { name: fixture.red.clone() }))
                    .await?
            {
                return Ok(code);
            }
            code = Code::random();
        }
        Err(Refusal::Unavailable)
    }

    /// Notes the results of the games that have ended in their rooms.
    pub(crate) async fn settle(&self, live: &Arc<Live>, look: Look) -> Result<(), Refusal> {
        let mut games = Vec::new();
        for (slot, code) in live.read(Tournament::open_games) {
            let Some(room) = self.room_of_game(code, look).await? else { continue };
            games.extend(room.read(|room| {
                let result = room.game().outcome()?.into();
                Some(Played { slot, result, text: Record::from(room.game().clone()).to_string() })
            }));
        }
        if games.is_empty() { Ok(()) } else { live.change(move |it, _| Ok(it.note(&games))).await }
    }

    /// `None` once it has expired.
    pub(crate) async fn room_of_game(
        &self,
        code: Code,
        look: Look,
    ) -> Result<Option<Arc<hub::Live>>, Refusal> {
        let room = match self.find(code).await {
            Err(Refusal::NoRoom) => return Ok(None),
            found => found?,
        };
        if look == Look::InDatabase && self.store.sharing.is_some() {
            room.reach(usize::MAX).await?;
        }
        Ok(Some(room))
    }

    /// The games of every round, or `only` of one, as one text.
    pub(crate) async fn games(&self, live: &Live, only: Option<usize>) -> Result<String, Refusal> {
        let mut sheets = Vec::new();
        for sheet in live.read(|it| it.sheets(only)) {
            let mut unfinished: Option<Game> = None;
            if let Some(code) = sheet.room {
                let room = self.room_of_game(code, Look::InDatabase).await?;
                unfinished = room.map(|room| room.read(|it| it.game().clone()));
            }
            sheets.push((sheet, unfinished));
        }
        let texts = sheets.into_iter().filter_map(|(sheet, unfinished)| sheet.write(unfinished));
        spawn_blocking(|| Vec::from_iter(texts).join("\n")).await.map_err(|_| Refusal::Unavailable)
    }

    /// What `token` counts as in `room`. A tournament's seats belong to players and not to tokens,
    /// so that they go with a player to another device.
    pub(crate) async fn credential(
        &self,
        room: &hub::Live,
        token: TokenHash,
    ) -> Result<TokenHash, Refusal> {
        let Some(code) = room.read(|room| room.opening().tournament) else { return Ok(token) };
        let live = match self.tournament(code).await {
            Err(Refusal::NoTournament) => return Ok(token),
            found => found?,
        };
        if self.store.sharing.is_some() && !live.read(|it| it.knows(token.as_str())) {
            Box::pin(live.refresh()).await?;
        }
        let seated = live
            .read(|it| it.player_of(token.as_str()))
            .map(|player| TokenHash::of_player(room.code, player));
        Ok(seated.filter(|it| room.seat_of(Some(it)).is_some()).unwrap_or(token))
    }
}

fn fixture(code: Code, tournament: &Tournament, players: [PlayerId; 2]) -> Fixture {
    let ([blue, red], terms) = (players.map(|it| tournament.name(it).clone()), tournament.terms());
    let mut opening = Opening::with_pace(blue, Side::Blue, terms.rules, terms.clock);
    opening.tournament = Some(code);
    Fixture { opening, red, players }
}
