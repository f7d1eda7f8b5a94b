//! What must hold whatever bytes a parser is given. Each target panics if it does not.
//!
//! A target starts from the files in `seeds/NAME`. The tests replay those, so an input that once
//! found a fault belongs there.

mod link;
mod room;
mod stored;
mod text;
mod ugi;

/// The target with this name.
pub fn target(name: &str) -> Option<fn(&[u8])> {
    Some(match name {
        "game" => text::game,
        "link" => link::sealed,
        "position" => text::position,
        "invitation" => room::invitation,
        "room-answers" => room::answers,
        "room-requests" => room::requests,
        "stored" => stored::files,
        "ugi" => ugi::line,
        _ => return None,
    })
}
