//! The bodies of the requests that change a tournament. Each may be sent twice without harm.

use serde::{Deserialize, Serialize};

use super::terms::one;
use super::{PlayerId, Score};
use crate::room::{Code, Name};

/// Something to post to a tournament.
pub trait Order: Serialize {
    /// Under the tournament's own path.
    const ROUTE: &str;
}

/// Enters a player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entering {
    pub name: Name,
    /// For an organiser who enters themselves, and not someone who has no device.
    #[serde(default)]
    pub plays_here: bool,
}

/// Leaves a player out of the coming rounds, or takes them back in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Withdrawal {
    pub player: PlayerId,
    #[serde(default)]
    pub undo: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Renaming {
    pub player: PlayerId,
    pub name: Name,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pairing {
    pub round: usize,
}

/// Sets a result, whatever was played in its room. All three numbers count from 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ruling {
    pub round: usize,
    pub board: usize,
    #[serde(default = "one")]
    pub game: usize,
    /// `null` leaves it to the room again. It can't be left out.
    #[serde(deserialize_with = "Option::deserialize")]
    pub result: Option<Score>,
}

/// Ends the tournament before its last round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finish {}

/// Lets whoever shows `pass` become this player, or with none an organiser.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pass {
    pub pass: Code,
    /// It can't be left out, so that no slip gives the organiser's role away.
    #[serde(deserialize_with = "Option::deserialize")]
    pub player: Option<PlayerId>,
}

impl Pass {
    /// For which a pass holds.
    pub const MINUTES: u8 = 15;
}

/// Shows a [`Pass`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Claim {
    pub pass: Code,
}

/// Takes the organiser's role from the devices that came by it after this one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dismissal {}

macro_rules! routes {
    ($($order:ty => $route:literal,)*) => {$(
        impl Order for $order {
            const ROUTE: &str = $route;
        }
    )*};
}

routes! {
    Entering => "players",
    Withdrawal => "withdrawals",
    Renaming => "names",
    Pairing => "rounds",
    Ruling => "results",
    Finish => "finish",
    Pass => "passes",
    Claim => "claims",
    Dismissal => "dismissals",
}
