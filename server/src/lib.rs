//! The Cờ Gánh server: rooms and tournaments over HTTP, and the app in a browser.
//!
//! ```no_run
//! use coganh_server::{Server, Settings};
//!
//! # async fn run() -> Result<(), Box<dyn std::error::Error>> {
//! let server = Server::open(Settings::new("sqlite:rooms.db")).await?;
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:4264").await?;
//! server.serve(listener, std::future::pending()).await;
//! # Ok(())
//! # }
//! ```

mod api;
#[cfg(feature = "browser")]
mod browser;
mod club;
mod connections;
mod hub;
mod limits;
mod lock;
mod metrics;
mod proxy;
mod server;
mod settings;
mod store;

#[cfg(feature = "browser")]
pub use browser::Site;
pub use limits::Limit;
pub use proxy::{ParseProxyError, Proxy};
pub use server::Server;
pub use settings::Settings;
pub use store::{Backup, BackupError, OpenError, Restored, backup, restore};
