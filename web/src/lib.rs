//! Cờ Gánh in a browser: one page and one message format, for a core that runs in a server or in
//! a worker.
//!
//! This crate serves the project's own server and tools. It may change in any release.

mod page;
pub mod site;
#[cfg(test)]
mod typescript;
pub mod wire;
mod words;
#[cfg(any(test, target_arch = "wasm32"))]
mod worker;

pub use page::{FILES, WALL_SCRIPT, WALL_STYLE};
pub use words::Words;
