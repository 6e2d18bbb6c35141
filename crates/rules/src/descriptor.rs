//! Everything in which one rule set differs from another.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Opening;

/// The game that a rule set belongs to. A family shares an engine, a preset and its puzzles.
///
/// The list is closed on purpose: another family needs all of those, and the compiler should name
/// every match that must decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Four,
    Five,
}

impl Family {
    pub const ALL: [Self; 2] = [Self::Four, Self::Five];
}

/// The moves that the first colour may not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fouls {
    None,
    /// Double threes, double fours and overlines.
    Renju,
}

/// When a player may pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passes {
    Never,
    /// Only without a legal move. A record may hold a pass anywhere.
    WhenForced,
    /// At will, once the opening is over. Two passes in a row draw.
    AtWill,
}

/// What a rule set is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Descriptor {
    /// As files and the command line spell it.
    pub name: &'static str,
    pub family: Family,
    /// Whether a piece falls to the lowest free cell of its column.
    pub gravity: bool,
    /// The length of a winning line.
    pub line: usize,
    /// Whether a longer line wins too, by colour.
    pub overline_wins: [bool; 2],
    /// Whether a line wins with an enemy stone next to each end. The edge blocks nothing.
    pub blocked_line_wins: bool,
    pub fouls: Fouls,
    pub passes: Passes,
    /// The lengths that a side of the board may have.
    pub sides: RangeInclusive<u8>,
    pub square: bool,
    /// The width and height of the usual board.
    pub usual_size: (u8, u8),
    pub openings: &'static [Opening],
}

pub(crate) const FOUR: Descriptor = Descriptor {
    name: "four",
    family: Family::Four,
    gravity: true,
    line: 4,
    overline_wins: [true, true],
    blocked_line_wins: true,
    fouls: Fouls::None,
    passes: Passes::Never,
    sides: 4..=9,
    square: false,
    usual_size: (7, 6),
    openings: &[Opening::Free],
};

pub(crate) const FREESTYLE: Descriptor = Descriptor {
    name: "freestyle",
    family: Family::Five,
    gravity: false,
    line: 5,
    overline_wins: [true, true],
    blocked_line_wins: true,
    fouls: Fouls::None,
    passes: Passes::WhenForced,
    sides: 9..=20,
    square: true,
    usual_size: (15, 15),
    openings: &[Opening::Free, Opening::Swap2, Opening::Swap1, Opening::Pro, Opening::LongPro],
};

pub(crate) const STANDARD: Descriptor =
    Descriptor { name: "standard", overline_wins: [false, false], ..FREESTYLE };

pub(crate) const RENJU: Descriptor = Descriptor {
    name: "renju",
    overline_wins: [false, true],
    fouls: Fouls::Renju,
    passes: Passes::AtWill,
    sides: 15..=15,
    openings: &[
        Opening::Free,
        Opening::Taraguchi10,
        Opening::Soosyrv8,
        Opening::Yamaguchi,
        Opening::Rif,
    ],
    ..FREESTYLE
};

pub(crate) const CARO: Descriptor =
    Descriptor { name: "caro", blocked_line_wins: false, ..STANDARD };
