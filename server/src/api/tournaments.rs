//! What to ask of a tournament. As with rooms, each thing may be asked twice without harm.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use coganh_core::room::{LONGEST_WAIT, Millis, Refusal};
use coganh_core::tournament::{
    Claim, Entering, Overview, Pairing, Pass, PlayerId, Renaming, Ruling, Summary, Terms,
    Withdrawal,
};
use coganh_tournament::{Tournament, Verdict};
use serde::{Deserialize, Serialize};

use super::codes::Guess;
use super::extract::{Attendance, Caller, Message, Options, Wanted};
use super::{Api, Refused};
use crate::club::{Live, Look};
use crate::store::TokenHash;

type Shared = State<Arc<Api>>;
type Answer<T = Summary> = Result<Json<T>, Refused>;

/// A [`Summary`], with more beside its fields.
#[derive(Serialize)]
pub(super) struct With<T> {
    #[serde(flatten)]
    summary: Summary,
    #[serde(flatten)]
    more: T,
}

#[derive(Serialize)]
pub(super) struct Entered {
    id: Option<PlayerId>,
}

#[derive(Deserialize)]
pub(super) struct Only {
    round: Option<usize>,
}

fn summary(api: &Api, caller: &Caller, live: &Live, tournament: &Tournament) -> Summary {
    let address = api.public_address.as_ref().filter(|_| caller.is_local).cloned();
    Summary {
        address,
        ..tournament.summary(live.code, caller.token.as_ref().map(TokenHash::as_str))
    }
}

fn answer(api: &Api, caller: &Caller, live: &Live) -> Answer {
    Ok(Json(live.read(|it| summary(api, caller, live, it))))
}

/// Carries out what `decide` makes of the caller's token.
async fn order(
    api: &Api,
    Attendance(caller, live): &Attendance,
    decide: impl Fn(&Tournament, &str, Millis) -> Verdict + Send + Sync + 'static,
) -> Answer {
    let token = caller.required_token()?;
    live.change(move |it, now| decide(it, token.as_str(), now)).await?;
    answer(api, caller, live)
}

pub(super) async fn open(
    State(api): Shared,
    caller: Caller,
    Message(terms): Message<Terms>,
) -> Answer {
    let organiser = caller.required_token()?;
    let code = match api.hub.store.tournament_opened_by(&organiser).await? {
        Some(code) => code,
        None if api.new_rooms.spend(caller.ip) => {
            api.hub.open_tournament(&organiser, terms).await?
        }
        None => return Err(Refusal::TooManyRooms.into()),
    };
    answer(&api, &caller, &*api.hub.tournament(code).await?)
}

pub(super) async fn enter(
    State(api): Shared,
    at: Attendance,
    Message(entering): Message<Entering>,
) -> Answer<With<Entered>> {
    let (token, request) = (at.0.required_token()?, entering.clone());
    let Json(summary) = order(&api, &at, move |it, token, _| it.enter(token, &request)).await?;
    let id = at.1.read(|it| it.entered(token.as_str(), &entering));
    Ok(Json(With { summary, more: Entered { id } }))
}

pub(super) async fn withdraw(
    State(api): Shared,
    at: Attendance,
    Message(withdrawal): Message<Withdrawal>,
) -> Answer {
    order(&api, &at, move |it, token, _| it.withdraw(token, &withdrawal)).await
}

pub(super) async fn rename(
    State(api): Shared,
    at: Attendance,
    Message(renaming): Message<Renaming>,
) -> Answer {
    order(&api, &at, move |it, token, _| it.rename(token, &renaming)).await
}

pub(super) async fn pair(
    State(api): Shared,
    Attendance(caller, live): Attendance,
    Message(pairing): Message<Pairing>,
) -> Answer {
    api.hub.pair(live.clone(), caller.required_token()?, pairing).await?;
    answer(&api, &caller, &live)
}

pub(super) async fn rule(
    State(api): Shared,
    at: Attendance,
    Message(ruling): Message<Ruling>,
) -> Answer {
    order(&api, &at, move |it, token, _| it.rule(token, &ruling)).await
}

pub(super) async fn finish(State(api): Shared, at: Attendance) -> Answer {
    catch_up(&api, &at.1, Look::InDatabase).await?;
    order(&api, &at, |it, token, _| it.finish(token)).await
}

pub(super) async fn dismiss(State(api): Shared, at: Attendance) -> Answer {
    order(&api, &at, |it, token, _| it.dismiss(token)).await
}

pub(super) async fn issue(
    State(api): Shared,
    at: Attendance,
    Message(Pass { pass, player }): Message<Pass>,
) -> Answer {
    let pass = TokenHash::of_pass(at.1.code, pass);
    order(&api, &at, move |it, token, _| it.issue(token, pass.as_str(), player)).await
}

pub(super) async fn claim(
    State(api): Shared,
    at: Attendance,
    Message(Claim { pass }): Message<Claim>,
) -> Answer {
    let (hash, Attendance(caller, live)) = (TokenHash::of_pass(at.1.code, pass), &at);
    live.refresh().await?;
    let is_right = live.read(|it| it.has_pass(hash.as_str()));
    api.codes
        .judge(caller.ip.into(), &Guess { code: pass, token: None, is_return: false, is_right })?;
    order(&api, &at, move |it, token, now| it.claim(token, hash.as_str(), now)).await
}

async fn catch_up(api: &Api, live: &Arc<Live>, look: Look) -> Result<(), Refusal> {
    live.refresh().await?;
    api.hub.settle(live, look).await
}

/// Waits as a poll asks, until `concern` changes. A request that does not wait gets the very latest.
async fn follow<T: PartialEq>(
    api: &Api,
    live: &Arc<Live>,
    Wanted(poll): Wanted,
    look: Look,
    concern: impl Fn(&Tournament) -> T,
) -> Result<(), Refusal> {
    if poll.wait == 0 {
        return Box::pin(catch_up(api, live, look)).await;
    }
    let wait = Duration::from_secs(poll.wait).min(LONGEST_WAIT);
    tokio::select! {
        waited = live.wait(poll.after, wait, concern) => waited,
        () = api.hub.closing() => Ok(()),
    }
}

pub(super) async fn own(
    State(api): Shared,
    Attendance(caller, live): Attendance,
    wanted: Wanted,
) -> Answer {
    let token = caller.token.as_ref().map(TokenHash::as_str);
    // After a restart a whole hall asks at once, so this must not read every room.
    follow(&api, &live, wanted, Look::InMemory, |it| it.concern(token)).await?;
    answer(&api, &caller, &live)
}

pub(super) async fn whole(
    State(api): Shared,
    Attendance(caller, live): Attendance,
    Options(only): Options<Only>,
    wanted: Wanted,
) -> Answer<With<Overview>> {
    follow(&api, &live, wanted, Look::InDatabase, Tournament::version).await?;
    Ok(Json(live.read(|it| {
        let (summary, mut overview) = (summary(&api, &caller, &live, it), it.overview(only.round));
        // Only the organiser can bring them back, and a rude name must not be shown.
        overview.players.extend(it.absentees().filter(|_| summary.is_organiser));
        With { summary, more: overview }
    })))
}

fn download(
    live: &Live,
    name: &str,
    media_type: &str,
    content: Vec<u8>,
) -> impl IntoResponse + use<> {
    let disposition = format!("attachment; filename=\"coganh-{}-{name}\"", live.code);
    (
        [
            (CONTENT_TYPE, format!("{media_type}; charset=utf-8")),
            (CONTENT_DISPOSITION, disposition),
        ],
        content,
    )
}

pub(super) async fn standings(
    State(api): Shared,
    Attendance(_, live): Attendance,
) -> Result<impl IntoResponse, Refused> {
    catch_up(&api, &live, Look::InDatabase).await?;
    Ok(download(&live, "standings.csv", "text/csv", live.read(Tournament::standings_csv)))
}

pub(super) async fn games(
    State(api): Shared,
    Attendance(_, live): Attendance,
    Options(only): Options<Only>,
) -> Result<impl IntoResponse, Refused> {
    catch_up(&api, &live, Look::InDatabase).await?;
    Ok(download(&live, "games.txt", "text/plain", api.hub.games(&live, only.round).await?.into()))
}
