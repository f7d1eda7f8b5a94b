mod database;
pub(crate) mod http;
pub(crate) mod network;
pub(crate) mod page;
mod process;

use std::net::SocketAddr;
use std::time::Duration;

use coganh_core::game::Clock;
use coganh_core::room::{Room, Token};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

pub(crate) use database::{Cluster, Database};
pub(crate) use process::{Process, refusal, with_size_limit};

pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

/// Moves that can go round for ever from the Standard start.
pub(crate) const SHUFFLE: [&str; 4] = ["b1b2", "b5b4", "b2b1", "b4b5"];

pub(crate) async fn until(condition: impl AsyncFn() -> bool) {
    let poll = async {
        while !condition().await {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(PATIENCE, poll).await.expect("the condition never held");
}

/// Waits until `/metrics` has this line.
pub(crate) async fn until_reported(server: &Process, line: &str) {
    let user = User::at(server);
    until(async || user.send("/metrics", None).await.1.lines().any(|found| found == line)).await;
}

/// Someone who speaks the API by hand. A refusal is the status and the name of the error.
#[derive(Clone)]
pub(crate) struct User {
    pub(crate) server: SocketAddr,
    pub(crate) headers: Vec<(&'static str, String)>,
    pub(crate) code: String,
}

pub(crate) type Reply = Result<Value, String>;

impl User {
    pub(crate) fn at(server: &Process) -> Self {
        let headers = vec![("Authorization", format!("Bearer {}", Token::random().reveal()))];
        Self { server: server.address, headers, code: String::new() }
    }

    /// The same person, on another server.
    pub(crate) fn via(&self, server: &Process) -> Self {
        Self { server: server.address, ..self.clone() }
    }

    /// The same person, with another code.
    pub(crate) fn with_code(&self, code: &Value) -> Self {
        Self { code: code.as_str().unwrap().into(), ..self.clone() }
    }

    /// Someone else, who has this one's code.
    pub(crate) fn friend(&self, server: &Process) -> Self {
        Self { code: self.code.clone(), ..Self::at(server) }
    }

    pub(crate) fn with(mut self, header: &'static str, value: &str) -> Self {
        self.headers.push((header, value.into()));
        self
    }

    /// The same person, who now speaks the latest protocol.
    pub(crate) fn up_to_date(self) -> Self {
        self.with("Accept", "application/json; protocol=2")
    }

    /// A host, who plays Blue.
    pub(crate) async fn host(server: &Process, clock: Option<&str>) -> Self {
        let mut host = Self::at(server);
        let opened = host.open(json!({"name": "An", "side": "blue", "clock": clock})).await;
        host.code = opened.unwrap()["code"].as_str().unwrap().into();
        host
    }

    /// A host and a guest. The log then holds two events.
    pub(crate) async fn pair(server: &Process, clock: Option<&str>) -> [Self; 2] {
        let host = Self::host(server, clock).await;
        let guest = host.friend(server);
        guest.join().await.unwrap();
        [host, guest]
    }

    pub(crate) async fn send(&self, path: &str, body: Option<&str>) -> http::Answer {
        let mut connection = http::Connection::open(self.server).await.unwrap();
        let message = http::message(path, &self.headers, body);
        timeout(PATIENCE, connection.exchange(&message)).await.unwrap().unwrap()
    }

    /// As `send`, by any method and with the headers of the answer.
    pub(crate) async fn request(&self, method: &str, path: &str, body: &str) -> http::Response {
        let mut connection = http::Connection::open(self.server).await.unwrap();
        connection.send(&http::message_by(method, path, &self.headers, body)).await.unwrap();
        timeout(PATIENCE, connection.receive_whole()).await.unwrap().unwrap()
    }

    async fn ask(&self, path: &str, body: Option<Value>) -> Reply {
        self.call(&format!("rooms{path}"), body).await
    }

    /// For `path` under `/api/v1/`.
    pub(crate) async fn call(&self, path: &str, body: Option<Value>) -> Reply {
        let body = body.map(|body| body.to_string());
        let (status, text) = self.send(&format!("/api/v1/{path}"), body.as_deref()).await;
        let json: Value = serde_json::from_str(&text).unwrap();
        if status == 200 {
            Ok(json)
        } else {
            Err(format!("{status} {}", json["error"].as_str().unwrap()))
        }
    }

    pub(crate) async fn open(&self, opening: Value) -> Reply {
        self.ask("", Some(opening)).await
    }

    pub(crate) async fn join(&self) -> Reply {
        self.ask(&format!("/{}/guest", self.code), Some(json!({"name": "Bình"}))).await
    }

    pub(crate) async fn act(&self, after: usize, action: Value) -> Reply {
        let attempt = json!({"after": after, "action": action});
        self.ask(&format!("/{}/actions", self.code), Some(attempt)).await
    }

    pub(crate) async fn play(&self, after: usize, mv: &str) -> Reply {
        self.act(after, json!({"move": mv})).await
    }

    pub(crate) async fn poll(&self, query: &str) -> Reply {
        self.ask(&format!("/{}/events?{query}", self.code), None).await
    }

    /// The clocks as they stand, and their room.
    pub(crate) async fn clocks(&self) -> (Clock, Room) {
        let mut update = self.poll("").await.unwrap();
        let room: Room = serde_json::from_value(update["events"].take()).unwrap();
        (room.clock(update["now"].as_i64().unwrap()).unwrap(), room)
    }

    /// The whole log, an event as a word.
    pub(crate) async fn story(&self) -> String {
        story(&self.poll("").await.unwrap())
    }
}

/// An update's events, each as a word.
pub(crate) fn story(update: &Value) -> String {
    let word = |event: &Value| {
        let words = [&event["action"]["move"], &event["action"], &event["kind"]];
        words.into_iter().find_map(Value::as_str).unwrap().to_owned()
    };
    update["events"].as_array().unwrap().iter().map(word).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub(crate) fn assert_refused(reply: Reply, expected: &str) {
    assert_eq!(reply, Err(expected.to_owned()));
}

/// Has the host make the first move while the guest waits on `server`.
pub(crate) async fn assert_woken(server: &Process, host: &User, guest: &User) {
    let moving = async {
        until_reported(server, "coganh_waiting_polls 1").await;
        host.play(2, "a2a3").await.unwrap()
    };
    let heard = tokio::join!(guest.poll("after=2&wait=20"), moving).0.unwrap();
    assert_eq!(story(&heard), "joined a2a3");
    // A poll that ran to its end would find the move too.
    let delay = heard["now"].as_i64().unwrap() - heard["events"][1]["at"].as_i64().unwrap();
    assert!(delay < 15_000);
}
