//! The whole app, as events in and screens out. A shell only draws and forwards.
//!
//! ```
//! use std::sync::Arc;
//!
//! use coganh_core::app::{App, Config, Effect, Event, Screen, Shell};
//!
//! struct Printer;
//!
//! impl Shell for Printer {
//!     fn show(&self, screen: Screen) {
//!         println!("{}", screen.title);
//!     }
//!
//!     fn perform(&self, _: Effect) {}
//! }
//!
//! # let temporary = tempfile::tempdir()?;
//! # let folder = temporary.path().display().to_string();
//! let app = App::new(folder, Config::default(), Arc::new(Printer))?;
//! app.send(Event::Press { id: "play-computer".into() });
//! assert_eq!(app.screen()?.id, "new-game");
//! app.stop();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module uses only those above it. A test holds that true.
mod seam;

mod layout;

mod sound;

mod paint;

mod raster;

mod timers;

mod jobs;

mod dice;

mod task;

mod port;

mod platform;

mod store;

mod model;

mod route;

mod navigation;

mod hosting;

mod rooms;

#[macro_use]
mod words;

mod look;

mod feedback;

mod page;

mod board;

mod export;

mod pages;

mod session;

/// For the project's own drivers. It may change in any release.
#[doc(hidden)]
pub mod pure;

#[cfg(feature = "app")]
mod native;

pub use layout::{BoardLayout, board_layout};
#[cfg(feature = "app")]
pub use native::{App, AppError, Shell, Storage, WebApp};
pub use seam::*;
pub use sound::sounds;
pub use words::{ShellText, shell_text};
