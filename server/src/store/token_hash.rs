use coganh_core::room::{Code, Token};
use coganh_core::tournament::PlayerId;
use serde::Serialize;
use sha2::{Digest, Sha256};

/// All that is kept of a token. A token is 128 random bits, so it needs no salt or slow hash.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct TokenHash(pub(super) String);

impl From<Token> for TokenHash {
    fn from(token: Token) -> Self {
        Self(hex::encode(Sha256::digest(token.reveal())))
    }
}

impl TokenHash {
    /// What holds the seat of a tournament's `player` in `room`. No token has it for its hash.
    pub(crate) fn of_player(room: Code, player: PlayerId) -> Self {
        Self(format!("{room}/{player}"))
    }

    /// A pass is short enough to be found from this, but it is soon used or void.
    pub(crate) fn of_pass(tournament: Code, pass: Code) -> Self {
        Self(hex::encode(Sha256::digest(format!("{tournament}/{pass}"))))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}
