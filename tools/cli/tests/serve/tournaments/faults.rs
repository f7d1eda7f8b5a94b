//! A Swiss of 64 scripts, over a network that drops, repeats and delays, while servers are killed
//! and the database crashes. Each keeps its own score, which the standings must then match.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use coganh_core::game::Record;
use coganh_core::room::{Room, Seat, Token};
use coganh_core::tournament::{Overview, Points, Score, Stage, Summary};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::support::network::Network;
use crate::support::{Database, User, http};

const PLAYERS: usize = 64;
const ROUNDS: usize = 4;
/// The side to move resigns after so many, or one more.
const PLIES: usize = 4;

struct Script {
    network: Arc<Network>,
    headers: Vec<(&'static str, String)>,
    rng: ChaCha8Rng,
}

impl Script {
    fn new(seed: usize, network: &Arc<Network>) -> Self {
        let headers = vec![("Authorization", format!("Bearer {}", Token::random().reveal()))];
        Self { network: network.clone(), headers, rng: ChaCha8Rng::seed_from_u64(seed as u64) }
    }

    /// Sends it until it is answered. No answer may be a refusal.
    async fn ask<T: DeserializeOwned>(&mut self, path: &str, body: Option<Value>) -> T {
        let body = body.map(|body| body.to_string());
        let message = http::message(&format!("/api/v1/{path}"), &self.headers, body.as_deref());
        let mut pause = Duration::ZERO;
        loop {
            match self.network.send(message.clone(), pause, &mut self.rng).await {
                Some((200, text)) => return serde_json::from_str(&text).unwrap(),
                Some((503, _)) | None => pause = Duration::from_millis(150),
                Some(refusal) => panic!("{path} {body:?}: {refusal:?}"),
            }
        }
    }

    async fn until(&mut self, path: &str, holds: impl Fn(&Summary) -> bool) -> Summary {
        let mut after = 0;
        loop {
            let summary: Summary =
                self.ask(&format!("{path}/summary?after={after}&wait=20"), None).await;
            if holds(&summary) {
                return summary;
            }
            after = summary.version;
        }
    }

    /// Gives the points that the game in this room has earned.
    async fn play(&mut self, path: &str) -> Points {
        loop {
            let mut update: Value = self.ask(&format!("{path}/events"), None).await;
            let (seat, room): (Seat, Room) =
                serde_json::from_value(json!([update["seat"], update["events"].take()])).unwrap();
            let (game, after) = (room.game(), room.log().len());
            if let Some(outcome) = game.outcome() {
                return Score::from(outcome).points(room.side_of(seat));
            }
            if game.position().turn() != room.side_of(seat) {
                self.ask::<Value>(&format!("{path}/events?after={after}&wait=20"), None).await;
                continue;
            }
            let mv = json!({"move": game.position().legal_moves().choose(&mut self.rng)});
            let actions = [json!("resign"), mv];
            let choices = [&actions[1..], &actions[..], &actions[..1]]
                [(game.moves().len() + 1).saturating_sub(PLIES)];
            let action = choices.choose(&mut self.rng).unwrap();
            self.ask::<Value>(
                &format!("{path}/actions"),
                Some(json!({"after": after, "action": action})),
            )
            .await;
            self.network.moves.fetch_add(1, Relaxed);
        }
    }
}

/// The player's id, and for each round their opponent's name and their points.
async fn take_part(mut script: Script, path: String) -> (usize, Vec<(String, Points)>) {
    let entered: Summary =
        script.ask(&format!("{path}/players"), Some(json!({"name": "An"}))).await;
    let mut card = Vec::new();
    for round in 1..=ROUNDS {
        let own = script.until(&path, |it| it.round == round).await.you.unwrap();
        let points = script.play(&format!("rooms/{}", own.room.unwrap())).await;
        card.push((own.opponent.unwrap().to_string(), points));
    }
    (entered.you.unwrap().player.id, card)
}

async fn organise(network: &Arc<Network>) -> (String, Vec<(usize, Vec<(String, Points)>)>) {
    let mut organiser = Script::new(0, network);
    let opened: Summary =
        organiser.ask("tournaments", Some(json!({"system": "swiss", "rounds": ROUNDS}))).await;
    let path = format!("tournaments/{}", opened.code);
    let players: JoinSet<_> =
        (1..=PLAYERS).map(|seed| take_part(Script::new(seed, network), path.clone())).collect();
    let pairing = async {
        for round in 1..=ROUNDS {
            organiser
                .until(&path, |it| {
                    it.entries == PLAYERS && it.round == round - 1 && it.stage != Stage::Playing
                })
                .await;
            organiser
                .ask::<Summary>(&format!("{path}/rounds"), Some(json!({"round": round})))
                .await;
        }
    };
    (opened.code.to_string(), tokio::join!(players.join_all(), pairing).0)
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn the_standings_are_right_at_the_end() {
    let database = Database::exclusive().await;
    let network = Network::new(&database);
    let all = async {
        tokio::join!(
            organise(&network),
            network.wreak_havoc(&database, PLAYERS / 2 * ROUNDS * PLIES)
        )
    };
    let ((code, cards), servers) = timeout(Duration::from_mins(10), all).await.unwrap();
    network.close();
    drop(servers);

    let server = database.serve();
    let witness = User { code, ..User::at(&server) };
    let Overview { players, rounds, .. } = serde_json::from_value(witness.look("").await).unwrap();
    assert_eq!((players.len(), rounds.len()), (PLAYERS, ROUNDS));
    let card = |id| &cards.iter().find(|card| card.0 == id).unwrap().1;
    let points = |id| card(id).iter().map(|game| game.1).sum::<Points>();
    let worth =
        |name: &String| points(players.iter().find(|it| it.name.as_str() == name).unwrap().id);
    for player in &players {
        let games = card(player.id);
        assert_eq!(BTreeSet::from_iter(games.iter().map(|game| &game.0)).len(), ROUNDS);
        assert_eq!(player.points, points(player.id));
        assert_eq!(player.buchholz, games.iter().map(|game| worth(&game.0)).sum());
        assert_eq!(
            player.sonneborn_berger,
            games.iter().map(|game| game.1.times(worth(&game.0))).sum()
        );
    }
    assert!(players.iter().rev().is_sorted_by_key(|it| (
        it.points,
        it.buchholz_cut_1,
        it.buchholz
    )));
    let games = Record::read_all(witness.download("games.txt").await.as_bytes(), None);
    assert_eq!(
        games.iter().flatten().filter(|it| it.game.outcome().is_some()).count(),
        PLAYERS / 2 * ROUNDS
    );
}
