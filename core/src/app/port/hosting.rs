//! What passes between a room on this device and the driver's listener.

use std::net::Ipv4Addr;

/// A request to the rooms API.
#[derive(Clone, Debug, Default)]
pub struct Call {
    /// The path and the query.
    pub target: String,
    /// The header of that name, or nothing.
    pub authorization: String,
    /// Likewise.
    pub accept: String,
    /// That of a `POST`.
    pub body: Option<Vec<u8>>,
}

/// From the driver.
#[derive(Debug)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum HostNews {
    /// It is able to listen, so the player may be offered that.
    Able,
    /// It listens at this port. Other devices nearby reach this `ip`, if there is one.
    Listening { port: u16, ip: Option<Ipv4Addr> },
    /// Another device has asked this. Answer with [`HostOrder::Reply`].
    Called { id: u32, call: Call },
    /// Nobody waits for that answer any more.
    HungUp { id: u32 },
}

/// For the driver.
#[derive(Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum HostOrder {
    /// Listen anew, at this port if it is free, and send [`HostNews::Listening`] at each change.
    Listen { port: u16 },
    /// Close the port and every connection.
    Close,
    /// Answer that call with this status and JSON.
    Reply { id: u32, status: u16, body: String },
}

/// The media type of one of the web app's files.
pub fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wav") => "audio/wav",
        _ => "application/octet-stream",
    }
}
