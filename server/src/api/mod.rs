//! The routes of the rooms and the tournaments, and those for whoever runs the server.

mod codes;
mod cors;
mod extract;
mod health;
mod load;
mod lobby;
mod rooms;
mod tournaments;
#[cfg(feature = "browser")]
mod wall;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_extractor_with_state, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use coganh_core::room::{Address, Refusal};

use self::codes::Codes;
use self::load::{Load, WithinLimits};
use crate::hub::Hub;
use crate::limits::{Allowance, Limit, Limits};
use crate::metrics::{self, Metrics};

pub(crate) struct Api {
    hub: Arc<Hub>,
    public_address: Option<Address>,
    load: Load,
    new_rooms: Allowance,
    codes: Codes,
    limits: Limits,
    metrics: Arc<Metrics>,
}

impl Api {
    pub(crate) fn new(
        hub: Arc<Hub>,
        public_address: Option<Address>,
        limits: &Limits,
        metrics: Arc<Metrics>,
    ) -> Self {
        Self {
            hub,
            public_address,
            load: Load::new(limits),
            new_rooms: Allowance::new(limits, Limit::NewRooms, Duration::from_hours(1)),
            codes: Codes::new(limits),
            limits: limits.clone(),
            metrics,
        }
    }
}

pub(crate) fn router(api: Api) -> Router {
    let api = Arc::new(api);
    let observer = from_fn_with_state(api.clone(), observe);
    let within_limits = from_extractor_with_state::<WithinLimits, _>(api.clone());
    let for_players = Router::new()
        .route("/api/v1/rooms", post(rooms::open).route_layer(within_limits.clone()))
        .route(
            "/api/v1/lobby",
            get(lobby::list).post(lobby::seek).route_layer(within_limits.clone()),
        )
        .route("/api/v1/rooms/{code}/guest", post(rooms::join))
        .route("/api/v1/rooms/{code}/actions", post(rooms::act))
        .route("/api/v1/rooms/{code}/events", get(rooms::poll))
        .route("/api/v1/tournaments", post(tournaments::open).route_layer(within_limits))
        .route("/api/v1/tournaments/{code}", get(tournaments::whole))
        .route("/api/v1/tournaments/{code}/summary", get(tournaments::own))
        .route("/api/v1/tournaments/{code}/standings.csv", get(tournaments::standings))
        .route("/api/v1/tournaments/{code}/games.txt", get(tournaments::games))
        .route("/api/v1/tournaments/{code}/players", post(tournaments::enter))
        .route("/api/v1/tournaments/{code}/withdrawals", post(tournaments::withdraw))
        .route("/api/v1/tournaments/{code}/names", post(tournaments::rename))
        .route("/api/v1/tournaments/{code}/rounds", post(tournaments::pair))
        .route("/api/v1/tournaments/{code}/results", post(tournaments::rule))
        .route("/api/v1/tournaments/{code}/finish", post(tournaments::finish))
        .route("/api/v1/tournaments/{code}/passes", post(tournaments::issue))
        .route("/api/v1/tournaments/{code}/claims", post(tournaments::claim))
        .route("/api/v1/tournaments/{code}/dismissals", post(tournaments::dismiss))
        .route_layer(from_fn_with_state(api.clone(), load::count))
        .route_layer(observer.clone())
        .route_layer(cors::layer());
    let for_hosts =
        Router::new().route("/healthz", get(health::check)).route("/metrics", get(report));
    #[cfg(feature = "browser")]
    let for_hosts = for_hosts.merge(wall::router());
    for_players.merge(for_hosts.route_layer(observer)).with_state(api)
}

/// A [`Refusal`] as an answer.
pub(crate) struct Refused(Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status()).unwrap_or(StatusCode::BAD_REQUEST);
        (status, [(CONTENT_TYPE, "application/json")], self.0.to_json()).into_response()
    }
}

async fn report(State(api): State<Arc<Api>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, metrics::CONTENT_TYPE)], api.metrics.text())
}

/// Counts and logs a request by its route. Its path would give the room's code away.
async fn observe(
    State(api): State<Arc<Api>>,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let mut response = next.run(request).await;
    let (route, status) = (route.as_str(), response.status().as_u16());
    tracing::debug!(route, status, seconds = started.elapsed().as_secs_f64(), "answered");
    api.metrics
        .requests
        .get_or_create(&[("route", route.into()), ("status", status.to_string())])
        .inc();
    let headers = response.headers_mut();
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
