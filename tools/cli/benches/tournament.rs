//! A Swiss of 256 players from one address, on a real server with its default limits:
//! `cargo bench -p coganh --bench tournament`. It uses SQLite in a temporary folder, or else the
//! empty database in `COGANH_BENCH_DATABASE`.

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/serve/support/http.rs"]
mod http;
#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/serve/support/process.rs"]
mod process;

use std::env;
use std::net::SocketAddr;
use std::time::Duration;

use coganh_core::game::Game;
use coganh_core::room::Token;
use coganh_core::rules::Rules;
use coganh_core::tournament::Terms;
use futures_util::future::join_all;
use http::Connection;
use process::Process;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};

const ROUNDS: u64 = 7;
/// Between two plies of a game.
const PACE: Duration = Duration::from_secs(1);

struct Device {
    headers: Vec<(&'static str, String)>,
    line: Connection,
}

impl Device {
    async fn new(server: SocketAddr) -> Self {
        Self::with(vec![("Authorization", format!("Bearer {}", Token::random().reveal()))], server)
            .await
    }

    async fn with(headers: Vec<(&'static str, String)>, server: SocketAddr) -> Self {
        Self { headers, line: Connection::open(server).await.unwrap() }
    }

    async fn fetch(&mut self, path: &str, body: Option<Value>) -> String {
        let message = http::message(path, &self.headers, body.map(|it| it.to_string()).as_deref());
        let (status, text) = self.line.exchange(&message).await.unwrap();
        assert_eq!(status, 200, "{path}: {text}");
        text
    }

    async fn ask(&mut self, path: &str, body: Option<Value>) -> Value {
        serde_json::from_str(&self.fetch(&format!("/api/v1/{path}"), body).await).unwrap()
    }

    /// Polls as an app does, until this round has been paired.
    async fn await_round(&mut self, path: &str, round: u64) {
        let mut summary = json!({"version": 0});
        while summary["round"] != round {
            summary = self
                .ask(&format!("{path}/summary?after={}&wait=20", summary["version"]), None)
                .await;
        }
    }
}

/// Plays a few moves and resigns. Gives the time from when each was due until the opponent had it.
async fn play(mut players: [&mut Device; 2], room: &str, seed: u64) -> Vec<Duration> {
    let (mut rng, mut game) = (ChaCha8Rng::seed_from_u64(seed), Game::new(Rules::Standard));
    let (start, mut delays) = (Instant::now() + PACE.mul_f32(rng.random()), Vec::new());
    let plies = rng.random_range(4..=9);
    for ply in 0..=plies {
        if game.outcome().is_some() {
            break;
        }
        let mv = *game.position().legal_moves().choose(&mut rng).unwrap();
        game.play(mv).unwrap();
        let action = if ply < plies { json!({"move": mv}) } else { json!("resign") };
        let ([mover, opponent], due, after) = (&mut players, start + PACE * ply, 2 + ply);
        let moving = async {
            sleep_until(due).await;
            mover
                .ask(
                    &format!("rooms/{room}/actions"),
                    Some(json!({"after": after, "action": action})),
                )
                .await
        };
        let seeing = async {
            opponent.ask(&format!("rooms/{room}/events?after={after}&wait=20"), None).await;
            due.elapsed()
        };
        delays.push(tokio::join!(moving, seeing).1);
        players.reverse();
    }
    delays
}

/// Gives the delays of the round's moves.
async fn play_round(boards: &Value, players: &mut [Device], round: u64) -> Vec<Duration> {
    let mut free = Vec::from_iter(players.iter_mut().map(Some));
    let games = (round << 8..).zip(boards.as_array().unwrap()).map(|(seed, board)| {
        let pair = ["blue", "red"]
            .map(|side| free[board[side].as_u64().unwrap() as usize - 1].take().unwrap());
        play(pair, board["games"][0]["room"].as_str().unwrap(), seed)
    });
    join_all(games).await.concat()
}

fn ms(duration: Duration) -> String {
    format!("{:.1} ms", duration.as_secs_f64() * 1e3)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let sqlite = format!("sqlite:{}", folder.path().join("rooms.db").display());
    let server = Process::start(&env::var("COGANH_BENCH_DATABASE").unwrap_or(sqlite), &[]);
    let (mut organiser, mut projector) =
        (Device::new(server.address).await, Device::new(server.address).await);
    let opened = organiser
        .ask("tournaments", Some(json!({"system": "swiss", "rounds": ROUNDS, "clock": "5+3"})))
        .await;
    let code = opened["code"].as_str().unwrap().to_owned();
    let (path, mut players, mut listeners) =
        (format!("tournaments/{code}"), Vec::new(), Vec::new());
    for number in 0..Terms::MOST_PLAYERS {
        let mut player = Device::new(server.address).await;
        player
            .ask(&format!("{path}/players"), Some(json!({"name": format!("Player {number}")})))
            .await;
        listeners.push(Device::with(player.headers.clone(), server.address).await);
        players.push(player);
    }
    tokio::spawn(async move {
        loop {
            projector.fetch(&format!("/wall/{code}"), None).await;
            sleep(Duration::from_secs(1)).await;
        }
    });

    let (mut delays, mut boards) = (Vec::new(), json!([]));
    for round in 1..=ROUNDS {
        let listening = join_all(listeners.iter_mut().map(|it| it.await_round(&path, round)));
        let running = async {
            delays.extend(play_round(&boards, &mut players, round).await);
            let start = Instant::now();
            organiser.ask(&format!("{path}/rounds"), Some(json!({"round": round}))).await;
            (start, start.elapsed())
        };
        let (_, (start, paired)) = tokio::join!(listening, running);
        println!(
            "round {round}: paired in {}, and all knew after {}",
            ms(paired),
            ms(start.elapsed())
        );
        boards = organiser.ask(&path, None).await["rounds"][round as usize - 1].take();
    }
    delays.sort();
    let at = |percent: usize| ms(delays[(delays.len() - 1) * percent / 100]);
    println!("{} moves: p50 {}, p99 {}, max {}", delays.len(), at(50), at(99), at(100));
}
