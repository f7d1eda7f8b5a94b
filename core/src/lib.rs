//! Cờ Gánh, the Vietnamese folk game: its rules, a computer player, and a whole app.
//!
//! Each module uses only those listed after it. The default feature, `app`, brings them all; without
//! it there is no `app`, and `room` needs the feature of its name.
//!
//! | module | holds |
//! |---|---|
//! | [`app`] | every screen of the app: events in, screens out |
//! | [`room`] | the protocol of games played over a network |
//! | [`learn`] | puzzles, hints and review |
//! | [`engine`] | the search and the 12 levels |
//! | [`game`] | a game's history, outcome and text |
//! | [`rules`] | positions and moves |

#[cfg(feature = "screens")]
pub mod app;
/// For the project's own drivers and tools. It may change in any release.
#[doc(hidden)]
pub mod data;
pub mod engine;
#[cfg(feature = "app")]
mod ffi;
pub mod game;
/// For the project's own drivers. It may change in any release.
#[cfg(feature = "room")]
#[doc(hidden)]
pub mod json;
pub mod learn;
#[cfg(feature = "room")]
#[cfg_attr(
    not(feature = "screens"),
    allow(dead_code, unused_imports, reason = "some serves only the screens")
)]
pub mod room;
pub mod rules;
/// For the project's own servers. It may change in any release; the HTTP API does not.
#[cfg(feature = "room")]
#[doc(hidden)]
pub mod tournament;

#[cfg(feature = "app")]
uniffi::setup_scaffolding!();

#[cfg(doctest)]
#[doc = include_str!("../../docs/developers/bindings.md")]
struct ExamplesInTheManual;
