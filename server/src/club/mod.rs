//! The tournaments in use, as copies in memory of what the database holds. Their games are rooms.

mod games;
mod live;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use coganh_core::room::{Code, Refusal};
use coganh_core::tournament::Terms;
use coganh_tournament::Event;
pub(crate) use games::Look;
pub(crate) use live::Live;
use tokio::time::sleep;

use crate::hub::{Cache, Hub, LONGEST_IDLE, MOST_TRIES, now};
use crate::store::TokenHash;

/// How soon a game that has ended counts.
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

pub(crate) type Tournaments = Cache<Live>;

impl Hub {
    /// Opens a tournament for `organiser`, unless a copy of the same request already has.
    pub(crate) async fn open_tournament(
        &self,
        organiser: &TokenHash,
        terms: Terms,
    ) -> Result<Code, Refusal> {
        let line = (now(), Event::opening(terms, organiser.as_str().to_owned())?);
        for _ in 0..MOST_TRIES {
            self.store.append_line(Code::random(), 0, &line).await?;
            if let Some(code) = self.store.tournament_opened_by(organiser).await? {
                return Ok(code);
            }
        }
        Err(Refusal::Unavailable)
    }

    pub(crate) async fn tournament(&self, code: Code) -> Result<Arc<Live>, Refusal> {
        let live = match self.tournaments.get(code) {
            Some(live) => live,
            None => {
                let live = self
                    .tournaments
                    .insert(code, Box::pin(Live::load(code, self.store.clone())).await?);
                // A notice that came while it was loading found nobody.
                Box::pin(live.refresh()).await?;
                live
            }
        };
        let has_expired = live.read(|it| it.changed()) < now() - LONGEST_IDLE;
        if has_expired { Err(Refusal::NoTournament) } else { Ok(live) }
    }

    /// Takes the results of rooms into the tournaments that someone follows. One that nobody
    /// follows catches up when it is next asked for.
    pub(crate) async fn collect_results(&self) -> Infallible {
        loop {
            for live in self.tournaments.all() {
                // The store has logged a failure, and the next look makes up for it.
                self.settle(&live, Look::InMemory).await.ok();
            }
            sleep(BETWEEN_LOOKS).await;
        }
    }
}
