//! The four things to ask of a room. Each may be asked twice without harm.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::header::ACCEPT;
use axum::http::request::Parts;
use coganh_core::room::{Attempt, Joining, Opening, Protocol, Refusal, Update};

use super::extract::{Caller, Message, Visit, Wanted};
use super::{Api, Refused};
use crate::hub::Live;

pub(super) type Answer = Result<Json<Update>, Refused>;

/// The version of the protocol that a request and its answer are in.
pub(super) struct Speaks(pub(super) Protocol);

impl<S: Sync> FromRequestParts<S> for Speaks {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let headers = parts.headers.get_all(ACCEPT).iter().filter_map(|it| it.to_str().ok());
        Ok(Self(headers.map(Protocol::accepted).max().unwrap_or_default()))
    }
}

pub(super) fn answer(
    api: &Api,
    caller: &Caller,
    live: &Live,
    protocol: Protocol,
    after: usize,
) -> Answer {
    let mut update = live.update(caller.token.as_ref(), protocol, after)?;
    // An app always has a token. A script without one can make what it likes of the room.
    if caller.token.is_some() && update.seat.is_none() {
        live.read(|room| room.opening().check_visitor(protocol))?;
    }
    update.address = api.public_address.as_ref().filter(|_| caller.is_local).cloned();
    Ok(Json(update))
}

/// `opening`, if a host may choose it.
pub(super) fn check(opening: Opening) -> Result<Opening, Refusal> {
    match opening {
        Opening { tournament: Some(_), .. } => {
            Err(Refusal::malformed("only a round opens a tournament's rooms"))
        }
        Opening { guest_clock: Some(_), .. } if opening.pace().is_none() => {
            Err(Refusal::malformed("`guest_clock` needs a `clock` beside it"))
        }
        _ => Ok(opening),
    }
}

pub(super) async fn open(
    State(api): State<Arc<Api>>,
    caller: Caller,
    Speaks(protocol): Speaks,
    Message(opening): Message<Opening>,
) -> Answer {
    let (host, opening) = (caller.required_token()?, check(opening)?);
    let code = match api.hub.store.room_opened_by(&host).await? {
        Some(code) => code,
        None if api.new_rooms.spend(caller.ip) => api.hub.open(&host, opening).await?,
        None => return Err(Refusal::TooManyRooms.into()),
    };
    answer(&api, &caller, &*api.hub.find(code).await?, protocol, 0)
}

pub(super) async fn join(
    State(api): State<Arc<Api>>,
    Visit(caller, live): Visit,
    Speaks(protocol): Speaks,
    Message(joining): Message<Joining>,
) -> Answer {
    live.join(caller.required_token()?, joining.name).await?;
    answer(&api, &caller, &live, protocol, 0)
}

pub(super) async fn act(
    State(api): State<Arc<Api>>,
    Visit(caller, live): Visit,
    Speaks(protocol): Speaks,
    Message(attempt): Message<Attempt>,
) -> Answer {
    live.act(caller.required_token()?, protocol, attempt).await?;
    answer(&api, &caller, &live, protocol, attempt.after)
}

pub(super) async fn poll(
    State(api): State<Arc<Api>>,
    Visit(caller, live): Visit,
    Speaks(protocol): Speaks,
    Wanted(mut poll): Wanted,
) -> Answer {
    poll.protocol = protocol;
    api.hub.wait(&live, caller.token.as_ref(), &poll).await?;
    answer(&api, &caller, &live, protocol, poll.after)
}
