use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Address, Attempt, Code, Joining, Opening, Presence, Protocol, Token};

/// How long an answer may take that the server does not hold back.
const PATIENCE: Duration = Duration::from_secs(8);

/// A request that changes a room. It is sent until it is answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Errand {
    Open(Opening),
    /// Takes a challenge in the lobby, or else makes this one.
    Seek(Opening),
    Join(Joining),
    Act(Attempt),
}

/// An HTTP request that a [`Client`](super::Client) wants made.
#[derive(Clone, Debug)]
pub struct Request {
    /// The whole address.
    pub url: String,
    /// JSON to `POST`. Without it the request is a `GET`.
    pub body: Option<String>,
    /// When to stop waiting for the answer.
    pub timeout: Duration,
    token: Option<Token>,
    protocol: Protocol,
    pub(super) errand: Option<Errand>,
}

impl Request {
    pub(super) fn errand(
        server: &Address,
        code: Option<Code>,
        token: Token,
        protocol: Protocol,
        errand: Errand,
    ) -> Option<Self> {
        let (path, body) = match &errand {
            Errand::Open(opening) => ("rooms".to_owned(), json!(opening)),
            Errand::Seek(opening) => ("lobby".to_owned(), json!(opening)),
            Errand::Join(joining) => (format!("rooms/{}/guest", code?), json!(joining)),
            Errand::Act(attempt) => (format!("rooms/{}/actions", code?), json!(attempt)),
        };
        let request = Self::new(server, &path, Some(body.to_string()), Some(token));
        Some(Self { protocol, errand: Some(errand), ..request })
    }

    /// For `path` under `/api/v1/`.
    pub(crate) fn new(
        server: &Address,
        path: &str,
        body: Option<String>,
        token: Option<Token>,
    ) -> Self {
        let url = format!("{server}/api/v1/{path}");
        Self { url, body, timeout: PATIENCE, token, protocol: Protocol::LATEST, errand: None }
    }

    /// The same, for an answer that the server may hold back for `wait`.
    pub(crate) fn waiting(self, wait: Duration) -> Self {
        Self { timeout: wait + PATIENCE, ..self }
    }

    pub(super) fn poll(
        server: &Address,
        code: Code,
        token: Token,
        protocol: Protocol,
        after: usize,
        wait: Duration,
        known: Option<Presence>,
    ) -> Self {
        let seconds = wait.as_secs();
        let known = known.map(|present| format!("&present={}", present.name())).unwrap_or_default();
        let path = format!("rooms/{code}/events?after={after}&wait={seconds}{known}");
        Self { protocol, ..Self::new(server, &path, None, Some(token)).waiting(wait) }
    }

    /// `GET` or `POST`.
    pub fn method(&self) -> &'static str {
        if self.body.is_some() { "POST" } else { "GET" }
    }

    /// The headers to set.
    pub fn headers(&self) -> impl Iterator<Item = (&'static str, String)> {
        let content_type = self.body.as_ref().map(|_| ("Content-Type", "application/json".into()));
        let bearer =
            self.token.as_ref().map(|it| ("Authorization", format!("Bearer {}", it.reveal())));
        [bearer, Some(("Accept", self.protocol.header())), content_type].into_iter().flatten()
    }
}
