//! The page's `index.html` and manifest, as a static site needs them.

use std::env;

use anyhow::{Result, ensure};
use coganh_web::site::NO_ROOMS_HERE;
use html_escape::encode_double_quoted_attribute;

/// A file server sets no headers, so the policy is in the page. Rooms may be on any server.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self' blob:; style-src 'self'; img-src 'self'; manifest-src 'self'; \
    connect-src http: https:; base-uri 'none'; form-action 'none'; \
    require-trusted-types-for 'script'; trusted-types workers";

/// Where the server has the page's files.
const SERVED_AT: &str = "\"/web/";
const MAIN_SCRIPT: &str = "<script type=\"module\"";
/// The one script of the page that is no module.
pub(crate) const THEME: &str = "theme.js";

/// The index for a build whose scripts and styles are in `folder`. It names all `modules` at once,
/// which saves a round trip for each level of imports.
pub(crate) fn index(served: &str, folder: &str, modules: &[&str]) -> Result<String> {
    let head = [
        format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#),
        r#"<meta name="referrer" content="no-referrer">"#.to_owned(),
        NO_ROOMS_HERE.to_owned(),
        "<title>".to_owned(),
    ];
    let preloads = modules.iter().map(|it| format!(r#"<link rel="modulepreload" href="{it}">"#));
    let scripts = Vec::from_iter(preloads.chain([MAIN_SCRIPT.to_owned()]));
    // A chat shows a preview's picture only if it has a whole address.
    let site = env::var("COGANH_SITE_URL").unwrap_or_default();
    let folder_of_site = site.rfind('/').map_or("", |at| &site[..=at]);
    let preview = format!("content=\"{}", encode_double_quoted_attribute(folder_of_site));
    replace_all(
        served,
        &[
            ("content=\"/web/", &preview),
            ("/web/main.js", &format!("{folder}/site/main.js")),
            (&format!("/web/{THEME}"), &format!("{folder}/page/{THEME}")),
            ("/web/styles/", &format!("{folder}/page/styles/")),
            (SERVED_AT, "\""),
            ("<title>", &head.join("\n    ")),
            (MAIN_SCRIPT, &scripts.join("\n    ")),
        ],
    )
}

pub(crate) fn manifest(served: &str) -> Result<String> {
    replace_all(served, &[(SERVED_AT, "\""), (r#""/""#, r#""./""#)])
}

fn replace_all(text: &str, changes: &[(&str, &str)]) -> Result<String> {
    changes.iter().try_fold(text.to_owned(), |text, (old, new)| {
        ensure!(text.contains(old), "the page no longer holds `{old}`");
        Ok(text.replace(old, new))
    })
}
