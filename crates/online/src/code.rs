use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ClientError;

/// Crockford's base 32, which leaves out the letters that are misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Eight characters that name a room: 40 random bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct RoomCode([u8; 8]);

impl RoomCode {
    /// # Panics
    /// If the system has no source of randomness.
    #[cfg(feature = "random")]
    pub fn random() -> Self {
        let mut bytes = [0; 8];
        getrandom::fill(&mut bytes).expect("the system gives random bytes");
        Self(bytes.map(|byte| ALPHABET[usize::from(byte % 32)]))
    }
}

/// Forgives case, spaces, hyphens, and `O`, `I` or `L` typed for a digit.
impl FromStr for RoomCode {
    type Err = ClientError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let symbols = text.chars().filter(|&c| !c.is_whitespace() && c != '-').take(9);
        let bytes = symbols.map(|symbol| match symbol.to_ascii_uppercase() {
            'O' => Some(b'0'),
            'I' | 'L' => Some(b'1'),
            other => u8::try_from(other).ok().filter(|byte| ALPHABET.contains(byte)),
        });
        let bytes: Option<Vec<u8>> = bytes.collect();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or(ClientError::BadRoomCode)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = ClientError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
