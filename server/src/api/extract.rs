//! Reads the parts of a request, and refuses what is malformed or past a limit.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::{HttpBody, to_bytes};
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::HeaderValue;
use axum::http::header::{AUTHORIZATION, HOST};
use axum::http::request::Parts;
use coganh_core::room::{Address, Code, Refusal, Token};
use http_body_util::LengthLimitError;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::codes::Guess;
use super::{Api, Refused};
use crate::club;
use crate::hub::{Live, Poll};
use crate::limits::{Limit, Past, Share};
use crate::store::TokenHash;

const TIME_FOR_BODY: Duration = Duration::from_secs(10);

/// Who sent a request.
pub(crate) struct Caller {
    pub(super) ip: IpAddr,
    pub(super) token: Option<TokenHash>,
    /// Whether they asked for an address that only this machine can reach.
    pub(super) is_local: bool,
    /// What lets a seated player in past a limit.
    pass: Option<Share<TokenHash>>,
}

impl Caller {
    pub(super) fn required_token(&self) -> Result<TokenHash, Refusal> {
        self.token.clone().ok_or(Refusal::NoToken)
    }

    /// A player goes on playing beside neighbours who guess codes or fill the server. `is_seated`
    /// is `None` where `code` leads nowhere.
    fn admit(
        &mut self,
        code: Code,
        is_seated: Option<bool>,
        parts: &Parts,
        api: &Api,
    ) -> Result<(), Refusal> {
        let token = self.token.as_ref();
        match (parts.extensions.get::<Past>(), token.filter(|_| is_seated == Some(true))) {
            (Some(&past), seated) => self.pass = Some(api.load.pass(past, seated)?),
            (None, Some(_)) => {}
            (None, None) => {
                let guess = Guess {
                    code,
                    token,
                    is_return: is_return(parts),
                    is_right: is_seated.is_some(),
                };
                api.codes.judge(self.ip.into(), &guess)?;
            }
        }
        Ok(())
    }
}

fn bearer(header: &HeaderValue) -> Option<Token> {
    let (scheme, token) = header.to_str().ok()?.split_once(' ')?;
    token.trim().parse().ok().filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}

impl FromRequestParts<Arc<Api>> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, Refused> {
        let peer = ConnectInfo::<SocketAddr>::from_request_parts(parts, api).await;
        let ip = peer.map_err(Refusal::malformed)?.ip();
        let token = parts.headers.get(AUTHORIZATION).map(|h| bearer(h).ok_or(Refusal::NoToken));
        let host = parts.headers.get(HOST).and_then(|host| host.to_str().ok()?.parse().ok());
        let is_local = host.as_ref().is_some_and(Address::is_loopback);
        Ok(Self { ip, token: token.transpose()?.map(TokenHash::from), is_local, pass: None })
    }
}

/// A caller, and the room that the path names.
pub(super) struct Visit(pub(super) Caller, pub(super) Arc<Live>);

impl FromRequestParts<Arc<Api>> for Visit {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, Refused> {
        let mut caller = Caller::from_request_parts(parts, api).await?;
        let code = Path::<Code>::from_request_parts(parts, api).await;
        let Path(code) = code.or(Err(Refusal::NoRoom))?;
        let live = match api.hub.find(code).await {
            Err(Refusal::NoRoom) => None,
            found => Some(found?),
        };
        if let Some((live, token)) = live.as_ref().zip(caller.token.clone()) {
            caller.token = Some(api.hub.credential(live, token).await?);
        }
        let is_seated = live.as_ref().map(|it| it.seat_of(caller.token.as_ref()).is_some());
        caller.admit(code, is_seated, parts, api)?;
        Ok(Self(caller, live.ok_or(Refusal::NoRoom)?))
    }
}

/// A caller, and the tournament that the path names.
pub(crate) struct Attendance(pub(crate) Caller, pub(crate) Arc<club::Live>);

impl FromRequestParts<Arc<Api>> for Attendance {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, Refused> {
        let mut caller = Caller::from_request_parts(parts, api).await?;
        let code = Path::<Code>::from_request_parts(parts, api).await;
        let Path(code) = code.or(Err(Refusal::NoTournament))?;
        let live = match api.hub.tournament(code).await {
            Err(Refusal::NoTournament) => None,
            found => Some(found?),
        };
        let token = caller.token.as_ref().map(TokenHash::as_str);
        let is_known =
            live.as_ref().map(|live| token.is_some_and(|token| live.read(|it| it.knows(token))));
        caller.admit(code, is_known, parts, api)?;
        Ok(Self(caller, live.ok_or(Refusal::NoTournament)?))
    }
}

/// Whether the request is one that only follows an earlier answer from its room.
fn is_return(parts: &Parts) -> bool {
    parts.uri.path().ends_with("/actions")
        || Query::<Poll>::try_from_uri(&parts.uri).is_ok_and(|poll| poll.after > 0)
}

/// The query of a request.
pub(super) struct Options<T>(pub(super) T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Options<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refused> {
        let query = Query::try_from_uri(&parts.uri);
        Ok(Self(query.map_err(|why| Refusal::malformed(why.body_text()))?.0))
    }
}

/// The query of a poll. One that came past a limit does not get to wait.
pub(super) struct Wanted(pub(super) Poll);

impl FromRequestParts<Arc<Api>> for Wanted {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, Refused> {
        let Options::<Poll>(mut poll) = Options::from_request_parts(parts, api).await?;
        if let Some(&Past(limit)) = parts.extensions.get().filter(|_| poll.wait > 0) {
            api.limits.report(limit);
            poll.wait = 0;
        }
        Ok(Self(poll))
    }
}

/// A small body in JSON.
pub(super) struct Message<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequest<Arc<Api>> for Message<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, api: &Arc<Api>) -> Result<Self, Refused> {
        let most = api.limits.most(Limit::BodyBytes);
        let too_large = || {
            api.limits.report(Limit::BodyBytes);
            Refusal::TooLarge
        };
        if request.body().size_hint().lower() > most as u64 {
            return Err(too_large().into());
        }
        let body = timeout(TIME_FOR_BODY, to_bytes(request.into_body(), most)).await;
        let body = body.or(Err(Refusal::TooSlow))?.map_err(|error| {
            // A body that broke off is worth sending again.
            if error.into_inner().is::<LengthLimitError>() { too_large() } else { Refusal::TooSlow }
        })?;
        Ok(Self(serde_json::from_slice(&body).map_err(Refusal::malformed)?))
    }
}
