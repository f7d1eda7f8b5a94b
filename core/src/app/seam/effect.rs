use std::collections::HashMap;

use serde::Serialize;

/// Something for a shell to do once. The core has already heeded the player's settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Effect {
    /// Play the [`SoundClip`] of this name. Sounds may overlap.
    Sound { name: String },
    /// Vibrate briefly.
    Vibrate { haptic: Haptic },
    /// Have the screen reader say this, after what it is saying. Moves and changes of the status
    /// line arrive here, so a shell needs no live region of its own.
    Announce { text: String },
    /// Offer this text on the share sheet; where there is none, copy it.
    Share { text: String },
    /// Put this text on the clipboard.
    Copy { text: String },
    /// Open this link in whichever app takes it.
    OpenLink { url: String },
    /// Let the player save this text as a file with this name.
    SaveFile { name: String, text: String },
    /// Let the player choose a file, and send at most its first `max_bytes` as
    /// [`Event::OpenFile`](super::Event::OpenFile).
    PickFile { max_bytes: u32 },
    /// Make this request, once, without caches, cookies or redirects, and send
    /// [`Event::Fetched`](super::Event::Fetched) or
    /// [`Event::FetchFailed`](super::Event::FetchFailed). Several may be under way at once.
    Fetch { request: HttpRequest },
    /// The answer to this request is no longer wanted.
    CancelFetch { id: u32 },
    /// Offer a file with this name and content on the share sheet; where there is none, save it.
    /// Its `media_type` is such as `image/png`.
    ShareFile {
        name: String,
        media_type: String,
        #[serde(serialize_with = "super::bytes::serialize")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        bytes: Vec<u8>,
    },
}

/// The feel of a vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Haptic {
    /// A piece lands.
    Light,
    /// Pieces turn over.
    Firm,
    /// A move is refused.
    Refusal,
    /// A game or a puzzle is won.
    Success,
}

/// One HTTP request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HttpRequest {
    /// Goes back with the answer.
    pub id: u32,
    /// `GET` or `POST`.
    pub method: String,
    /// An `http` or `https` address.
    pub url: String,
    /// The headers to set.
    pub headers: HashMap<String, String>,
    /// The body, to be sent as UTF-8.
    pub body: Option<String>,
    /// How long to wait for the answer.
    pub timeout_ms: u32,
}

/// A sound that [`Effect::Sound`] can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SoundClip {
    /// Lower-case letters, digits and dashes.
    pub name: String,
    /// A WAV file: 16-bit mono PCM.
    pub wav: Vec<u8>,
}
