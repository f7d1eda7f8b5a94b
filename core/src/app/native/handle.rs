//! The app as a shell holds it: a handle on a thread that owns all the state.

use std::fmt::Display;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use super::driver::{self, Devices, Message};
use super::listener::WebApp;
use super::pool::Pool;
use super::shell::Shell;
use super::storage::{Folder, Storage};
use crate::app::pure::Input;
use crate::app::seam::{Config, Event, Screen};

/// Why the app can't do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, uniffi::Error)]
#[non_exhaustive]
pub enum AppError {
    /// It could not start, or has been stopped.
    #[error("{reason}")]
    NotRunning {
        /// The cause, in English.
        reason: String,
    },
}

fn not_running(cause: impl Display) -> AppError {
    AppError::NotRunning { reason: cause.to_string() }
}

/// The whole app: events in, screens out.
///
/// It runs on a thread of its own, which saves each change before it shows it, and ends when
/// the `App` is stopped or dropped. Run one app on a folder at a time.
#[derive(uniffi::Object)]
pub struct App {
    inbox: mpsc::Sender<Message>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

#[uniffi::export]
impl App {
    /// Starts the app where the player left it, with its files in `folder`. The first screen
    /// reaches `shell` shortly.
    ///
    /// # Errors
    /// If the system has no thread to spare.
    #[uniffi::constructor]
    pub fn new(folder: String, config: Config, shell: Arc<dyn Shell>) -> Result<Self, AppError> {
        Self::with_storage(Box::new(Folder::open(folder.into())), config, shell)
    }

    /// Queues an event, and returns at once.
    pub fn send(&self, event: Event) {
        self.post(Message::Input(Input::Event(event)));
    }

    /// Lets the player hold a room on this device, for a friend on the same network. The app then opens
    /// a port while it does so, and serves `web_app` there too.
    pub fn allow_hosting(&self, web_app: Arc<dyn WebApp>) {
        self.post(Message::AllowHosting(web_app));
    }

    /// Waits until every event sent so far has been handled, and returns the screen. Don't call
    /// it from a [`Shell`] method, or on a UI thread.
    ///
    /// # Errors
    /// If the app has been stopped.
    pub fn screen(&self) -> Result<Screen, AppError> {
        let (reply, screen) = mpsc::channel();
        self.post(Message::Look(reply));
        screen.recv().map_err(|_| not_running("the app has been stopped"))
    }

    /// Handles the events sent so far, pauses, lets go of the shell, and returns when all is saved.
    pub fn stop(&self) {
        self.post(Message::Stop);
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        // A shell may stop the app from one of its callbacks, and a thread can't wait for itself.
        if let Some(thread) = thread.filter(|it| it.thread().id() != thread::current().id()) {
            thread.join().ok();
        }
    }
}

impl App {
    /// As [`App::new`], with the files kept somewhere other than a folder.
    ///
    /// # Errors
    /// If the system has no thread to spare.
    pub fn with_storage(
        storage: Box<dyn Storage>,
        config: Config,
        shell: Arc<dyn Shell>,
    ) -> Result<Self, AppError> {
        let (inbox, messages) = mpsc::channel();
        let pool = Pool::join().map_err(not_running)?;
        let devices = Devices { storage, shell, pool, inbox: inbox.clone() };
        let run = move || driver::run(config, devices, &messages);
        let thread =
            thread::Builder::new().name("coganh".into()).spawn(run).map_err(not_running)?;
        Ok(Self { inbox, thread: Mutex::new(Some(thread)) })
    }

    /// A stopped app ignores what it is sent.
    fn post(&self, message: Message) {
        self.inbox.send(message).ok();
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.post(Message::Stop);
    }
}
