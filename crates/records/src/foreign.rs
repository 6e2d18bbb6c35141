//! Formats that are known and not read, so that a refusal can name them.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ForeignFormat {
    /// As RenjuNet offers its database.
    Gzip,
    YixinDatabase,
    /// It shares the ending `.lib`.
    LinkerLibrary,
    NewerRenlib,
    PiskvorkRec,
    ConnectX,
    UciConnect4,
}

impl ForeignFormat {
    pub(crate) fn of_bytes(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x1f, 0x8b, 0x08, ..] => Some(Self::Gzip),
            [0x04, 0x22, 0x4d, 0x18, ..] => Some(Self::YixinDatabase),
            _ => bytes.starts_with(b"!<arch>").then_some(Self::LinkerLibrary),
        }
    }

    /// For text that would otherwise be taken for a move string.
    pub(crate) fn of_lines(text: &str) -> Option<Self> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        if lines.clone().next().is_some_and(is_uci_position) {
            Some(Self::UciConnect4)
        } else {
            is_rec(lines).then_some(Self::PiskvorkRec)
        }
    }

    /// For JSON that holds none of our games.
    pub(crate) fn of_json(text: &str) -> Option<Self> {
        let keys = ["\"configuration\"", "\"inarow\"", "\"steps\""];
        keys.iter().all(|key| text.contains(key)).then_some(Self::ConnectX)
    }
}

fn is_uci_position(line: &str) -> bool {
    line.split(',').take_while(|field| matches!(*field, "x" | "o" | "b")).take(43).count() == 42
}

/// Two names, then `x,y,ms` a line. Columns of four in a row could look the same, but they are
/// single digits and never 0.
fn is_rec<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    let numbers = |line: &str| -> Option<[u32; 3]> {
        let fields = line.split(',').take(4).map(|field| field.trim().parse().ok());
        fields.collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    let names = lines.by_ref().take(2).filter(|line| line.contains(char::is_alphabetic)).count();
    let mut moves = lines.map_while(numbers).take_while(|&[x, y, _]| x.max(y) < 32);
    names == 2 && moves.any(|fields| fields.iter().any(|field| !(1..=9).contains(field)))
}

/// Completes "this is …".
impl fmt::Display for ForeignFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Gzip => "a gzip archive (unpack it first)",
            Self::YixinDatabase => "an LZ4 archive, as Yixin's and Rapfi's .db of positions is",
            Self::LinkerLibrary => "a programmer's .lib, not RenLib's",
            Self::NewerRenlib => "a RenLib library of a version above 3.4",
            Self::PiskvorkRec => "Piskvork's .rec",
            Self::ConnectX => "a Kaggle ConnectX episode",
            Self::UciConnect4 => "the UCI data set of four-in-a-row positions",
        })
    }
}
