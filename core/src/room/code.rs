use std::fmt::{self, Write};
use std::str::FromStr;

use rand::{CryptoRng, RngExt};

use crate::rules::serde_as_text;

/// No 0, O, 1, I or L; and no B, G, S, U or Z, which pass for 8, 6, 5, V and 2.
const ALPHABET: &[u8] = b"23456789ACDEFHJKMNPQRTVWXY";

/// The six characters that name a room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; Self::LENGTH]);

/// A text that is not a room's code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCodeError {
    /// It is too short or too long.
    #[error("a code has six letters and digits")]
    Length,
    /// It holds this character, which no code does.
    #[error("no code has {0:?} in it")]
    Character(char),
}

impl Code {
    const LENGTH: usize = 6;

    /// A code that can't be foretold.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn random() -> Self {
        Self::from_rng(&mut rand::rng())
    }

    pub(crate) fn from_rng(rng: &mut impl CryptoRng) -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rng.random_range(0..ALPHABET.len())]))
    }
}

/// Spaces and dashes of every kind, and what chats slip in unseen.
fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '-' | '‐'..='―' | '−' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

impl FromStr for Code {
    type Err = ParseCodeError;

    /// Reads a code in any letter case, with or without spaces and dashes.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut typed = text.chars().filter(|&c| !is_filler(c)).map(|c| c.to_ascii_uppercase());
        let characters: Vec<_> = typed.by_ref().take(Self::LENGTH).collect();
        if characters.len() < Self::LENGTH || typed.next().is_some() {
            return Err(ParseCodeError::Length);
        }
        let mut code = [0; Self::LENGTH];
        for (byte, c) in code.iter_mut().zip(characters) {
            let known = u8::try_from(c).ok().filter(|byte| ALPHABET.contains(byte));
            *byte = known.ok_or(ParseCodeError::Character(c))?;
        }
        Ok(Self(code))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| f.write_char(byte.into()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Code);
