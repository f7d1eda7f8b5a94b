use serde::{Deserialize, Serialize};

/// Something that the player or the device did.
///
/// Places on the board are fractions of its side, from its top left corner. An `id` is one from
/// the current screen; any other is ignored, so a late tap does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "AppEvent"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A finger touched the board and left it without moving, or a screen reader or the keyboard
    /// chose the [`Spot`](super::Spot) at this place.
    Tap { x: f32, y: f32 },
    /// A finger that touched the board at this place has started to move. Until it is lifted,
    /// the shell draws the sprites that are [`held`](super::Sprite::held) under it.
    Grab { x: f32, y: f32 },
    /// The finger that grabbed was lifted here. Any place off the board, such as -1, cancels.
    Release { x: f32, y: f32 },
    /// A button, row, option, switch, tile or move was chosen.
    Press { id: String },
    /// The text of a field changed.
    Edit { id: String, text: String },
    /// An illustration was tapped or stroked at this fraction of its width.
    Scrub { id: String, x: f32 },
    /// Back: closes the sheet if there is one, and otherwise leaves the screen.
    Back,
    /// The app is out of sight: searches, local clocks and requests stop.
    Pause,
    /// The app is in sight again. A new app starts that way.
    Resume,
    /// Something about the device may have changed. Send it on every resume, too.
    Configure { device: Device },
    /// A text or a link was shared to the app. The launcher's shortcuts are the links
    /// `coganh://go/continue`, `coganh://go/puzzles` and `coganh://go/two-players`.
    OpenText { text: String },
    /// A game or a backup was shared to the app, or opened with it. Send at most its first
    /// 20,000,001 bytes.
    OpenShared { bytes: Vec<u8> },
    /// The file that the player chose after [`Effect::PickFile`](super::Effect::PickFile).
    OpenFile { bytes: Vec<u8> },
    /// The answer to an [`HttpRequest`](super::HttpRequest), whatever its status.
    Fetched { id: u32, status: u16, body: String },
    /// An [`HttpRequest`](super::HttpRequest) got no answer.
    FetchFailed { id: u32 },
    /// The file of [`Effect::SaveFile`](super::Effect::SaveFile) or
    /// [`Effect::ShareFile`](super::Effect::ShareFile) was not written whole, or the player has
    /// `cancelled` the saving.
    FileNotSaved { cancelled: bool },
}

/// What the core needs to know of the device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Device {
    /// The player's languages, best first, as tags such as `vi-VN`.
    pub locales: Vec<String>,
    /// How far local time is ahead of UTC now.
    pub utc_offset_seconds: i32,
    /// Whether the system is in dark mode.
    pub dark: bool,
    /// Whether the player has asked the system for less motion.
    pub reduced_motion: bool,
}

/// How an app starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Config {
    /// The device as it is now.
    pub device: Device,
    /// The rooms server to use unless the player names another. Without one, the value that
    /// `COGANH_SERVER` had when the core was built.
    #[cfg_attr(feature = "app", uniffi(default = None))]
    pub server: Option<String>,
    /// Whether the shell is a web page, which can reach no server but its own.
    #[cfg_attr(feature = "app", uniffi(default = false))]
    pub in_browser: bool,
    /// For tests: makes every random choice repeatable.
    #[cfg_attr(feature = "app", uniffi(default = None))]
    pub seed: Option<u64>,
    /// For tests: the time at the start, in seconds since 1970.
    #[cfg_attr(feature = "app", uniffi(default = None))]
    pub started_at: Option<i64>,
    /// For tests: the computer does not wait for the player to follow its moves.
    #[cfg_attr(feature = "app", uniffi(default = false))]
    pub hurried: bool,
    /// Whether the events come from a person's finger. A button then ignores presses in its first
    /// half second on the screen, so that a double tap can't reach it. `hurried` turns this off.
    #[cfg_attr(feature = "app", uniffi(default = false))]
    pub by_hand: bool,
}
