//! Lines, points and rule numbers, as both ends of the Gomocup protocol write them.

use std::{
    fmt,
    io::{BufRead, BufReader, Read},
};

use anyhow::{Result, bail};
use inarow_engine::{Engine, Resources};
use inarow_rules::{Cell, Color, Direction, Position, RuleSet};

/// The rest of a longer line is dropped, and `…` put in its place.
const MOST_LINE_BYTES: u64 = 4096;

/// The trimmed lines of `input` that are not blank, until it ends or fails.
pub(crate) fn lines(input: impl Read) -> impl Iterator<Item = String> {
    let mut input = BufReader::new(input);
    let lines = std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let length = input.by_ref().take(MOST_LINE_BYTES).read_until(b'\n', &mut bytes).ok()?;
        if length as u64 == MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            bytes.extend("…".as_bytes());
        }
        let line = String::from_utf8_lossy(&bytes);
        (length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned())
    });
    lines.filter(|line| !line.is_empty())
}

/// The start of `text`, safe to repeat in a one-line message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}

/// Exactly `N` integers between commas.
pub(crate) fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let numbers: Option<Vec<_>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

/// A point counted from 0 at the top left. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Xy(pub(crate) i64, pub(crate) i64);

impl Xy {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        numbers(text).map(|[x, y]| Self(x, y))
    }

    pub(crate) fn of(cell: Cell, side: u8) -> Self {
        Self(cell.column().into(), i64::from(side) - 1 - i64::from(cell.row()))
    }

    pub(crate) fn cell(self, side: u8) -> Result<Cell> {
        let range = 0..i64::from(side);
        if !range.contains(&self.0) || !range.contains(&self.1) {
            bail!("{self} is off the {side}x{side} board");
        }
        Ok(Cell::new(self.0 as u8, side - 1 - self.1 as u8))
    }
}

impl fmt::Display for Xy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// Caro in which six or more win too. The rules have no such set, so it is played as Caro by an
/// engine and a referee that know of the difference.
pub(crate) const CARO_WITH_OVERLINES: i64 = 8;

/// Our engine, for [`CARO_WITH_OVERLINES`] if `overlines_win`.
pub(crate) fn engine(resources: Resources, overlines_win: bool) -> Engine {
    let engine = Engine::new(resources);
    if overlines_win { engine.with_caro_overlines() } else { engine }
}

/// The colour that has six or more in a row.
pub(crate) fn overline(position: &Position) -> Option<Color> {
    let board = position.board();
    let is_long = |&(cell, color): &(Cell, Color)| {
        Direction::ALL.into_iter().any(|way| board.run_length(cell, way, color) > 5)
    };
    board.stones().find(is_long).map(|(_, color)| color)
}

/// The value of `INFO rule`.
pub(crate) fn rule_number(rules: RuleSet) -> i64 {
    match rules {
        RuleSet::Standard => 1,
        RuleSet::Renju => 4,
        RuleSet::Caro => 9,
        RuleSet::Freestyle | RuleSet::Four => 0,
    }
}

pub(crate) fn rule_set(number: i64) -> Result<RuleSet> {
    Ok(match number {
        0 => RuleSet::Freestyle,
        1 => RuleSet::Standard,
        // Some managers set "exactly five" along with Renju.
        4 | 5 => RuleSet::Renju,
        CARO_WITH_OVERLINES | 9 => RuleSet::Caro,
        _ => bail!(
            "rule {number} is not supported: use 0 (freestyle), 1 (standard), 4 (Renju), 8 or 9 (Caro)"
        ),
    })
}
