use serde::{Deserialize, Serialize};

use super::referee::{MOST_EVENTS, MOST_PLIES, MOST_REMARKS};

/// Why a server says no. The room is then unchanged, unless it is [`Refusal::Unavailable`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(tag = "error", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum Refusal {
    #[error("{message}")]
    Malformed {
        #[serde(skip_serializing)]
        message: String,
    },
    #[error("the request's body is too large")]
    TooLarge,
    #[error("the request's body took too long; send it again")]
    TooSlow,
    #[error("send a token of 32 hexadecimal digits as `Authorization: Bearer TOKEN`")]
    NoToken,
    #[error("this token holds no seat in this room")]
    NotSeated,
    #[error("no room has this code; it may have expired")]
    NoRoom,
    #[error("both seats are taken")]
    RoomFull,
    #[error("this room has been closed")]
    RoomClosed,
    #[error("the room has fewer events than the client; read it again from the start")]
    Ahead,
    #[error("the game has moved on since")]
    Stale,
    #[error("that can't be done at this point of the game")]
    NotNow,
    #[error("it is the opponent's turn")]
    NotYourTurn,
    #[error("{message}")]
    IllegalMove {
        #[serde(skip_serializing)]
        message: String,
    },
    #[error("a game has at most {MOST_PLIES} plies, and a room {MOST_EVENTS} events")]
    TooLong,
    #[error("a player has at most {MOST_REMARKS} offers, and as many reactions, between two moves")]
    TooManyRemarks,
    #[error("too many rooms were opened from this address; try again later")]
    TooManyRooms,
    #[error("too many wrong codes came from this address; try again later")]
    TooManyWrongCodes,
    #[error("too many connections are open; try again shortly")]
    TooManyConnections,
    #[error("the server can't reach its database; send the request again")]
    Unavailable,
    #[error("no tournament has this code; it may have expired")]
    NoTournament,
    #[error("only the organiser may do that")]
    NotOrganiser,
    #[error("this pass is wrong, used or too old; ask the organiser for another")]
    WrongPass,
    #[error("this token has entered already; each player needs a token of their own")]
    AlreadyEntered,
    #[error("the tournament has no place left")]
    TournamentFull,
    #[error("a round needs two players, and the first needs three")]
    TooFewPlayers,
    #[error("a game of the last round has no result yet")]
    RoundOpen,
    #[error("every pairing would make two players meet again, or give one a second bye")]
    NoPairing,
    #[error("the tournament is over")]
    TournamentOver,
}

impl Refusal {
    /// [`Refusal::Malformed`], for this `cause`.
    pub fn malformed(cause: impl ToString) -> Self {
        Self::Malformed { message: cause.to_string() }
    }

    /// The HTTP status that carries it.
    pub fn status(&self) -> u16 {
        match self {
            Self::Malformed { .. } => 400,
            Self::NoToken => 401,
            Self::NotSeated | Self::NotOrganiser | Self::WrongPass => 403,
            Self::NoRoom | Self::NoTournament => 404,
            Self::TooSlow => 408,
            Self::RoomFull
            | Self::RoomClosed
            | Self::Ahead
            | Self::Stale
            | Self::NotNow
            | Self::NotYourTurn
            | Self::TooLong
            | Self::AlreadyEntered
            | Self::TournamentFull
            | Self::TooFewPlayers
            | Self::RoundOpen
            | Self::NoPairing
            | Self::TournamentOver => 409,
            Self::TooLarge => 413,
            Self::IllegalMove { .. } => 422,
            Self::TooManyRemarks | Self::TooManyRooms | Self::TooManyWrongCodes => 429,
            Self::TooManyConnections | Self::Unavailable => 503,
        }
    }

    /// The body that carries it: its name as `error`, and a `message` in English.
    pub fn to_json(&self) -> String {
        let mut body = serde_json::json!(self);
        body["message"] = self.to_string().into();
        body.to_string()
    }
}
