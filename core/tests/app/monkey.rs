//! Random events, with restarts between them. The driver fails on any panic or unfit screen.

use std::collections::BTreeSet;
use std::time::Duration;

use coganh_core::app::{Block, Device, Effect, Event, Screen, SpotRole};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::driver::{Driver, button_ids, ids_in, within_reach};
use crate::history::export;

const EVENTS: usize = 1_000_000;
const EVENTS_IN_A_LIFE: usize = 1000;
/// A new player takes over after this many lives, so that first launches are tried too.
const LIVES_OF_A_PLAYER: usize = 20;
/// Events that are chosen from one screen; the later ones arrive late, as a real player's may.
const BURST: usize = 4;

const TEXTS: [&str; 11] = [
    "",
    "Ánh \"<b>\" { $x }\u{0}\n",
    "1. a2a3 c4c3 2. a3b4 e4e3 3. c3d4",
    "1. a2a3 c4c3 2. e2e3",
    "[Rules \"traditional\"] a1b2 e3d2 1-0",
    "[Position \"bbr../bbr../rrr../rrr../rrr.r b\"]",
    "[Study \"S\"] a2a3 {one} (c2c3 c4d4 (e5d4)) c4c3",
    "..bbb/bb.bb/b.b.b/...br/bbb.r b",
    "http://127.0.0.1:9/r/ACDEFH",
    "127.0.0.1:9",
    "acd-efh",
];

fn presses(screen: &Screen) -> Vec<&String> {
    // A long list of moves would crowd out all else.
    let likely = |block| {
        let most = if matches!(block, &Block::Moves { .. }) { 2 } else { usize::MAX };
        ids_in(block).into_iter().rev().take(most)
    };
    within_reach(screen).iter().flat_map(likely).chain(button_ids(screen)).collect()
}

/// Something that a finger can do to one of the blocks.
fn touch(block: &Block, rng: &mut ChaCha8Rng) -> Option<Event> {
    Some(match block {
        Block::Board { board } => {
            let role =
                |role| board.spots.iter().filter(|spot| spot.role == role).collect::<Vec<_>>();
            let likely =
                [role(SpotRole::Target), role(SpotRole::Movable), board.spots.iter().collect()];
            let spots =
                likely.iter().skip(rng.random_range(0..6) / 5 * 2).find(|it| !it.is_empty())?;
            let (x, y) = spots.choose(rng).map(|spot| (spot.x, spot.y))?;
            match rng.random_range(0..8) {
                0 => Event::Grab { x, y },
                1 => Event::Release { x, y },
                _ => Event::Tap { x, y },
            }
        }
        Block::Field { field } => {
            Event::Edit { id: field.id.clone(), text: (*TEXTS.choose(rng)?).into() }
        }
        Block::Illustration { illustration } => {
            Event::Scrub { id: illustration.scrub.clone()?, x: rng.random_range(-0.5..1.5) }
        }
        _ => return None,
    })
}

fn event(screen: &Screen, requests: &mut Vec<u32>, rng: &mut ChaCha8Rng) -> Event {
    let text = TEXTS[rng.random_range(0..TEXTS.len())].to_owned();
    let odd = [f32::NAN, f32::INFINITY, -1.0, 0.0, 1.0][rng.random_range(0..5)];
    match rng.random_range(0..400) {
        0 => Event::Pause,
        1..=8 => Event::Resume,
        9 => Event::OpenText { text },
        10 => Event::OpenFile { bytes: text.into() },
        11 => Event::Tap { x: odd, y: 0.5 },
        12 => Event::Press { id: text },
        13 => {
            let mut device = Device::default();
            (device.dark, device.reduced_motion, device.utc_offset_seconds) = rng.random();
            device.locales = vec![["vi-VN", "hr", "xx"][rng.random_range(0..3)].into()];
            device.utc_offset_seconds >>= rng.random_range(0..20);
            Event::Configure { device }
        }
        14..=17 => Event::FetchFailed { id: requests.pop().unwrap_or(0) },
        18..=21 => Event::Fetched {
            id: requests.pop().unwrap_or(0),
            status: rng.random_range(200..600),
            body: text,
        },
        22..=37 => Event::Back,
        number => {
            let touches: Vec<_> =
                screen.blocks.iter().filter_map(|block| touch(block, rng)).collect();
            let touch =
                touches.choose(rng).filter(|_| number > 120 && screen.sheet.is_none()).cloned();
            let press = || presses(screen).choose(rng).map(|&id| Event::Press { id: id.clone() });
            touch.or_else(press).unwrap_or(Event::Back)
        }
    }
}

fn game_ids(backup: &serde_json::Value) -> BTreeSet<String> {
    backup["data"]["games"].as_array().unwrap().iter().map(|game| game["id"].to_string()).collect()
}

#[test]
fn a_million_events_break_nothing_and_lose_nothing() {
    let (mut rng, mut app) = (ChaCha8Rng::seed_from_u64(2026), Driver::new());
    let (mut visited, mut games) = (BTreeSet::new(), BTreeSet::new());
    for life in 0..EVENTS / EVENTS_IN_A_LIFE {
        if life % LIVES_OF_A_PLAYER == 0 {
            (app, games) = (Driver::new(), BTreeSet::new());
        }
        println!("life {life}");
        let (mut requests, mut deletions) = (Vec::new(), 0);
        for _ in 0..EVENTS_IN_A_LIFE / BURST {
            let screen = app.screen();
            for _ in 0..BURST {
                let event = event(&screen, &mut requests, &mut rng);
                deletions += usize::from(event == Event::Press { id: "delete-for-good".into() });
                app.send(event);
            }
            app.pass(Duration::from_millis(rng.random_range(0..400)));
            // Only the quick searches end, as the player is faster than the rest.
            if app.tasks().first().is_some_and(|(_, task)| task.nodes() < 2000) {
                app.run_task();
            }
            requests.extend(app.effects().into_iter().filter_map(|effect| match effect {
                Effect::Fetch { request } => Some(request.id),
                _ => None,
            }));
            visited.insert(screen.id);
        }

        app.send(Event::Pause);
        let depth = app.screen().depth;
        app.restart();
        app.send(Event::Pause);
        assert!(app.screen().depth <= depth);
        // Exporting goes home by Back alone, so each screen on the way has a way out.
        let backup = export(&app);
        app.restart();
        assert_eq!(export(&app), backup, "life {life}");
        assert!(games.difference(&game_ids(&backup)).count() <= deletions, "life {life}");
        assert!(
            !app.disk.files().content.keys().any(|name| name.contains("damaged")),
            "life {life}"
        );
        games = game_ids(&backup);
        (0..2).for_each(|_| app.send(Event::Back));
    }
    let deep = "game paste licences lesson puzzle review editor room-connecting analysis explorer \
                import-study drill rush make-puzzle";
    for id in deep.split(' ') {
        assert!(visited.contains(id), "{id} is not among {visited:?}");
    }
}
