//! What the page and a worker say to each other besides the messages of [`wire`](crate::wire).
//!
//! A task and its answer travel as a message's file, which the page passes on unread.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ToWorker {
    /// Comes before the page's `Start`.
    Open(Opening),
    /// Carries the pack with this file name.
    Pack {
        name: String,
    },
    Wake,
    /// Asks for every `Sound`.
    MakeSounds,
    /// Carries a task to run.
    Run {
        id: u32,
    },
    /// Carries the answer to a task.
    Answered {
        id: u32,
    },
    TaskFailed {
        id: u32,
    },
}

/// What a server would know by itself, and a worker must be told.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Opening {
    #[cfg_attr(test, ts(as = "Vec<u8>"))]
    pub(super) entropy: [u8; 32],
    /// The page's address.
    pub(super) address: String,
    /// The rooms server, if the site came from one.
    pub(super) server: Option<String>,
    /// Whether the app is on the home screen, which only Safari tells.
    pub(super) standalone: Option<bool>,
    pub(super) after_crash: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum FromWorker {
    /// Asks for a `Wake`, in place of any that was asked for before.
    WakeIn { ms: f64 },
    /// Carries a task, which needs the packs with these file names.
    Run { id: u32, packs: Vec<&'static str> },
    /// Carries a task for the module that draws pictures.
    Draw { id: u32 },
    /// The answer to this task is no longer wanted.
    Drop { id: u32 },
    /// Carries the answer to a task.
    Answered { id: u32 },
    /// Carries a sound as a WAV file. The code that makes them is far smaller than they are.
    Sound { name: String },
}
