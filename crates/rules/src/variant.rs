use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, RuleSet, VariantError};

/// A rule set on a board size that it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "Unchecked")]
pub struct Variant {
    rules: RuleSet,
    width: u8,
    height: u8,
}

#[derive(Deserialize)]
struct Unchecked {
    rules: RuleSet,
    width: u8,
    height: u8,
}

impl TryFrom<Unchecked> for Variant {
    type Error = VariantError;

    fn try_from(raw: Unchecked) -> Result<Self, Self::Error> {
        Self::new(raw.rules, raw.width, raw.height)
    }
}

impl Variant {
    /// Four in a row on 7x6.
    pub const FOUR: Self = Self::usual(RuleSet::Four);

    pub fn new(rules: RuleSet, width: u8, height: u8) -> Result<Self, VariantError> {
        let sides = rules.sides();
        if !sides.contains(&width) || !sides.contains(&height) {
            let (min, max) = sides.into_inner();
            return Err(VariantError::BadSize { rules, width, height, min, max });
        }
        if rules.descriptor().square && width != height {
            return Err(VariantError::NotSquare { width, height });
        }
        Ok(Self { rules, width, height })
    }

    /// The rule set on its usual board: 7x6 or 15x15.
    pub const fn usual(rules: RuleSet) -> Self {
        let (width, height) = rules.descriptor().usual_size;
        Self { rules, width, height }
    }

    pub const fn rules(self) -> RuleSet {
        self.rules
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The middle cell, or on an even side the one just past the middle.
    pub const fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }

    /// Every cell: column `a` from the bottom up, then `b`, and so on.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width).flat_map(move |x| (0..self.height).map(move |y| Cell::new(x, y)))
    }
}

impl FromStr for RuleSet {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| VariantError::UnknownRules { name: text.chars().take(20).collect() })
    }
}
