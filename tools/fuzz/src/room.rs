//! What a server and a client are sent, and what people paste to find a room.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use coganh_core::room::{
    Address, Attempt, Client, Code, Invitation, Joining, Millis, Name, Room, Seat, Token,
};
use coganh_core::tournament;
use serde_json::{from_str, to_string};

fn assert_reads_back<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

pub(crate) fn invitation(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Some(found) = Invitation::find(&text) {
        assert_eq!(Invitation::find(&found.to_string()), Some(found));
    }
    if let Some(found) = tournament::Link::find(&text) {
        assert_eq!(tournament::Link::find(&found.to_string()), Some(found));
    }
    assert_reads_back::<Address>(&text);
    assert_reads_back::<Code>(&text);
    assert_reads_back::<Name>(&text);
    if let Ok(token) = text.parse::<Token>() {
        assert!(token.reveal().bytes().all(|byte| byte.is_ascii_graphic()), "unfit for a header");
    }
}

/// A log that has been accepted gives the same game when it is read again.
fn assert_is_sound(room: &Room, now: Millis) {
    let again: Room = from_str(&to_string(room).unwrap()).unwrap();
    let state =
        |room: &Room| (room.clock(now), room.deadline(), Seat::BOTH.map(|it| room.wins(it)));
    assert_eq!((again.game(), state(&again)), (room.game(), state(room)));
}

/// The first line opens a room. Each further one joins it, or is `[seat, wait in ms, attempt]`,
/// or is an outage as `[wait in ms, length in ms]`.
pub(crate) fn requests(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let Some(Ok(opening)) = lines.next().map(from_str) else { return };
    let mut now = 0;
    let mut room = Room::open(opening, now);
    for line in lines {
        let judged = if let Ok((seat, wait, attempt)) = from_str::<(Seat, i32, Attempt)>(line) {
            now += Millis::from(wait);
            room.judge(seat, attempt, now).ok().flatten().or_else(|| room.flag(now))
        } else if let Ok((wait, length)) = from_str::<(i32, i32)>(line) {
            let since = now + Millis::from(wait);
            now = since + Millis::from(length);
            room.resume(since, now)
        } else {
            from_str(line).ok().and_then(|Joining { name, .. }| room.admit(name, now).ok())
        };
        if let Some(entry) = judged {
            room.record(entry).expect("what was judged can be recorded");
        }
    }
    assert_is_sound(&room, now);
}

/// Each line is an HTTP status, a space and a body, in answer to a client's poll.
pub(crate) fn answers(bytes: &[u8]) {
    let mut client = Client::visit(Invitation::find("https://example.org/r/K7M3XP").unwrap());
    for line in String::from_utf8_lossy(bytes).lines() {
        let Some(poll) = client.poll(Duration::ZERO) else { break };
        let answer = line.split_once(' ').and_then(|(it, body)| Some((it.parse().ok()?, body)));
        client.receive(&poll, answer, 0).ok();
    }
    let saved: Client = from_str(&to_string(&client).unwrap()).unwrap();
    assert_eq!(saved.game(), client.game());
    if let Some(room) = client.room() {
        [Millis::MIN, 0, Millis::MAX].into_iter().for_each(|now| assert_is_sound(room, now));
    }
}
