use std::fmt;
use std::str::FromStr;

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

const DIGITS: usize = 32;

/// The secret that holds a seat: 128 random bits, as hexadecimal digits.
///
/// The client makes it, so that a seat whose reply was lost can be asked for again. It has no
/// [`Display`](fmt::Display), and its [`Debug`] hides it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

/// A text that is not a token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token is {DIGITS} hexadecimal digits")]
#[non_exhaustive]
pub struct ParseTokenError;

impl Token {
    /// A token that can't be guessed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn random() -> Self {
        Self::from_rng(&mut rand::rng())
    }

    pub(crate) fn from_rng(rng: &mut impl CryptoRng) -> Self {
        Self(format!("{:0DIGITS$x}", rng.random::<u128>()))
    }

    /// It takes as long wherever the two differ.
    pub(crate) fn is(&self, other: &Self) -> bool {
        self.0.bytes().zip(other.0.bytes()).fold(0, |all, (one, other)| all | one ^ other) == 0
    }

    /// The secret itself.
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl FromStr for Token {
    type Err = ParseTokenError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_token = text.len() == DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_token.then(|| Self(text.to_ascii_lowercase())).ok_or(ParseTokenError)
    }
}

impl TryFrom<String> for Token {
    type Error = ParseTokenError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(…)")
    }
}
