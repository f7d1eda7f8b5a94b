//! A load balancer without sticky sessions, whose servers are killed.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::{Rng, RngExt};
use tokio::task::block_in_place;
use tokio::time::sleep;

use super::http::{Answer, Connection};
use super::{Database, Process, until};

const CRASHES: usize = 6;

pub(crate) struct Network {
    servers: Mutex<Vec<Option<SocketAddr>>>,
    /// How far the players have come, which times the crashes.
    pub(crate) moves: AtomicUsize,
}

impl Network {
    /// With two servers where `database` allows that.
    pub(crate) fn new(database: &Database) -> Arc<Self> {
        let count = if database.is_postgres() { 2 } else { 1 };
        Arc::new(Self { servers: vec![None; count].into(), moves: 0.into() })
    }

    async fn deliver(
        self: Arc<Self>,
        message: String,
        to: usize,
        delay: Duration,
    ) -> Option<Answer> {
        sleep(delay).await;
        let server = {
            let servers = self.servers.lock().unwrap();
            servers[to % servers.len()]?
        };
        Connection::open(server).await.ok()?.exchange(&message).await.ok()
    }

    /// Sends `message` after a `pause`, and drops, repeats or delays it as `rng` decides.
    pub(crate) fn send<R: Rng>(
        self: &Arc<Self>,
        message: String,
        pause: Duration,
        rng: &mut R,
    ) -> impl Future<Output = Option<Answer>> + Send + use<R> {
        let fault = rng.random_range(0..20);
        let mut copy = |longest_delay_ms| {
            let delay = pause + Duration::from_millis(rng.random_range(0..=longest_delay_ms));
            self.clone().deliver(message.clone(), rng.random_range(0..2), delay)
        };
        let (original, late) = (copy(if fault == 0 { 500 } else { 0 }), copy(2_000));
        async move {
            match fault {
                // The request is lost; the answer is lost; the client gives up before it arrives.
                1 => None,
                2 => original.await.and(None),
                3 => Some(tokio::spawn(late)).and(None),
                // It arrives twice.
                4 | 5 => Some(tokio::spawn(late)).and(original.await),
                _ => original.await,
            }
        }
    }

    /// Runs the servers, and crashes them and the database in the course of so many `moves`.
    /// It gives those that run at the end.
    pub(crate) async fn wreak_havoc(
        &self,
        database: &Database,
        moves: usize,
    ) -> Vec<Option<Process>> {
        let mut servers =
            Vec::from_iter(self.servers.lock().unwrap().iter().map(|_| None::<Process>));
        for crash in 0.. {
            for (slot, server) in
                servers.iter_mut().enumerate().filter(|(_, server)| server.is_none())
            {
                let start = || Process::start(&database.url, &["--trusted-proxy", "127.0.0.1"]);
                let address = server.insert(block_in_place(start)).address;
                self.servers.lock().unwrap()[slot] = Some(address);
            }
            if crash == CRASHES {
                break;
            }
            until(async || self.moves.load(Relaxed) > moves * (crash + 1) / (CRASHES + 3)).await;
            if database.is_postgres() && crash % 3 == 1 {
                block_in_place(|| database.restart());
            } else {
                let slot = crash % servers.len();
                self.servers.lock().unwrap()[slot] = None;
                servers[slot] = None;
            }
        }
        servers
    }

    /// Late copies then go nowhere, and not to whatever takes a server's port.
    pub(crate) fn close(&self) {
        self.servers.lock().unwrap().fill(None);
    }
}
