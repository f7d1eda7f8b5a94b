//! The client of the release follows random rooms, and must see what the server does.

use std::time::Duration;

use coganh_core::game::TimeControl;
use coganh_core::room::Action::{Accept, CallOff, Decline, Move, Offer, React, Resign};
use coganh_core::room::Proposal::{Draw, Rematch, TakeBack};
use coganh_core::room::{
    Action, Attempt, Entry, Event, Millis, Name, Opening, Protocol, Reaction, Room, Seat, Update,
};
use coganh_core::rules::{Rules, Side};
use coganh_released::room as released;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::hub::state::State;
use crate::store::Outage;

const CODE: &str = "K7M3XP";

/// Polls as the release does, and reads the log anew if it is told to.
fn catch_up(client: &mut released::Client, state: &State, now: Millis) {
    let (log, time) = (state.log(Protocol::FIRST), state.time(Protocol::FIRST, now));
    let is_current = (0..2).any(|_| {
        let after = client.room().map_or(0, |room| room.log().len());
        let (status, body) =
            match Update::of_log(CODE.parse().unwrap(), log, Protocol::FIRST, after, time) {
                Ok(update) => (200, json!(update).to_string()),
                Err(refusal) => (refusal.status(), refusal.to_json()),
            };
        client.receive(&client.poll(Duration::ZERO).unwrap(), Some((status, &body)), now).is_ok()
    });
    assert!(is_current);
    // Nothing was sent that the client passed over.
    assert_eq!(json!(client.room()), json!(log));
}

fn choose(room: &Room, rng: &mut ChaCha8Rng) -> Action {
    let answers = [Accept(TakeBack), Accept(Rematch), Decline(TakeBack), Decline(Draw)];
    let remarks =
        [Offer(TakeBack), Offer(TakeBack), Offer(Rematch), Offer(Draw), React(Reaction::Oops)];
    match (rng.random_range(0..200), room.game().position().legal_moves().choose(rng)) {
        (0, _) => CallOff,
        (1, _) => Resign,
        (..50, Some(&mv)) => Move(mv),
        (..100, _) => *remarks.choose(rng).unwrap(),
        _ => *answers.choose(rng).unwrap(),
    }
}

/// Plays a room, and returns its log.
fn play(seed: u64) -> Vec<Entry> {
    let (rng, mut now) = (&mut ChaCha8Rng::seed_from_u64(seed), 0);
    let clock = *[TimeControl::ThreePlusTwo, TimeControl::Five].choose(rng).unwrap();
    let opening = Opening::new(Name::default(), Side::Blue, Rules::Standard, Some(clock));
    let mut state = State::replay(vec![Entry::new(now, Event::Opened(opening)).into()]).unwrap();
    state.record(state.room.admit(Name::default(), now).unwrap().into()).unwrap();
    let invitation = released::Invitation::find(&format!("example.org/r/{CODE}")).unwrap();
    let (mut client, mut outages) = (released::Client::visit(invitation), Vec::new());

    for _ in 0..300 {
        now += rng.random_range(0..5_000);
        if rng.random_bool(0.02) {
            let since = now;
            now += rng.random_range(1..1_000_000);
            outages.push(Outage { since, until: now });
        }
        while let Some(entry) = state.overdue(&outages, now) {
            state.record(entry.into()).unwrap();
        }
        let (seat, action) = (*Seat::BOTH.choose(rng).unwrap(), choose(&state.room, rng));
        if let Ok(Some(entry)) = state.room.judge(seat, Attempt::new(state.length(), action), now) {
            state.record(entry.into()).unwrap();
        }
        let is_called_off = !state.room.is_playing() && state.room.game().outcome().is_none();
        if !is_called_off && rng.random_bool(0.8) {
            continue;
        }
        catch_up(&mut client, &state, now);
        let (told, room) = (client.room().unwrap(), &state.room);
        if is_called_off {
            let close = released::Event::Acted {
                seat: released::Seat::Host,
                action: released::Action::Close,
            };
            assert_eq!((told.log().len(), &told.log()[1].event), (2, &close));
            break;
        }
        assert_eq!(json!(told.game()), json!(room.game()), "seed {seed}");
        let time = state.time(Protocol::FIRST, now);
        assert_eq!(json!(told.clock(time)), json!(room.clock(now)), "seed {seed}");
        assert!(told.log().is_sorted_by_key(|entry| entry.at), "seed {seed}");
        let attempt = state.translate(Protocol::FIRST, Attempt::new(told.log().len(), Resign));
        assert_eq!(attempt.unwrap().after, state.length());
    }
    state.room.log().to_vec()
}

#[test]
fn the_released_client_sees_the_same_game_and_clocks() {
    let entries: Vec<_> = (0..40).flat_map(play).collect();
    let count = |is_it: fn(&Entry) -> bool| entries.iter().filter(|it| is_it(it)).count();
    let seen = [
        count(|it| it.event == Event::Resumed),
        count(|it| it.event == Event::TimedOut),
        count(|it| it.clocks.is_some() && it.event != Event::Resumed),
        count(|it| matches!(it.event, Event::Acted { action: CallOff, .. })),
    ];
    assert!(seen.iter().all(|&times| times >= 3), "{seen:?}");
}
