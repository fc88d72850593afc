//! Ids, tokens and seeds, from the system's generator.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::refusal::Refusal;

const DIGITS: usize = 32;

/// 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(u128);

impl Secret {
    pub(super) fn new() -> Result<Self, Refusal> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(no_randomness)?;
        Ok(Self(u128::from_le_bytes(bytes)))
    }

    /// Compares in a time that tells nothing of either.
    pub(super) fn is(self, other: Self) -> bool {
        self.0.to_le_bytes().ct_eq(&other.0.to_le_bytes()).into()
    }
}

/// Unlike a seed for play at one screen, it has all 64 bits and no fallback.
pub fn seed() -> Result<u64, Refusal> {
    getrandom::u64().map_err(no_randomness)
}

fn no_randomness(error: getrandom::Error) -> Refusal {
    Refusal::trouble(&anyhow::anyhow!("the system gave no random numbers: {error}"))
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$x}", self.0)
    }
}

impl FromStr for Secret {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_whole = text.len() == DIGITS && !text.starts_with('+');
        let bits = u128::from_str_radix(text, 16).ok().filter(|_| is_whole);
        bits.map(Self).ok_or("an id or a token is 32 hexadecimal digits")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        secret.to_string()
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
