//! The sockets of a room on this device. They have a thread of their own, which lasts only as long
//! as the port is open.

mod admission;
mod http;
mod network;
mod site;

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::{oneshot, watch};
use tokio::time::{interval, sleep};

use admission::Admission;
pub use site::WebApp;

use crate::app::pure::HostNews;

const BETWEEN_LOOKS_AT_THE_ADDRESS: Duration = Duration::from_secs(2);
const AFTER_A_FAILURE: Duration = Duration::from_secs(1);

/// What the connections share.
struct Exchange {
    tell: Box<dyn Fn(HostNews) + Send + Sync>,
    web_app: Arc<dyn WebApp>,
    /// The calls that wait for the core.
    waiting: Mutex<HashMap<u32, oneshot::Sender<(u16, String)>>>,
}

impl Exchange {
    fn take(&self, id: u32) -> Option<oneshot::Sender<(u16, String)>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).remove(&id)
    }
}

pub(super) struct Listener {
    exchange: Arc<Exchange>,
    /// The port to listen at. Without it, the thread ends.
    port: Option<watch::Sender<u16>>,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    pub(super) fn open(
        port: u16,
        web_app: Arc<dyn WebApp>,
        tell: impl Fn(HostNews) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let exchange =
            Arc::new(Exchange { tell: Box::new(tell), web_app, waiting: Mutex::default() });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (port, wanted) = watch::channel(port);
        let work = listen(wanted, exchange.clone());
        let thread = thread::Builder::new()
            .name("coganh-host".into())
            .spawn(move || runtime.block_on(work))?;
        Ok(Self { exchange, port: Some(port), thread: Some(thread) })
    }

    /// Takes a new socket, and keeps the connections.
    pub(super) fn reopen(&self, port: u16) {
        self.port.iter().for_each(|wanted| wanted.send_modify(|wanted| *wanted = port));
    }

    pub(super) fn reply(&self, id: u32, status: u16, body: String) {
        if let Some(caller) = self.exchange.take(id) {
            caller.send((status, body)).ok();
        }
    }
}

/// The port is free again when this returns.
impl Drop for Listener {
    fn drop(&mut self) {
        self.port = None;
        self.thread.take().map(JoinHandle::join);
    }
}

async fn listen(mut wanted: watch::Receiver<u16>, exchange: Arc<Exchange>) {
    let admission = Admission::default();
    loop {
        let port = *wanted.borrow_and_update();
        let attempt = async {
            let Err(_) = accept_all(port, &admission, &exchange).await;
            (exchange.tell)(HostNews::Listening { port, ip: None });
            sleep(AFTER_A_FAILURE).await;
        };
        tokio::select! {
            () = attempt => {}
            change = wanted.changed() => if change.is_err() { return },
        }
    }
}

async fn accept_all(
    port: u16,
    admission: &Admission,
    exchange: &Arc<Exchange>,
) -> io::Result<Infallible> {
    // On every network, so that the room follows the phone from the Wi-Fi to its hotspot.
    let socket = match TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)).await {
        Ok(socket) => socket,
        Err(_) => TcpListener::bind((Ipv4Addr::UNSPECIFIED, 0)).await?,
    };
    let (port, mut looks, mut told) =
        (socket.local_addr()?.port(), interval(BETWEEN_LOOKS_AT_THE_ADDRESS), None);
    loop {
        tokio::select! {
            _ = looks.tick() => {
                let ip = network::own_address();
                if told.replace(ip) != Some(ip) {
                    (exchange.tell)(HostNews::Listening { port, ip });
                }
            }
            accepted = socket.accept() => {
                let (stream, peer) = accepted?;
                if let Some(pass) = admission.admit(peer.ip()) {
                    tokio::spawn(http::serve(stream, pass, exchange.clone()));
                }
            }
        }
    }
}
