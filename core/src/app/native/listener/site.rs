//! The web app, for a friend who has nothing installed.

use std::borrow::Cow;

use crate::app::pure::media_type;
use crate::data::Pack;

/// The files of the web app that a shell carries, which are those of `cargo xtask web` without the
/// data that the core has already.
#[uniffi::export(with_foreign)]
pub trait WebApp: Send + Sync {
    /// The file at this relative path, if there is one. The path has only letters, digits, `-`, `_`,
    /// `.` and `/`, and never leads out of its folder. It is called on a thread of the core's.
    fn file(&self, path: String) -> Option<Vec<u8>>;
}

/// The media type and the content of the file that a request's `path` names.
pub(super) fn file(path: &str, web_app: &dyn WebApp) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let path =
        Some(path.strip_prefix('/')?).filter(|path| !path.is_empty()).unwrap_or("index.html");
    let is_plain = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    };
    path.split('/').all(is_plain).then_some(())?;
    // An asset's name starts with a digest.
    let name = path.split_once('-').map(|(_, name)| name);
    let content = match Pack::ALL.into_iter().find(|pack| name == Some(pack.file_name())) {
        Some(pack) => pack.bytes()?.into(),
        None => web_app.file(path.to_owned())?.into(),
    };
    Some((media_type(path), content))
}
