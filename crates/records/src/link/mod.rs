//! A position, or a turn of a game by message, as a code that any messenger can carry.
//! `docs/formats.md` gives the layout.
//!
//! A code holds only letters and digits, so no messenger takes a part of it for punctuation or
//! for Markdown. No beginning of it is a move string, so one that is cut short is never misread.

mod bits;
mod fields;

use data_encoding::BASE32_DNSSEC as BASE32;
use inarow_rules::{Game, Seat};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

const PREFIX: &str = "inarow";
const VERSION: u8 = b'1';
/// The longest game on the largest board, with the longest names, takes about 3,700.
const MAX_CODE_CHARS: usize = 4096;
/// A shorter word that fails its checksum is taken for a name, such as `inarow2026`.
const LEAST_BARE_CHARS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LinkError {
    #[error("the link is cut short or has been changed")]
    LinkDamaged,
    #[error("the link is whole, but its game breaks the rules")]
    LinkIllegal,
    #[error("the link was made by a newer Inarow")]
    LinkNewer,
    #[error("the text holds more than one link")]
    SeveralLinks,
}

/// Tells one game by message from every other. Whoever invites has seat one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// Random, and chosen by the player who invites.
    pub invitation: [u8; 6],
    /// Random, and chosen by each player who takes the invitation up.
    pub guest: Option<[u8; 3]>,
    /// How many rematches the two have begun.
    pub round: u16,
}

impl Pairing {
    pub const fn new(invitation: [u8; 6]) -> Self {
        Self { invitation, guest: None, round: 0 }
    }
}

/// What a turn of a game by message carries beside the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Envelope {
    pub pairing: Pairing,
    pub sender: Seat,
    /// By seat. Either may be empty.
    pub names: [String; 2],
}

/// What a link or a code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    pub game: Game,
    /// `None` for a position that is only shown.
    pub envelope: Option<Envelope>,
}

impl Link {
    /// The start and the actions of `game`, without an ending that was declared.
    pub fn position(game: &Game) -> Self {
        Self { game: game.rewound(game.actions().len()), envelope: None }
    }

    /// `game` once `sender` has ended their turn, or has resigned.
    pub fn turn(game: Game, pairing: Pairing, sender: Seat, names: [String; 2]) -> Self {
        Self { game, envelope: Some(Envelope { pairing, sender, names }) }
    }

    /// The link at a web `address`, or the bare code if that is empty.
    pub fn at(&self, address: &str) -> String {
        let mut bytes = fields::write(self);
        bytes.extend(checksum(VERSION, &bytes));
        let route = if address.is_empty() { "" } else { "#/" };
        format!("{address}{route}{PREFIX}{}{}", char::from(VERSION), BASE32.encode(&bytes))
    }

    /// Reads the link or code among any other words. `None` if nothing in `text` looks like one.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let text = text.to_ascii_lowercase();
        let is_break = |c: char| !c.is_ascii_alphanumeric();
        let codes = || text.split(is_break).filter_map(|word| Some(&word[word.find(PREFIX)?..]));
        let mut whole = codes().filter_map(unwrap);
        if let Some(first) = whole.next() {
            return Some(match first {
                _ if whole.any(|other| other != first) => Err(LinkError::SeveralLinks),
                (VERSION, bytes) => fields::read(bytes),
                _ => Err(LinkError::LinkNewer),
            });
        }
        let is_ours = |route: &str| {
            let word = route.split(is_break).next().unwrap_or_default();
            word.starts_with(PREFIX) || (!word.is_empty() && PREFIX.starts_with(word))
        };
        let is_code = |word: &str| {
            word.len() >= LEAST_BARE_CHARS && word.as_bytes()[PREFIX.len()].is_ascii_digit()
        };
        let is_damaged = match text.split_once("#/") {
            Some((_, routes)) => routes.split("#/").any(is_ours),
            None => codes().any(is_code),
        };
        is_damaged.then_some(Err(LinkError::LinkDamaged))
    }
}

fn checksum(version: u8, bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[&[version], bytes].concat()).to_be_bytes()
}

/// The version and the content of a code whose checksum holds. Every version is wrapped alike.
fn unwrap(code: &str) -> Option<(u8, Vec<u8>)> {
    let code = Some(code).filter(|code| code.len() <= MAX_CODE_CHARS)?;
    let (&version, digits) = code.as_bytes()[PREFIX.len()..].split_first()?;
    let bytes = BASE32.decode(digits).ok()?;
    let (content, sum) = bytes.split_last_chunk()?;
    (checksum(version, content) == *sum).then(|| (version, content.to_vec()))
}
