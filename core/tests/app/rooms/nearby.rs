//! A room on the host's own phone. The test stands in for its sockets.

use std::cell::Cell;
use std::net::Ipv4Addr;
use std::time::Duration;

use coganh_core::app::pure::{Call, HostNews, HostOrder, Input};
use coganh_core::app::{Effect, Event};
use serde_json::Value;

use crate::driver::Driver;
use crate::history::{export, go_home, import_value};

const WIFI: Ipv4Addr = Ipv4Addr::new(192, 168, 1, 5);
const HOTSPOT: Ipv4Addr = Ipv4Addr::new(172, 20, 10, 1);
const ROUND: Duration = Duration::from_millis(100);

struct Host {
    app: Driver,
    ip: Cell<Option<Ipv4Addr>>,
    port: Cell<Option<u16>>,
}

impl Host {
    fn new(ip: Option<Ipv4Addr>, presses: &str) -> Self {
        let host = Self { app: Driver::new(), ip: ip.into(), port: None.into() };
        host.tell(HostNews::Able);
        host.app.press(&format!("friend side-blue {presses}open-nearby"));
        host.carry(&[]);
        host
    }

    fn tell(&self, news: HostNews) {
        self.app.feed(Input::Host(news));
    }

    fn move_to(&self, ip: Option<Ipv4Addr>) {
        self.ip.set(ip);
        self.port.get().into_iter().for_each(|port| self.tell(HostNews::Listening { port, ip }));
    }

    fn kill(&mut self) {
        self.app.kill();
        self.port.set(None);
        self.tell(HostNews::Able);
    }

    fn link(&self) -> String {
        self.app.words().lines().find(|line| line.starts_with("http://")).unwrap().to_owned()
    }

    /// Carries what the `guests` ask and the host answers, once.
    fn carry(&self, guests: &[&Driver]) {
        let origin =
            self.ip.get().zip(self.port.get()).map(|(ip, port)| format!("http://{ip}:{port}"));
        for (guest, effect) in
            guests.iter().flat_map(|it| it.effects().into_iter().map(move |effect| (it, effect)))
        {
            match effect {
                Effect::Fetch { request } => {
                    match origin.as_ref().and_then(|it| request.url.strip_prefix(it)) {
                        Some(target) => {
                            let [authorization, accept] =
                                ["Authorization", "Accept"].map(|it| request.headers[it].clone());
                            let call = Call {
                                target: target.into(),
                                authorization,
                                accept,
                                body: request.body.map(Vec::from),
                            };
                            self.tell(HostNews::Called { id: request.id, call });
                        }
                        None => guest.send(Event::FetchFailed { id: request.id }),
                    }
                }
                Effect::CancelFetch { id } => self.tell(HostNews::HungUp { id }),
                _ => {}
            }
        }
        for order in self.app.host_orders() {
            match order {
                HostOrder::Listen { port } => {
                    self.port.set(Some(port));
                    self.move_to(self.ip.get());
                }
                HostOrder::Close => self.port.set(None),
                HostOrder::Reply { id, status, body } => {
                    guests
                        .iter()
                        .for_each(|it| it.send(Event::Fetched { id, status, body: body.clone() }));
                }
            }
        }
    }

    #[track_caller]
    fn until(&self, guests: &[&Driver], holds: impl Fn() -> bool) {
        for _ in 0..600 {
            self.carry(guests);
            if holds() {
                return;
            }
            guests.iter().copied().chain([&self.app]).for_each(|app| app.pass(ROUND));
        }
        panic!("stuck at: {}\n\n{:?}", self.app.words(), guests.first().map(|it| it.words()));
    }

    fn seat(&self) -> Driver {
        let guest = Driver::new();
        guest.send(Event::OpenText { text: self.link() });
        self.until(&[&guest], || guest.screen().id == "room-join");
        guest.press("join");
        self.until(&[&guest], || [&guest, &self.app].iter().all(|it| it.screen().id == "room"));
        guest
    }

    /// The host has Blue.
    #[track_caller]
    fn play(&self, guest: &Driver, moves: &str) {
        for mv in moves.split(' ') {
            let before = self.app.position();
            [&self.app, guest][before.turn().index()].play(mv);
            let after = before.after(mv.parse().unwrap());
            self.until(&[guest], || [&self.app, guest].iter().all(|it| it.position() == after));
        }
    }

    /// The status and the JSON that answer a call.
    fn ask(&self, route: &str, token: char, body: Option<&str>) -> (u16, Value) {
        let code = &serde_json::from_str::<Value>(&self.app.disk.text("hosted.json").unwrap())
            .unwrap()["data"]["code"];
        let target = format!("/api/v1/rooms{}", route.replace("CODE", code.as_str().unwrap()));
        let authorization = format!("Bearer {}", token.to_string().repeat(32));
        let call = Call { target, authorization, accept: String::new(), body: body.map(Vec::from) };
        self.tell(HostNews::Called { id: 0, call });
        let Some(HostOrder::Reply { status, body, .. }) = self.app.host_orders().pop() else {
            panic!()
        };
        (status, serde_json::from_str(&body).unwrap())
    }
}

#[test]
fn only_an_app_that_can_listen_offers_it() {
    let app = Driver::new();
    app.press("friend");
    app.press_in_vain("open-nearby");
}

#[test]
fn two_phones_play_a_whole_game_and_the_host_makes_no_request() {
    let host = Host::new(Some(WIFI), "");
    assert!(host.link().starts_with("http://192.168.1.5:4264/r/"));
    let guest = host.seat();
    host.play(&guest, "c2c3 a5b4 c3d4 b4a3 c4b4 b5a5 c5b5");
    host.until(&[&guest], || guest.status().starts_with("You lose"));
    assert!(!host.app.effects().iter().any(|it| matches!(it, Effect::Fetch { .. })));
    for app in [&host.app, &guest] {
        assert_eq!(export(app)["data"]["games"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn it_listens_only_while_the_room_is_open_on_the_phone() {
    let host = Host::new(Some(WIFI), "");
    let is_open_after = |seconds| {
        host.app.pass(Duration::from_secs(seconds));
        host.carry(&[]);
        host.port.get().is_some()
    };
    host.app.send(Event::Pause);
    assert_eq!([is_open_after(599), is_open_after(1)], [true, false]);
    host.app.send(Event::Resume);
    assert!(is_open_after(0));
    go_home(&host.app);
    assert_eq!([is_open_after(4), is_open_after(1), is_open_after(60)], [true, false, false]);
    host.app.press(&host.app.offered()[0]);
    assert!(is_open_after(0));
    host.app.press("close-room");
    assert!(!is_open_after(5));
}

#[test]
fn a_move_gets_through_a_locked_screen_and_a_killed_host_loses_neither_it_nor_time() {
    let mut host = Host::new(Some(WIFI), "clock-5 ");
    let guest = host.seat();
    host.play(&guest, "a1b2 e5d4 b2a1");
    host.app.send(Event::Pause);
    guest.play("d4e5");
    host.until(&[&guest], || host.app.disk.text("hosted.json").unwrap().contains("d4e5"));
    host.app.kill();
    host.app.pass(Duration::from_hours(1));
    host.kill();
    guest.send(Event::Pause);
    guest.send(Event::Resume);
    host.until(&[&guest], || host.app.status() == "Your move");
    host.play(&guest, "a1b2");
    assert!(host.app.players().iter().all(|it| it.clock.as_deref() > Some("4:50")));
}

#[test]
fn a_clock_runs_out_though_nobody_asks() {
    let host = Host::new(Some(WIFI), "clock-5 ");
    host.play(&host.seat(), "a1b2 e5d4 b2a1");
    host.app.pass(Duration::from_secs(301));
    assert!(host.app.status().starts_with("You win!"), "{}", host.app.status());
}

#[test]
fn after_a_change_of_address_the_friend_gets_back_in_with_the_app_or_with_a_new_browser() {
    for keeps_token in [true, false] {
        let host = Host::new(Some(WIFI), "");
        let mut guest = host.seat();
        host.play(&guest, "a1b2");
        host.move_to(Some(HOTSPOT));
        guest.send(Event::Pause);
        host.until(&[&guest], || host.app.offered().contains(&"show-code".into()));
        host.app.press("show-code");
        assert!(host.link().starts_with("http://172.20.10.1:4264/"));
        guest = if keeps_token { guest } else { Driver::new() };
        guest.send(Event::OpenText { text: host.link() });
        guest.send(Event::Resume);
        host.until(&[&guest], || {
            guest.status() == "Your move" && host.app.screen().sheet.is_none()
        });
        host.play(&guest, "e5d4");
        assert_eq!(export(&guest)["data"]["rooms"]["tables"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_browser_that_was_let_back_in_leaves_the_first_its_seat_too() {
    let host = Host::new(Some(WIFI), "");
    let guest = host.seat();
    guest.send(Event::Pause);
    host.until(&[&guest], || host.app.offered().contains(&"show-code".into()));
    host.app.press("show-code");
    assert_eq!(host.ask("/CODE/events?after=2", 'a', None).1["seat"], "guest");
    guest.send(Event::Resume);
    host.until(&[&guest], || host.app.screen().sheet.is_none());
    host.play(&guest, "a1b2 e5d4");
}

#[test]
fn pressing_it_again_keeps_a_waiting_code_and_a_game_whose_end_was_not_seen() {
    let host = Host::new(Some(WIFI), "");
    let link = host.link();
    go_home(&host.app);
    host.app.press("friend open-nearby");
    host.until(&[], || host.app.words().contains(&link));
    let guest = host.seat();
    host.play(&guest, "a1b2 e5d4");
    go_home(&host.app);
    host.app.press("friend");
    guest.press("menu resign confirm-resign");
    host.until(&[&guest], || guest.status() == "You lose by resignation.");
    host.app.press("open-nearby");
    assert!(host.app.status().starts_with("You win!"));
    go_home(&host.app);
    host.app.press("friend open-nearby");
    assert_eq!(host.app.screen().id, "room-invitation");
}

#[test]
fn nobody_takes_the_seat_of_a_friend_who_is_away_unless_the_host_shows_the_code() {
    let host = Host::new(Some(WIFI), "");
    let guest = host.seat();
    guest.send(Event::Pause);
    host.until(&[&guest], || host.app.offered().contains(&"show-code".into()));
    assert_eq!(host.ask("/CODE/events", 'a', None).1["seat"], Value::Null);
    host.app.press("show-code");
    host.app.send(Event::Back);
    assert_eq!(host.ask("/CODE/events", 'a', None).1["seat"], Value::Null);
}

#[test]
fn the_lobby_says_when_there_is_no_wifi_and_when_nobody_gets_through() {
    let host = Host::new(None, "");
    host.app.assert_shows("on no Wi-Fi");
    host.app.press_in_vain("share-link copy-link");
    host.move_to(Some(WIFI));
    host.until(&[], || host.app.words().contains("http://192.168.1.5"));
    host.app.pass(Duration::from_secs(30));
    host.app.assert_shows("Some networks keep phones apart");
    host.ask("/CODE/events", 'a', None);
    host.app.assert_shows("scans the code");
}

#[test]
fn it_serves_that_room_alone_and_speaks_the_first_version_too() {
    let host = Host::new(Some(WIFI), "");
    let act = Some(r#"{"after": 2, "action": "call-off"}"#);
    let refusal =
        |(status, body): (u16, Value)| (status, body["error"].as_str().unwrap().to_owned());
    assert_eq!(host.ask("/CODE/guest", 'a', Some("{}")).1["seat"], "guest");
    for (route, token, body, status, error) in [
        ("", 'b', Some(r#"{"side": "blue"}"#), 404, "no-room"),
        ("/K7M3XP/events", 'b', None, 404, "no-room"),
        ("/CODE/guest", 'b', Some("{}"), 409, "room-full"),
        ("/CODE/guest", 'z', Some("{}"), 401, "no-token"),
        ("/CODE/actions", 'b', act, 403, "not-seated"),
        ("/CODE/actions", 'a', act, 400, "malformed"),
        ("/CODE/actions", 'a', Some("{"), 400, "malformed"),
        ("/CODE/events?after=x", 'a', None, 400, "malformed"),
        ("/CODE/events?after=9&wait=9", 'a', None, 409, "ahead"),
    ] {
        assert_eq!(refusal(host.ask(route, token, body)), (status, error.into()), "{route}");
    }
    host.until(&[], || host.app.screen().id == "room");
    host.app.press("call-off confirm-call-off");
    assert_eq!(host.ask("/CODE/events", 'a', None).1["events"][1]["action"], "close");
}

#[test]
fn the_game_that_is_going_on_is_not_replaced_and_moves_with_a_backup() {
    let host = Host::new(Some(WIFI), "");
    let guest = host.seat();
    host.play(&guest, "a1b2");
    let other = Host { app: Driver::new(), ip: Some(WIFI).into(), port: None.into() };
    other.tell(HostNews::Able);
    other.app.press("friend open-nearby");
    import_value(&other.app, &export(&host.app));
    go_home(&other.app);
    other.app.press("friend open-nearby");
    guest.send(Event::Pause);
    guest.send(Event::Resume);
    other.play(&guest, "e5d4 b2a1");
}
