//! The browser shell: a page that only draws, and behind each open page an app of its own.

mod admission;
mod assets;
mod feed;
mod origin;
mod pace;
mod ports;
mod session;
mod site;
mod socket;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::routing::get;
use tower_http::set_header::SetResponseHeaderLayer;

use self::admission::Sessions;
pub use self::site::Site;
use crate::limits::Limits;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

/// Serves everything under `/web/`, and at `/`, `/r/CODE` and `/t/CODE` the page or else the `site`.
pub(crate) fn router(site: Option<&Site>, limits: &Limits) -> Router {
    let routes = Router::new()
        .route("/web/session", get(admission::connect))
        .route("/web/obstacle", get(admission::obstacle))
        .route("/web/words/{locales}", get(assets::words))
        .route("/web/{*path}", get(assets::file))
        .with_state(Arc::new(Sessions::new(limits)));
    if let Some(site) = site {
        return guarded(routes, CONTENT_SECURITY_POLICY).merge(site.router());
    }
    let routes = routes
        .route("/", get(assets::page))
        .route("/r/{*code}", get(assets::page))
        .route("/t/{*code}", get(assets::page));
    guarded(routes, CONTENT_SECURITY_POLICY)
}

fn guarded(routes: Router, policy: &'static str) -> Router {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The address of an invitation holds the room's code.
        (header::REFERRER_POLICY, "same-origin"),
    ];
    headers.into_iter().fold(routes, |routes, (name, value)| {
        routes
            .route_layer(SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value)))
    })
}
