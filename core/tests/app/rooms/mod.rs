//! The rooms screens.

mod calling_off;
mod inviting;
mod nearby;
mod network;
mod playing;
mod recovering;
mod refused;
mod second_tap;
mod site;
mod tournaments;

use network::{LINK, Phone, Server};

/// An opens a room as Blue, after pressing `choices`.
fn host(server: &Server, choices: &str) -> Phone {
    let host = Phone::new();
    host.app.press("friend");
    host.app.edit("name", "An");
    host.app.press(choices);
    host.app.press("open-room");
    server.until_shown(&[&host], "Waiting for your friend");
    host
}

/// An and Bình at the start of a game.
fn pair(server: &Server, choices: &str) -> (Phone, Phone) {
    let (host, guest) = (host(server, choices), Phone::new());
    guest.open(LINK);
    server.until_shown(&[&guest], "An invites you");
    guest.app.edit("name", "Bình");
    guest.app.press("join");
    server.until_shown(&[&guest], "An to move");
    server.until_shown(&[&host], "Your move");
    (host, guest)
}

/// The two take turns at `moves`, and each sees every move.
fn play(server: &Server, mut players: [&Phone; 2], moves: &str) {
    for mv in moves.split(' ') {
        let before = players[0].app.position();
        players[0].app.play(mv);
        assert_ne!(players[0].app.position(), before, "{mv} shows before it is confirmed");
        server.until(&players, || players[0].app.position() == players[1].app.position());
        players.reverse();
    }
}
