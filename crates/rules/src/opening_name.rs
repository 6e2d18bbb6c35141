//! The 26 ways to place the first three stones, and their names.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, Color, Game, RuleSet, Variant};

const BOARD: Variant = Variant::usual(RuleSet::Renju);

/// The third stone and the Japanese reading of the direct openings, and then of the indirect ones.
const TABLE: [(&str, &str); 26] = [
    ("h10", "Kansei"),
    ("i10", "Keigetsu"),
    ("j10", "Sosei"),
    ("i9", "Kagetsu"),
    ("j9", "Zangetsu"),
    ("i8", "Ugetsu"),
    ("j8", "Kinsei"),
    ("h7", "Shōgetsu"),
    ("i7", "Kyūgetsu"),
    ("j7", "Shingetsu"),
    ("h6", "Zuisei"),
    ("i6", "Sangetsu"),
    ("j6", "Yūsei"),
    ("j10", "Chōsei"),
    ("j9", "Kyōgetsu"),
    ("j8", "Kōsei"),
    ("j7", "Suigetsu"),
    ("j6", "Ryūsei"),
    ("i8", "Ungetsu"),
    ("i7", "Hogetsu"),
    ("i6", "Rangetsu"),
    ("h7", "Gingetsu"),
    ("h6", "Myōjō"),
    ("g7", "Shagetsu"),
    ("g6", "Meigetsu"),
    ("f6", "Suisei"),
];
const DIRECT: u8 = 13;

/// One of Renju's 26 openings. It is displayed and serialised as its code, such as `D4` or `I7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct OpeningName(u8);

impl OpeningName {
    /// `D1` to `D13`, and then `I1` to `I13`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len() as u8).map(Self)
    }

    /// The opening that these first three stones make on 15x15, however it is turned or mirrored.
    pub fn of(stones: [Cell; 3]) -> Option<Self> {
        if stones[0] != BOARD.centre() || !stones.iter().all(|&cell| BOARD.contains(cell)) {
            return None;
        }
        let images: Vec<_> =
            BOARD.symmetries().map(|it| stones.map(|cell| it.apply(BOARD, cell))).collect();
        Self::all().find(|name| images.contains(&name.stones()))
    }

    /// The opening with that code, in any case.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|name| name.to_string().eq_ignore_ascii_case(code))
    }

    /// Its three stones as books show them.
    pub fn stones(self) -> [Cell; 3] {
        let second = Cell::new(if self.0 < DIRECT { 7 } else { 8 }, 8);
        let third = TABLE[usize::from(self.0)].0.parse().expect("the table holds cells");
        [BOARD.centre(), second, third]
    }

    /// The Japanese name in Latin letters, which players use everywhere.
    pub fn reading(self) -> &'static str {
        TABLE[usize::from(self.0)].1
    }
}

impl Game {
    /// The name of the first three moves, if they were stones on an empty board of 15x15.
    pub fn opening_name(&self) -> Option<OpeningName> {
        let start = self.start();
        let is_plain = (start.variant.width(), start.variant.height()) == (15, 15)
            && start.setup.is_empty()
            && start.turn == Color::First;
        let mut moves = self.actions().iter().filter(|action| !action.is_choice());
        let mut stone = || moves.next()?.cell();
        OpeningName::of([stone()?, stone()?, stone()?]).filter(|_| is_plain)
    }
}

impl fmt::Display for OpeningName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.0 < DIRECT { 'D' } else { 'I' }, self.0 % DIRECT + 1)
    }
}

impl From<OpeningName> for String {
    fn from(name: OpeningName) -> Self {
        name.to_string()
    }
}

impl TryFrom<String> for OpeningName {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        Self::from_code(&code).ok_or("an opening's code is from D1 to D13 or from I1 to I13")
    }
}
