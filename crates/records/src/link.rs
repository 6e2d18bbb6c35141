//! A position, or a turn of a game by message, as a code that any messenger can carry.
//! `docs/formats.md` gives the layout.
//!
//! A code holds only letters and digits, so no messenger takes a part of it for punctuation or
//! for Markdown. No beginning of it is a move string, so one that is cut short is never misread.

use data_encoding::BASE32_DNSSEC as BASE32;
use inarow_rules::{
    Action, Cell, Choice, Color, Ending, Game, Opening, Outcome, RuleSet, Seat, Start, Stone,
    Variant,
};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::{MAX_NAME_CHARS, tidy_name};

const PREFIX: &str = "inarow";
const VERSION: u8 = b'1';
/// The longest game on the largest board, with the longest names, takes about 3,700.
const MAX_CODE_CHARS: usize = 4096;
/// A shorter word that fails its checksum is taken for a name, such as `inarow2026`.
const LEAST_BARE_CHARS: usize = 12;

// A value's place in its list is its number in a code, so these lists only grow, at their ends.
const RULES: [RuleSet; 5] =
    [RuleSet::Four, RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju, RuleSet::Caro];
const OPENINGS: [Opening; 9] = [
    Opening::Free,
    Opening::Swap2,
    Opening::Rif,
    Opening::Yamaguchi,
    Opening::Soosyrv8,
    Opening::Taraguchi10,
    Opening::Pro,
    Opening::LongPro,
    Opening::Swap1,
];
const OTHER_ACTIONS: [Action; 5] = [
    Action::Pass,
    Action::Choose(Choice::TakeFirst),
    Action::Choose(Choice::TakeSecond),
    Action::Choose(Choice::AddTwo),
    Action::Choose(Choice::OfferTen),
];
/// The number after [`OTHER_ACTIONS`] names how many fifth moves there are, in this many more bits.
const FIFTHS_WIDTH: u32 = 5;
/// How many numbers after the cells' are kept for other actions.
const ROOM_FOR_OTHERS: usize = 31;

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
        let mut bits = Bits::default();
        write_start(&mut bits, self.game.start());
        bits.put_option(self.envelope.as_ref(), write_envelope);
        write_actions(&mut bits, &self.game);
        let mut bytes = bits.bytes;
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
                (VERSION, bytes) => read(&mut Bits { bytes, at: 0 }),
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

fn read(bits: &mut Bits) -> Result<Link, LinkError> {
    let mut game = Game::from_start(read_start(bits)?).or(Err(LinkError::LinkIllegal))?;
    let envelope = bits.take_option(read_envelope)?;
    let take = if envelope.is_some() { Game::play } else { Game::replay };
    for _ in 0..bits.take(10)? {
        let action = read_action(bits, &game)?;
        take(&mut game, action).or(Err(LinkError::LinkIllegal))?;
    }
    if bits.take_flag()? {
        let winner = game.color_of(envelope.as_ref().ok_or(LinkError::LinkIllegal)?.sender.other());
        game.declare(Outcome::win(winner, Ending::Resignation)).or(Err(LinkError::LinkIllegal))?;
    }
    game.settle_passes();
    if bits.at.div_ceil(8) != bits.bytes.len() {
        return Err(LinkError::LinkDamaged);
    }
    let is_sound = envelope.as_ref().is_none_or(|envelope| is_turn(&game, envelope));
    is_sound.then_some(Link { game, envelope }).ok_or(LinkError::LinkIllegal)
}

/// Whether the sender could have sent `game`: it is not their turn, and a guest who has acted is
/// known.
fn is_turn(game: &Game, &Envelope { pairing, sender, .. }: &Envelope) -> bool {
    let is_invitation = || {
        (sender, pairing.round, game.outcome()) == (Seat::One, 0, None)
            && game.plies().all(|ply| ply.seat == Seat::One)
    };
    game.start().setup.is_empty()
        && game.seat_to_act() != Some(sender)
        && (pairing.guest.is_some() || is_invitation())
}

fn write_start(bits: &mut Bits, start: &Start) {
    let variant = start.variant;
    bits.put_listed(&RULES, variant.rules(), 5);
    bits.put_listed(&OPENINGS, start.opening, 5);
    bits.put(variant.width().into(), 5);
    bits.put(variant.height().into(), 5);
    bits.put_listed(&Seat::BOTH, start.starter, 1);
    bits.put_listed(&Color::BOTH, start.turn, 1);
    bits.put_option(Some(&start.setup).filter(|setup| !setup.is_empty()), |bits, setup| {
        bits.put(setup.len(), 10);
        for stone in setup {
            bits.put(number_of(stone.cell, variant), 10);
            bits.put_listed(&Color::BOTH, stone.color, 1);
        }
    });
}

fn read_start(bits: &mut Bits) -> Result<Start, LinkError> {
    let (rules, opening) = (bits.take_listed(&RULES, 5)?, bits.take_listed(&OPENINGS, 5)?);
    let variant = Variant::new(rules, bits.take(5)? as u8, bits.take(5)? as u8);
    let variant = variant.or(Err(LinkError::LinkIllegal))?;
    let (starter, turn) = (bits.take_listed(&Seat::BOTH, 1)?, bits.take_listed(&Color::BOTH, 1)?);
    let stone = |bits: &mut Bits| {
        let cell = variant.cells().nth(bits.take(10)?).ok_or(LinkError::LinkIllegal)?;
        Ok(Stone { cell, color: bits.take_listed(&Color::BOTH, 1)? })
    };
    let setup = bits.take_option(|bits| (0..bits.take(10)?).map(|_| stone(bits)).collect())?;
    Ok(Start { variant, opening, starter, setup: setup.unwrap_or_default(), turn })
}

fn write_envelope(bits: &mut Bits, Envelope { pairing, sender, names }: &Envelope) {
    bits.put_bytes(&pairing.invitation);
    bits.put_option(pairing.guest, |bits, guest| bits.put_bytes(&guest));
    bits.put_option(Some(pairing.round).filter(|&it| it > 0), |bits, it| bits.put(it.into(), 16));
    bits.put_listed(&Seat::BOTH, *sender, 1);
    for name in names {
        let name: String = name.chars().take(MAX_NAME_CHARS).collect();
        bits.put(name.len(), 9);
        bits.put_bytes(name.as_bytes());
    }
}

fn read_envelope(bits: &mut Bits) -> Result<Envelope, LinkError> {
    let (invitation, guest) = (bits.take_array()?, bits.take_option(Bits::take_array)?);
    let round = bits.take_option(|bits| bits.take(16))?.unwrap_or(0) as u16;
    let sender = bits.take_listed(&Seat::BOTH, 1)?;
    let mut name = || {
        let bytes = (0..bits.take(9)?).map(|_| Ok(bits.take(8)? as u8));
        let name = String::from_utf8(bytes.collect::<Result<_, LinkError>>()?).ok();
        let name = name.filter(|name| name.chars().count() <= MAX_NAME_CHARS);
        name.map(|name| tidy_name(&name)).ok_or(LinkError::LinkDamaged)
    };
    let names = [name()?, name()?];
    Ok(Envelope { pairing: Pairing { invitation, guest, round }, sender, names })
}

/// Its place in [`Variant::cells`].
fn number_of(cell: Cell, variant: Variant) -> usize {
    usize::from(cell.column()) * usize::from(variant.height()) + usize::from(cell.row())
}

/// How many bits an action takes. Where pieces fall, it is a column.
fn action_width(variant: Variant) -> u32 {
    let count = match variant.rules().has_gravity() {
        true => variant.width().into(),
        false => variant.area() + ROOM_FOR_OTHERS,
    };
    (count - 1).ilog2() + 1
}

fn write_actions(bits: &mut Bits, game: &Game) {
    let variant = game.variant();
    bits.put(game.actions().len(), 10);
    for &action in game.actions() {
        let number = match action {
            Action::Place(cell) if variant.rules().has_gravity() => cell.column().into(),
            Action::Place(cell) | Action::Choose(Choice::Offer(cell)) => number_of(cell, variant),
            Action::Choose(Choice::Fifths(_)) => variant.area() + OTHER_ACTIONS.len(),
            _ => variant.area() + place_in(&OTHER_ACTIONS, action),
        };
        bits.put(number, action_width(variant));
        if let Action::Choose(Choice::Fifths(count)) = action {
            bits.put(count.into(), FIFTHS_WIDTH);
        }
    }
    bits.put(game.outcome().is_some_and(|it| it.ending == Ending::Resignation).into(), 1);
}

fn read_action(bits: &mut Bits, game: &Game) -> Result<Action, LinkError> {
    let variant = game.variant();
    let number = bits.take(action_width(variant))?;
    if variant.rules().has_gravity() {
        let cell = game.position().landing(number as u8);
        return cell.map(Action::Place).or(Err(LinkError::LinkIllegal));
    }
    match variant.cells().nth(number) {
        Some(cell) => Ok(game.action_at(cell).unwrap_or(Action::Place(cell))),
        None if number == variant.area() + OTHER_ACTIONS.len() => {
            Ok(Action::Choose(Choice::Fifths(bits.take(FIFTHS_WIDTH)? as u8)))
        }
        None => OTHER_ACTIONS.get(number - variant.area()).copied().ok_or(LinkError::LinkNewer),
    }
}

fn place_in<T: PartialEq>(list: &[T], value: T) -> usize {
    list.iter().position(|listed| *listed == value).expect("every value has a number in a link")
}

/// Numbers of any width, with the highest bit first.
#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    at: usize,
}

impl Bits {
    fn put(&mut self, number: usize, width: u32) {
        for bit in (0..width).rev() {
            self.bytes.resize(self.at / 8 + 1, 0);
            self.bytes[self.at / 8] |= ((number >> bit & 1) as u8) << (7 - self.at % 8);
            self.at += 1;
        }
    }

    fn put_bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.put(byte.into(), 8));
    }

    fn put_listed<T: PartialEq>(&mut self, list: &[T], value: T, width: u32) {
        self.put(place_in(list, value), width);
    }

    fn put_option<T>(&mut self, value: Option<T>, put: impl FnOnce(&mut Self, T)) {
        self.put(value.is_some().into(), 1);
        if let Some(value) = value {
            put(self, value);
        }
    }

    fn take_flag(&mut self) -> Result<bool, LinkError> {
        let byte = self.bytes.get(self.at / 8).ok_or(LinkError::LinkDamaged)?;
        let is_set = byte >> (7 - self.at % 8) & 1 == 1;
        self.at += 1;
        Ok(is_set)
    }

    fn take(&mut self, width: u32) -> Result<usize, LinkError> {
        (0..width).try_fold(0, |number, _| Ok(number << 1 | usize::from(self.take_flag()?)))
    }

    fn take_array<const N: usize>(&mut self) -> Result<[u8; N], LinkError> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.take(8)? as u8;
        }
        Ok(bytes)
    }

    /// A number beyond the list is one that a later version has given out.
    fn take_listed<T: Copy>(&mut self, list: &[T], width: u32) -> Result<T, LinkError> {
        list.get(self.take(width)?).copied().ok_or(LinkError::LinkNewer)
    }

    fn take_option<T>(
        &mut self,
        take: impl FnOnce(&mut Self) -> Result<T, LinkError>,
    ) -> Result<Option<T>, LinkError> {
        self.take_flag()?.then(|| take(self)).transpose()
    }
}
