//! All that passes between the pure core and its driver.

mod hosting;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::poll_fn;
use std::io;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

pub use hosting::{Call, HostNews, HostOrder, media_type};
use jiff::Timestamp;

use super::seam::{Effect, Event, Screen};
use super::task::{Answer, Task};

/// What the driver's clocks show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Since the app started, by a clock that is never set.
    pub elapsed: Duration,
    /// By the calendar.
    pub wall: Timestamp,
}

/// Something that has happened.
#[derive(Debug)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Input {
    /// From the shell.
    Event(Event),
    /// Time has passed, or data has arrived. A spare one does no harm.
    Wake,
    /// The task of this [`Output::Run`] is done.
    Answered { id: u32, answer: Answer },
    /// The task of this [`Output::Run`] has panicked.
    TaskFailed { id: u32 },
    /// From the listener of a room on this device.
    Host(HostNews),
    /// The driver has caught a panic of its shell or its storage.
    DriverFailed,
    /// Answers the open [`FileRequest`], with the content if a file was there to read. No room is
    /// [`io::ErrorKind::StorageFull`].
    Stored(io::Result<Option<Vec<u8>>>),
}

/// Something for the driver to do.
#[derive(Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Output {
    /// Draw this. What it shows is stored already.
    Show(Box<Screen>),
    /// For the shell.
    Perform(Effect),
    /// Answer with [`Input::Stored`]. Until then the core keeps other inputs waiting.
    File(FileRequest),
    /// Send [`Input::Wake`] at this [`Time::elapsed`], in place of any asked for before.
    WakeAt(Duration),
    /// Run this task away from the core, and send [`Input::Answered`].
    Run { id: u32, task: Task },
    /// The answer to this task is no longer wanted.
    Drop { id: u32 },
    /// For the listener. It comes only after [`HostNews::Able`].
    Host(HostOrder),
}

/// Something to do to one of the app's files.
#[derive(Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum FileRequest {
    /// Read it, if it is there.
    Read { name: String },
    /// Replace it, whole or not at all.
    Write { name: String, content: Vec<u8> },
    /// Remove it, if it is there.
    Remove { name: String },
}

/// The mailbox between [`Core::step`](super::pure::Core::step) and the session. It lets the
/// session await files in straight lines of code, with no executor: a step is one poll.
#[derive(Clone, Default)]
pub(super) struct Port(Rc<RefCell<Mail>>);

#[derive(Default)]
struct Mail {
    inputs: VecDeque<(Input, Time)>,
    stored: Option<io::Result<Option<Vec<u8>>>>,
    outputs: Vec<Output>,
}

impl Port {
    pub(super) fn deliver(&self, input: Input, time: Time) {
        let mut mail = self.0.borrow_mut();
        match input {
            Input::Stored(result) => mail.stored = Some(result),
            _ => mail.inputs.push_back((input, time)),
        }
    }

    pub(super) fn collect(&self) -> Vec<Output> {
        std::mem::take(&mut self.0.borrow_mut().outputs)
    }

    pub(super) fn send(&self, output: Output) {
        self.0.borrow_mut().outputs.push(output);
    }

    pub(super) async fn receive(&self) -> (Input, Time) {
        self.wait_for(|mail| mail.inputs.pop_front()).await
    }

    pub(super) async fn ask(&self, request: FileRequest) -> io::Result<Option<Vec<u8>>> {
        self.send(Output::File(request));
        self.wait_for(|mail| mail.stored.take()).await
    }

    async fn wait_for<T>(&self, take: impl Fn(&mut Mail) -> Option<T>) -> T {
        poll_fn(|_| take(&mut self.0.borrow_mut()).map_or(Poll::Pending, Poll::Ready)).await
    }
}
