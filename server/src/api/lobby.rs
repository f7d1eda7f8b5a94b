//! The open challenges, and "any game".

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use coganh_core::room::{Lobby, Opening};

use super::extract::{Caller, Message};
use super::rooms::{Answer, Speaks, answer, check};
use super::{Api, Refused};

pub(super) async fn list(State(api): State<Arc<Api>>) -> Result<Json<Lobby>, Refused> {
    Ok(Json(api.hub.lobby().await?))
}

pub(super) async fn seek(
    State(api): State<Arc<Api>>,
    caller: Caller,
    Speaks(protocol): Speaks,
    Message(wishes): Message<Opening>,
) -> Answer {
    let (token, ip, allowance) = (caller.required_token()?, caller.ip, api.clone());
    let code = api.hub.seek(token, check(wishes)?, move || allowance.new_rooms.spend(ip)).await?;
    answer(&api, &caller, &*api.hub.find(code).await?, protocol, 0)
}
