//! One connection to the room.

use std::borrow::Cow;
use std::convert::Infallible;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::admission::Pass;
use super::{Exchange, site};
use crate::app::pure::{Call, HostNews};
use crate::room::Refusal;

const MOST_HEAD_BYTES: usize = 8_192;
const MOST_BODY_BYTES: usize = 1_024;
/// For a request's head, and again for its body.
const PATIENCE: Duration = Duration::from_secs(10);
/// No connection outlasts this, however slowly it reads. It ends in good order at half the time.
const LONGEST_LIFE: Duration = Duration::from_mins(4);

const HEADERS: [(HeaderName, &str); 6] = [
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
    // As on a server, a page from anywhere may play.
    (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
    (header::ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type"),
];

type Response = hyper::Response<Full<Bytes>>;

pub(super) async fn serve(stream: TcpStream, pass: Pass, exchange: Arc<Exchange>) {
    let service = service_fn(|request| async {
        Ok::<_, Infallible>(answer(request, &pass, &exchange).await)
    });
    let mut settings = http1::Builder::new();
    settings.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MOST_HEAD_BYTES);
    let mut connection = Box::pin(settings.serve_connection(TokioIo::new(stream), service));
    if timeout(LONGEST_LIFE / 2, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        timeout(LONGEST_LIFE / 2, connection).await.ok();
    }
}

async fn answer(request: Request<Incoming>, pass: &Pass, exchange: &Exchange) -> Response {
    let path = request.uri().path();
    if !pass.allows_request() {
        json(refused(Refusal::TooManyConnections))
    } else if request.method() == Method::OPTIONS {
        response(StatusCode::NO_CONTENT, "text/plain", Bytes::new())
    } else if path.starts_with("/api/") {
        json(call(request, exchange).await.unwrap_or_else(refused))
    } else if let Ok(page) = HeaderValue::try_from(format!("/#{path}"))
        && path.starts_with("/r/")
    {
        // The web app has one page, and takes an invitation in its fragment.
        let mut redirect = response(StatusCode::TEMPORARY_REDIRECT, "text/plain", Bytes::new());
        redirect.headers_mut().insert(header::LOCATION, page);
        redirect
    } else {
        match site::file(path, &*exchange.web_app) {
            Some((kind, Cow::Borrowed(content))) => response(StatusCode::OK, kind, content.into()),
            Some((kind, Cow::Owned(content))) => response(StatusCode::OK, kind, content.into()),
            None => response(StatusCode::NOT_FOUND, "text/plain", "there is no such file\n".into()),
        }
    }
}

/// A call that the core has yet to answer. If it is dropped before that, its caller has hung up.
struct Asked<'a>(u32, &'a Exchange);

impl Drop for Asked<'_> {
    fn drop(&mut self) {
        if self.1.take(self.0).is_some() {
            (self.1.tell)(HostNews::HungUp { id: self.0 });
        }
    }
}

async fn call(request: Request<Incoming>, exchange: &Exchange) -> Result<(u16, String), Refusal> {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    let (head, body) = request.into_parts();
    let body = timeout(PATIENCE, Limited::new(body, MOST_BODY_BYTES).collect()).await;
    let body = body.or(Err(Refusal::TooSlow))?.or(Err(Refusal::TooLarge))?.to_bytes();
    let header =
        |name| head.headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or("").to_owned();
    let call = Call {
        target: head.uri.path_and_query().map(ToString::to_string).unwrap_or_default(),
        authorization: header(header::AUTHORIZATION),
        accept: header(header::ACCEPT),
        body: (head.method == Method::POST).then(|| body.into()),
    };
    let (asked, (caller, answer)) =
        (Asked(CALLS.fetch_add(1, Ordering::Relaxed), exchange), oneshot::channel());
    exchange.waiting.lock().unwrap_or_else(PoisonError::into_inner).insert(asked.0, caller);
    (exchange.tell)(HostNews::Called { id: asked.0, call });
    answer.await.or(Err(Refusal::Unavailable))
}

fn refused(refusal: Refusal) -> (u16, String) {
    (refusal.status(), refusal.to_json())
}

fn json((status, body): (u16, String)) -> Response {
    response(
        StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST),
        "application/json",
        body.into(),
    )
}

fn response(status: StatusCode, media_type: &'static str, content: Bytes) -> Response {
    let mut response = Response::new(content.into());
    *response.status_mut() = status;
    let headers = HEADERS.into_iter().chain([(header::CONTENT_TYPE, media_type)]);
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
