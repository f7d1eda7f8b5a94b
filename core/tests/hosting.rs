//! The port of a room on this device, through real sockets on loopback.

#[path = "common/nobody.rs"]
mod nobody;

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use std::{fs, thread};

use coganh_core::app::{App, Config, Event, WebApp};
use coganh_core::data::Pack;
use nobody::Nobody;
use serde_json::Value;
use tempfile::TempDir;

/// It has every file, whose content is its path.
struct Echo;

impl WebApp for Echo {
    fn file(&self, path: String) -> Option<Vec<u8>> {
        Some(path.into())
    }
}

struct Host {
    app: App,
    folder: TempDir,
    /// Each host takes the port that the last one has left.
    _turn: MutexGuard<'static, ()>,
}

fn eventually(holds: impl Fn() -> bool) {
    let mut tries = (0..6_000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| holds()));
}

fn launch(folder: &TempDir) -> App {
    let app = App::new(folder.path().display().to_string(), Config::default(), Arc::new(Nobody));
    app.inspect(|app| app.allow_hosting(Arc::new(Echo))).unwrap()
}

impl Host {
    fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let (_turn, folder) = (TURN.lock().unwrap(), tempfile::tempdir().unwrap());
        let host = Self { app: launch(&folder), folder, _turn };
        for id in ["friend", "open-nearby"] {
            host.app.send(Event::Press { id: id.into() });
        }
        host.await_port();
        host
    }

    /// The lobby has a link or says that there is no network, once the port is known.
    fn await_port(&self) {
        eventually(|| {
            let screen = format!("{:?}", self.app.screen().unwrap());
            screen.contains("/r/") && !screen.contains("localhost") || screen.contains("no Wi-Fi")
        });
    }

    fn stored(&self) -> Value {
        let file = fs::read(self.folder.path().join("hosted.json")).unwrap();
        serde_json::from_slice::<Value>(&file).unwrap()["data"].take()
    }

    fn connect(&self) -> Option<TcpStream> {
        TcpStream::connect((Ipv4Addr::LOCALHOST, self.stored()["port"].as_u64()? as u16)).ok()
    }

    /// The answer to a request with this first line and these headers.
    fn ask(&self, head: &str, body: &str) -> Vec<u8> {
        let head = head.replace("CODE", self.stored()["code"].as_str().unwrap());
        let request =
            format!("{head}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        let (mut stream, mut answer) = (self.connect().unwrap(), Vec::new());
        stream.write_all(request.as_bytes()).and_then(|()| stream.read_to_end(&mut answer)).ok();
        answer
    }

    fn get(&self, path: &str) -> String {
        String::from_utf8_lossy(&self.ask(&format!("GET {path} HTTP/1.1"), "")).into_owned()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.app.stop();
    }
}

#[test]
fn it_serves_the_web_app_with_the_cores_own_data_and_no_other_file() {
    let host = Host::new();
    assert!(host.get("/").contains("text/html") && host.get("/?x=1").ends_with("\r\nindex.html"));
    assert!(host.get("/r/K7M3XP").contains("location: /#/r/K7M3XP\r\n"));
    for pack in Pack::ALL {
        let answer = host.ask(&format!("GET /assets/00ff-{} HTTP/1.1", pack.file_name()), "");
        assert!(answer.ends_with(pack.bytes().unwrap()), "{pack:?}");
    }
    for path in ["/../hosted.json", "/a/../b", "//etc/hosts", "/%2e%2e/a", "/a\\b", "/.hidden"] {
        assert!(host.get(path).starts_with("HTTP/1.1 40"), "{path}");
    }
}

#[test]
fn a_request_past_a_limit_is_refused_and_the_room_goes_on() {
    let host = Host::new();
    let join = "POST /api/v1/rooms/CODE/guest HTTP/1.1";
    assert!(host.ask(join, &" ".repeat(1_025)).starts_with(b"HTTP/1.1 413"));
    assert!(!host.get(&format!("/{}", "a".repeat(9_000))).contains(" 200 "));

    let held = Vec::from_iter((0..16).filter_map(|_| host.connect()));
    assert_eq!(host.get("/"), "");
    drop(held);
    eventually(|| host.get("/api/v1/rooms/CODE/events").contains("\"opened\""));

    assert!((0..100_000).any(|_| host.get("/").contains("too-many-connections")));
    eventually(|| host.get("/").contains(" 200 "));
}

#[test]
fn the_port_closes_with_the_app_and_opens_again_with_the_same_room() {
    let mut host = Host::new();
    let before = host.stored();
    host.app.stop();
    assert!(host.connect().is_none());
    host.app = launch(&host.folder);
    host.await_port();
    assert_eq!(host.stored()["port"], before["port"]);
    assert!(host.get("/api/v1/rooms/CODE/events").contains(before["code"].as_str().unwrap()));
}
