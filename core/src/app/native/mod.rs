//! The driver for phones and servers: a thread for the core, a pool for searches, and a folder.

mod driver;
mod handle;
mod listener;
mod pool;
mod restarts;
mod shell;
mod storage;

pub use handle::{App, AppError};
pub use listener::WebApp;
pub use shell::Shell;
pub use storage::Storage;
