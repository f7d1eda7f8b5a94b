//! The page's files, its sounds and its few words, all from inside the binary.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::Json;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use coganh_core::app::pure::media_type;
use coganh_core::app::{SoundClip, sounds};
use coganh_web::{FILES, Words};

const MAX_LOCALES: usize = 16;

pub(super) static SOUNDS: LazyLock<Vec<SoundClip>> = LazyLock::new(sounds);

/// Differs between two builds whose pages differ.
pub(super) static BUILD: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    FILES.hash(&mut hasher);
    SOUNDS.iter().for_each(|sound| sound.wav.hash(&mut hasher));
    format!("{:016x}", hasher.finish())
});

pub(super) async fn page(headers: HeaderMap) -> Response {
    file(Path("index.html".into()), headers).await
}

pub(super) async fn file(Path(path): Path<String>, headers: HeaderMap) -> Response {
    let Some(content) = content(&path) else {
        return (StatusCode::NOT_FOUND, "there is no such file\n").into_response();
    };
    // Weak, so that it survives a proxy that compresses.
    let tag = format!("W/\"{}\"", *BUILD);
    let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")];
    if headers.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(header::CONTENT_TYPE, media_type(&path))], content).into_response()
}

/// What the page says while it has no screen, in the best of the comma-separated `locales`.
pub(super) async fn words(Path(locales): Path<String>) -> Json<Words> {
    let locales: Vec<_> = locales.split(',').take(MAX_LOCALES).map(str::to_owned).collect();
    Json(Words::new(&locales))
}

fn content(path: &str) -> Option<&'static [u8]> {
    match path.strip_prefix("sounds/").and_then(|file| file.strip_suffix(".wav")) {
        Some(name) => SOUNDS.iter().find(|sound| sound.name == name).map(|sound| &sound.wav[..]),
        None => FILES.iter().find(|(name, _)| *name == path).map(|&(_, content)| content),
    }
}
