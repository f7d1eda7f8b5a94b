//! Serves the static site, whose core runs in the player's browser.

use std::path::{Path, PathBuf};
use std::{fs, io};

use axum::Router;
use axum::http::header::{CACHE_CONTROL, VARY};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{Html, Redirect, Response};
use axum::routing::{get, get_service};
use coganh_web::site::{ASSETS, NO_ROOMS_HERE, ROOMS_HERE};
use tower_http::services::ServeDir;

use super::guarded;

/// The site's own policy is in its page, where this one directive would not count.
const CONTENT_SECURITY_POLICY: &str = "frame-ancestors 'none'";
const INDEX: &str = "index.html";

/// A folder that `cargo xtask web` has written. It is read at each request, so a new build can
/// take its place while the server runs.
#[derive(Clone, Debug)]
pub struct Site(PathBuf);

impl Site {
    /// The site in `folder`.
    ///
    /// # Errors
    /// If the folder can't be read, or holds something else.
    pub fn open(folder: impl Into<PathBuf>) -> io::Result<Self> {
        let folder = folder.into();
        if fs::read_to_string(folder.join(INDEX))?.contains(NO_ROOMS_HERE) {
            return Ok(Self(folder));
        }
        Err(io::Error::new(io::ErrorKind::InvalidData, "its index.html is not the app's"))
    }

    pub(super) fn router(&self) -> Router {
        let folder = self.0.clone();
        let index = get(async move || index(&folder).await);
        let files = get_service(ServeDir::new(&self.0).precompressed_gzip());
        let routes = Router::new()
            .route("/", index.clone())
            .route("/index.html", index)
            .route("/r/{*code}", get(invite))
            .route("/t/{*code}", get(invite))
            .route("/{file}", files.clone())
            .route("/assets/{*path}", files)
            .route_layer(map_response(add_caching));
        guarded(routes, CONTENT_SECURITY_POLICY)
    }
}

async fn index(folder: &Path) -> Result<Html<String>, (StatusCode, &'static str)> {
    match tokio::fs::read_to_string(folder.join(INDEX)).await {
        Ok(page) => Ok(Html(page.replace(NO_ROOMS_HERE, ROOMS_HERE))),
        Err(error) => {
            tracing::error!(%error, "can't read the site");
            Err((StatusCode::SERVICE_UNAVAILABLE, "the site can't be read\n"))
        }
    }
}

/// The site has one page, and takes an invitation in its fragment.
async fn invite(uri: Uri) -> Redirect {
    Redirect::temporary(&format!("/#{}", uri.path()))
}

/// A file's date says nothing after a return to an older build, so the rest is never kept.
async fn add_caching(uri: Uri, mut response: Response) -> Response {
    let lasts = uri.path().split('/').nth(1) == Some(ASSETS) && response.status().is_success();
    let caching = if lasts { "max-age=31536000, immutable" } else { "no-store" };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(caching));
    response.headers_mut().insert(VARY, HeaderValue::from_static("accept-encoding"));
    response
}
