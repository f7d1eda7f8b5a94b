//! 200 games between real clients, over a network that drops, repeats and delays, while servers
//! are killed and the database crashes. The seed fixes each player's faults and moves, though not
//! how they interleave.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use coganh_core::room::{Action, Client, Event, Opening, Reaction, Request, Room, Seat, Setback};
use coganh_core::rules::{Rules, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::support::http::{Answer, forwarded};
use crate::support::network::Network;
use crate::support::{Database, User};

const SEED: u64 = 1;
const GAMES: usize = 200;
/// The side to move then resigns.
const PLIES: usize = 16;

type Flight = Pin<Box<dyn Future<Output = (Request, Option<Answer>)> + Send>>;

struct Player {
    number: usize,
    client: Client,
    rng: ChaCha8Rng,
    network: Arc<Network>,
    /// All that this player chose to do.
    chosen: Vec<Action>,
}

impl Player {
    fn new(number: usize, client: Client, network: &Arc<Network>) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(SEED << 32 | number as u64);
        Self { number, client, rng, network: network.clone(), chosen: Vec::new() }
    }

    fn launch(&mut self, request: Request, pause: Duration) -> Flight {
        let answer = self.network.send(forwarded(&request, self.number), pause, &mut self.rng);
        Box::pin(async move { (request, answer.await) })
    }

    fn choose(&mut self) {
        let (Some(seat), Some(room)) = (self.client.seat(), self.client.room()) else { return };
        let (position, plies) = (room.game().position(), room.game().moves().len());
        if !room.is_playing()
            || position.turn() != room.side_of(seat)
            || self.client.errand().is_some()
        {
            return;
        }
        let mv = *position.legal_moves().choose(&mut self.rng).unwrap();
        let remark = self.rng.random_bool(0.1).then_some(Action::React(Reaction::Oops));
        let main = if plies < PLIES { Action::Move(mv) } else { Action::Resign };
        for action in remark.into_iter().chain([main]) {
            self.client.act(action).unwrap();
            self.chosen.push(action);
        }
        self.network.moves.fetch_add(1, Relaxed);
    }

    async fn run(&mut self, is_done: impl Fn(&Client) -> bool) {
        let mut flights: [Option<Flight>; 2] = [None, None];
        let mut pause = Duration::ZERO;
        while !is_done(&self.client) {
            self.choose();
            if self.rng.random_bool(0.02) {
                // The app is killed, and starts again from what it had saved.
                self.client = serde_json::from_value(serde_json::json!(self.client)).unwrap();
                flights = [None, None];
            }
            let wanted = [self.client.poll(Duration::from_secs(20)), self.client.errand()];
            for (flight, request) in flights.iter_mut().zip(wanted) {
                if flight.is_none() {
                    *flight = request.map(|request| self.launch(request, pause));
                }
            }
            let [poll, errand] = &mut flights;
            let (lane, (request, answer)) = tokio::select! {
                Some(landed) = async { Some(poll.as_mut()?.await) } => (0, landed),
                Some(landed) = async { Some(errand.as_mut()?.await) } => (1, landed),
            };
            flights[lane] = None;
            let answer = answer.as_ref().map(|(status, body)| (*status, body.as_str()));
            pause = match self.client.receive(&request, answer, 0) {
                Ok(()) => Duration::ZERO,
                Err(Setback::Unreachable) => self.client.pause() / 4,
                // A lost event would show as `Ahead`, and a doubled move as an illegal one.
                Err(refusal) => panic!("player {}: {refusal:?} for {request:?}", self.number),
            };
        }
    }
}

async fn play(game: usize, network: Arc<Network>) -> [Player; 2] {
    let (side, rules) = (Side::BOTH[game % 2], Rules::BOTH[game / 2 % 2]);
    let opening = Opening::new("An".parse().unwrap(), side, rules, None);
    let mut host =
        Player::new(2 * game, Client::host("localhost".parse().unwrap(), opening), &network);
    host.run(|client| client.invitation().is_some()).await;
    let mut guest =
        Player::new(2 * game + 1, Client::visit(host.client.invitation().unwrap()), &network);
    guest.client.join("Bình".parse().unwrap());
    let is_over =
        |client: &Client| client.room().is_some_and(|room| room.game().outcome().is_some());
    tokio::join!(host.run(is_over), guest.run(is_over));
    [host, guest]
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn no_move_is_lost_or_doubled() {
    let database = Database::exclusive().await;
    let network = Network::new(&database);
    let games: JoinSet<_> = (0..GAMES).map(|game| play(game, network.clone())).collect();
    let all =
        async { tokio::join!(games.join_all(), network.wreak_havoc(&database, GAMES * PLIES)) };
    let (games, servers) = timeout(Duration::from_mins(10), all).await.unwrap();
    network.close();
    drop(servers);

    let witness = database.serve();
    for players in &games {
        let code = players[0].client.invitation().unwrap().code.to_string();
        let mut stored = User { code, ..User::at(&witness) }.poll("").await.unwrap();
        let stored: Room = serde_json::from_value(stored["events"].take()).unwrap();
        for (player, own_seat) in players.iter().zip(Seat::BOTH) {
            assert_eq!(player.client.room().unwrap().log(), stored.log());
            let done = stored.log().iter().filter_map(|entry| match entry.event {
                Event::Acted { seat, action } if seat == own_seat => Some(action),
                _ => None,
            });
            assert_eq!(done.collect::<Vec<_>>(), player.chosen);
        }
    }
}
