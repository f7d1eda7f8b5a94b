//! Whatever stands in a player's way is put in words.

use std::time::Duration;

use coganh_core::app::Event;
use coganh_core::room::Refusal;
use serde_json::{Value, from_value, json};

use super::network::{LINK, Phone, Server, Signal};
use super::{pair, play};

fn react_five_times(server: &Server, phone: &Phone) {
    for _ in 0..5 {
        let before = server.events();
        phone.app.press("react react-oops");
        server.until(&[phone], || server.events() > before);
    }
}

/// Adds what a later server might to the log.
fn add_event(server: &Server, mut event: Value) {
    event["at"] = server.now().into();
    server.room.borrow_mut().as_mut().unwrap().record(from_value(event).unwrap()).unwrap();
}

#[test]
fn five_reactions_cost_no_offer_and_a_sixth_gets_the_reason() {
    let server = Server::default();
    let (host, guest) = pair(&server, "side-blue");
    play(&server, [&host, &guest], "b1b2 b5b4");
    react_five_times(&server, &host);
    assert!(["take-back", "offer-draw"].iter().all(|id| host.app.button(id).unwrap().enabled));
    host.app.press("react react-oops");
    host.app.assert_shows("five reactions between two moves, or after a game. Your move");
    host.app.press("menu resign confirm-resign");
    server.until_shown(&[&host], "You lose");
    react_five_times(&server, &host);
    host.app.press("rematch");
    server.until_shown(&[&guest, &host], "An wants a rematch.");
}

#[test]
fn a_rematch_can_be_declined() {
    let server = Server::default();
    let (host, guest) = pair(&server, "side-blue");
    host.app.press("menu resign confirm-resign");
    server.until_shown(&[&host], "You lose");
    host.app.press("rematch");
    server.until_shown(&[&guest, &host], "An wants a rematch.");
    guest.app.press("decline");
    server.until_shown(&[&host, &guest], "You lose by resignation. Bình declined.");
    assert!(guest.app.button("decline").is_none() && guest.app.button("rematch").unwrap().enabled);
}

#[test]
fn a_move_that_gets_no_answer_says_so_within_two_seconds() {
    let server = Server::default();
    let (host, _) = pair(&server, "clock-5 side-blue");
    host.app.play("a2a3");
    host.app.pass(Duration::from_secs(1));
    assert_eq!(host.app.status(), "Bình to move");
    host.app.pass(Duration::from_secs(1));
    assert_eq!(host.app.status(), "Still sending. The server has not answered yet.");
    server.until(&[&host], || host.app.status() == "Bình to move");
}

#[test]
fn every_refusal_of_a_move_is_put_in_words() {
    let late = "The game moved on before that arrived. Your move";
    for (refusal, words) in [
        (Refusal::Stale, late),
        (Refusal::NotNow, late),
        (Refusal::NotYourTurn, late),
        (Refusal::IllegalMove { message: String::new() }, late),
        (Refusal::NotSeated, "You have no seat in this room."),
        (Refusal::TooLarge, "The server refused that."),
        (Refusal::TooManyConnections, "The server is busy."),
        (Refusal::Unavailable, "The server can’t save games just now."),
    ] {
        let server = Server::default();
        let (host, _) = pair(&server, "side-blue");
        server.refusal.replace(Some(refusal));
        host.app.play("a2a3");
        server.until_shown(&[&host], words);
        server.refusal.take();
        server.until(&[&host], || ["Your move", "Bình to move"].contains(&&*host.app.status()));
    }
}

#[test]
fn a_move_that_came_too_late_is_explained_when_the_player_is_back() {
    let server = Server::default();
    let (host, guest) = pair(&server, "side-blue");
    host.signal.set(Signal::None);
    host.app.play("a2a3");
    host.app.send(Event::Back);
    guest.app.press("menu resign confirm-resign");
    server.until_shown(&[&guest, &host], "You lose");
    host.signal.set(Signal::Good);
    server.until_shown(&[&host], "You win!");
    host.app.pass(Duration::from_mins(1));
    host.app.press("room-K7M3XP");
    host.app.assert_shows("The game moved on before that arrived. You win!");
}

#[test]
fn play_goes_on_past_an_unknown_reaction_or_event() {
    let server = Server::default();
    let (host, guest) = pair(&server, "side-blue");
    add_event(&server, json!({"kind": "acted", "seat": "host", "action": {"react": "wow"}}));
    play(&server, [&host, &guest], "a2a3");
    assert_eq!(guest.app.status(), "Your move");
    add_event(&server, json!({"kind": "chat"}));
    server.until_shown(&[&guest], "only a newer version of the app can show. Your move");
    play(&server, [&guest, &host], "c4c3");
    assert!(!host.app.status().contains("newer"));
}

#[test]
fn a_room_that_this_version_cannot_follow_asks_for_an_update_and_no_more() {
    let server = Server::default();
    let (host, _) = pair(&server, "clock-5 side-blue");
    server.misprint.set(Some(("5+0", "15+10/40")));
    let visitor = Phone::new();
    visitor.open(LINK);
    server.until_shown(&[&visitor], "needs a newer version of the app");

    server.misprint.set(Some(("a2a3", "a2a4")));
    host.app.play("a2a3");
    server.until_shown(&[&host], "needs a newer version of the app");
    for phone in [&visitor, &host] {
        phone.app.effects();
        phone.app.pass(Duration::from_mins(1));
        assert_eq!(phone.app.effects(), []);
    }
    host.app.send(Event::Back);
    host.app.assert_shows("Bình\nThis room needs a newer version");
    host.app.press("room-K7M3XP menu forget-room confirm-forget");
    assert!(!host.app.words().contains("Bình"));
}
