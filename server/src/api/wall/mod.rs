//! A tournament for the projector: one page that needs no taps, and turns its own pages.

mod drawings;
mod page;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::{
    ACCEPT_LANGUAGE, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, REFERRER_POLICY,
};
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use coganh_core::app::pure::WallWords;
use coganh_core::room::Address;
use coganh_core::tournament::Link;
use page::{Tile, Wall};
use serde::Deserialize;

use super::extract::{Attendance, Options};
use super::{Api, Refused};
use crate::club::Look;
use crate::hub::now;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
    img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const MOST_LOCALES: usize = 16;

pub(super) fn router() -> Router<Arc<Api>> {
    let file = |kind, content: &'static str| get(async move || ([(CONTENT_TYPE, kind)], content));
    Router::new()
        .route("/wall/{code}", get(show))
        .route("/wall/wall.css", file("text/css", coganh_web::WALL_STYLE))
        .route("/wall/wall.js", file("text/javascript", coganh_web::WALL_SCRIPT))
}

#[derive(Deserialize)]
struct Choices {
    /// In place of the browser's.
    language: Option<String>,
}

async fn show(
    State(api): State<Arc<Api>>,
    Attendance(_, live): Attendance,
    Options(choices): Options<Choices>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let accepted = header(ACCEPT_LANGUAGE).split([',', ';']).map(|tag| tag.trim().to_owned());
    let locales = Vec::from_iter(choices.language.into_iter().chain(accepted).take(MOST_LOCALES));
    let (mut overview, summary) = live.read(|it| {
        let summary = it.summary(live.code, None);
        (it.overview(Some(summary.round)), summary)
    });
    let mut tiles = Vec::new();
    for (number, board) in (1..).zip(overview.rounds.pop().unwrap_or_default()) {
        let index = board.game_in_sight();
        let mut position = None;
        if let Some(code) = board.games.get(index).and_then(|game| game.room) {
            let room = api.hub.room_of_game(code, Look::InMemory).await?;
            position = room.map(|room| room.read(|it| it.game().position()));
        }
        tiles.push(Tile { number, board, index, position });
    }
    let asked: Option<Address> = header(HOST).parse().ok();
    let server =
        asked.clone().filter(|it| !it.is_loopback()).or(api.public_address.clone()).or(asked);
    let link = server.map(|server| Link { server, code: live.code, pass: None });
    let wall = Wall { words: WallWords::new(&locales), summary, overview, tiles, link, now: now() };
    Ok((
        [(CONTENT_SECURITY_POLICY, POLICY), (REFERRER_POLICY, "same-origin")],
        Html(wall.render().into_string()),
    ))
}
