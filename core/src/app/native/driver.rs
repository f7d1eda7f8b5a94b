//! The app's thread: it feeds the core, and does what the core says.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::listener::{Listener, WebApp};
use super::pool::Pool;
use super::restarts::Restarts;
use super::shell::Shell;
use super::storage::Storage;
use crate::app::pure::{Core, FileRequest, HostNews, HostOrder, Input, Output, Task, Time};
use crate::app::seam::{Config, Event, Screen};
use crate::engine::Stop;

/// What reaches the app's thread.
pub(super) enum Message {
    Input(Input),
    Look(Sender<Screen>),
    AllowHosting(Arc<dyn WebApp>),
    Stop,
}

/// What the platform has.
pub(super) struct Devices {
    pub(super) storage: Box<dyn Storage>,
    pub(super) shell: Arc<dyn Shell>,
    pub(super) pool: Pool,
    pub(super) inbox: Sender<Message>,
}

struct Driver {
    core: Core,
    restarts: Restarts,
    devices: Devices,
    started: Instant,
    wake_at: Option<Duration>,
    /// With their nodes.
    tasks: HashMap<u32, (Stop, u64)>,
    screen: Option<Screen>,
    web_app: Option<Arc<dyn WebApp>>,
    listener: Option<Listener>,
}

fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

pub(super) fn run(config: Config, devices: Devices, messages: &Receiver<Message>) {
    let restarts = Restarts::new(config);
    let mut driver = Driver {
        core: restarts.core(),
        restarts,
        devices,
        started: Instant::now(),
        wake_at: None,
        tasks: HashMap::new(),
        screen: None,
        web_app: None,
        listener: None,
    };
    driver.feed(Input::Wake);
    loop {
        match driver.next(messages) {
            Message::Input(input) => driver.feed(input),
            Message::Look(reply) => {
                if let Some(screen) = &driver.screen {
                    reply.send(screen.clone()).ok();
                }
            }
            Message::AllowHosting(web_app) => {
                driver.web_app = Some(web_app);
                driver.feed(Input::Host(HostNews::Able));
            }
            Message::Stop => return driver.feed(Input::Event(Event::Pause)),
        }
    }
}

impl Driver {
    fn next(&mut self, messages: &Receiver<Message>) -> Message {
        let wait =
            self.wake_at.map_or(Duration::MAX, |at| at.saturating_sub(self.started.elapsed()));
        // A queue that is never empty must not keep a timer from firing.
        let received = if wait.is_zero() {
            Err(RecvTimeoutError::Timeout)
        } else {
            messages.recv_timeout(wait)
        };
        match received {
            Ok(message) => message,
            Err(RecvTimeoutError::Disconnected) => Message::Stop,
            Err(RecvTimeoutError::Timeout) => {
                self.wake_at = None;
                Message::Input(Input::Wake)
            }
        }
    }

    /// Handles `input` to its end. A panic leads home, once: a second one could go on for ever.
    fn feed(&mut self, input: Input) {
        for input in self.restarts.note(&input).into_iter().chain([input]) {
            if let Err(recovery) = self.settle(input) {
                self.settle(recovery).ok();
            }
        }
    }

    /// Fails with the input that tells the player of a panic.
    fn settle(&mut self, input: Input) -> Result<(), Input> {
        let (mut inputs, mut result) = (VecDeque::from([input]), Ok(()));
        while let Some(input) = inputs.pop_front() {
            let time = Time { elapsed: self.started.elapsed(), wall: Timestamp::now() };
            let Some(outputs) = survive(|| self.core.step(input, time)) else {
                self.tasks.drain().for_each(|(_, (stop, _))| stop.stop());
                let first = self.restarts.panicked();
                (self.core, self.listener) = (self.restarts.core(), None);
                // After a second panic, hosting may well be the cause.
                if self.web_app.is_some() && !self.restarts.is_held() {
                    self.devices.inbox.send(Message::Input(Input::Host(HostNews::Able))).ok();
                }
                return Err(first);
            };
            for output in outputs {
                let is_file = matches!(output, Output::File(_));
                inputs.extend(survive(|| self.obey(output)).unwrap_or_else(|| {
                    result = Err(Input::DriverFailed);
                    is_file.then(|| Input::Stored(Err(io::Error::other("the storage panicked"))))
                }));
            }
        }
        result
    }

    /// Gives the answer, if there is one at once.
    fn obey(&mut self, output: Output) -> Option<Input> {
        match output {
            Output::Show(screen) => self.devices.shell.show(self.screen.insert(*screen).clone()),
            Output::Perform(effect) => self.devices.shell.perform(effect),
            Output::File(request) => return Some(Input::Stored(self.store(request))),
            Output::WakeAt(time) => self.wake_at = Some(time),
            Output::Host(order) => return self.host(order).map(Input::Host),
            Output::Run { id, task } => self.start(id, task),
            Output::Drop { id } => {
                let (stop, nodes) = self.tasks.remove(&id).filter(|(it, _)| !it.is_stopped())?;
                stop.stop();
                self.devices.pool.refund(nodes);
            }
        }
        None
    }

    fn host(&mut self, order: HostOrder) -> Option<HostNews> {
        match (order, &self.listener) {
            (HostOrder::Listen { port }, Some(listener)) => listener.reopen(port),
            (HostOrder::Listen { port }, None) => {
                let inbox = self.devices.inbox.clone();
                let tell = move |news| drop(inbox.send(Message::Input(Input::Host(news))));
                self.listener = Listener::open(port, self.web_app.clone()?, tell).ok();
                return self.listener.is_none().then_some(HostNews::Listening { port, ip: None });
            }
            (HostOrder::Reply { id, status, body }, listener) => {
                listener.as_ref()?.reply(id, status, body)
            }
            (HostOrder::Close, _) => self.listener = None,
        }
        None
    }

    fn store(&mut self, request: FileRequest) -> io::Result<Option<Vec<u8>>> {
        let storage = &mut self.devices.storage;
        match request {
            FileRequest::Read { name } => storage.read(&name),
            FileRequest::Write { name, content } => storage.write(&name, &content).map(|()| None),
            FileRequest::Remove { name } => storage.remove(&name).map(|()| None),
        }
    }

    fn start(&mut self, id: u32, task: Task) {
        let (stop, inbox) = (Stop::default(), self.devices.inbox.clone());
        self.tasks.retain(|_, (stop, _)| !stop.is_stopped());
        self.tasks.insert(id, (stop.clone(), task.nodes()));
        self.devices.pool.run(task.nodes(), move || {
            let answer = survive(|| task.run(&stop));
            // The raised flag lets the driver forget it.
            stop.stop();
            let input =
                answer.map_or(Input::TaskFailed { id }, |answer| Input::Answered { id, answer });
            inbox.send(Message::Input(input)).ok();
        });
    }
}
