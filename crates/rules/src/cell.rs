use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A square or crossing, counted from 0 at the bottom left and written like `h8`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// Columns are named by one letter, so no cell lies beyond the 26th column or row.
    const LIMIT: u8 = 26;

    /// # Panics
    /// If `column` or `row` is 26 or more; outside input goes through [`Cell::checked`].
    pub const fn new(column: u8, row: u8) -> Self {
        assert!(column < Self::LIMIT && row < Self::LIMIT);
        Self { column, row }
    }

    pub fn checked(column: i64, row: i64) -> Option<Self> {
        let range = 0..i64::from(Self::LIMIT);
        (range.contains(&column) && range.contains(&row))
            .then(|| Self::new(column as u8, row as u8))
    }

    pub const fn column(self) -> u8 {
        self.column
    }

    pub const fn row(self) -> u8 {
        self.row
    }

    /// The cell `steps` away, backwards if negative. It may lie off a particular board.
    pub fn step(self, direction: Direction, steps: i32) -> Option<Self> {
        let (across, up) = direction.delta();
        Self::checked(
            i64::from(self.column) + i64::from(across) * i64::from(steps),
            i64::from(self.row) + i64::from(up) * i64::from(steps),
        )
    }
}

/// One of the four ways that a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Row,
    Column,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    const fn delta(self) -> (i8, i8) {
        match self {
            Self::Row => (1, 0),
            Self::Column => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a cell like h8")]
pub struct ParseCellError(String);

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let row: u8 = text[1..].parse().ok()?;
            Self::checked(i64::from(letter.to_ascii_lowercase() - b'a'), i64::from(row) - 1)
        };
        parse().ok_or_else(|| ParseCellError(text.chars().take(12).collect()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = ParseCellError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
