//! The app with no thread, clock, disk or entropy of its own: the same inputs give the same
//! outputs. A driver supplies what its platform has.

use std::pin::Pin;
use std::task::{Context, Waker};

pub use super::export::{TooLong, picture};
pub use super::platform::{Safari, Site, Start};
use super::port::Port;
pub use super::port::{Call, FileRequest, HostNews, HostOrder, Input, Output, Time, media_type};
pub use super::raster::Format;
use super::session;
pub use super::task::{Answer, Task};
pub use super::words::{LimitText, WallWords, limit_text, privacy_policy};

/// One run of the app. After a panic, drop it and make another.
pub struct Core {
    port: Port,
    session: Pin<Box<dyn Future<Output = ()>>>,
}

impl Core {
    /// An app that starts at its first step, which is [`Input::Wake`].
    pub fn new(start: Start) -> Self {
        let port = Port::default();
        Self { session: Box::pin(session::run(start, port.clone())), port }
    }

    /// Takes what has happened at `time`, and gives what to do about it, in order.
    pub fn step(&mut self, input: Input, time: Time) -> Vec<Output> {
        self.port.deliver(input, time);
        let poll = self.session.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        debug_assert!(poll.is_pending(), "a session has no end");
        self.port.collect()
    }
}
