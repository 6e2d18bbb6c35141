use std::fmt;

use inarow_rules::RuleSet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ReadError;

/// Something that the player should know about a game that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ReadNote {
    /// Neither the file nor the options gave the rule set.
    RulesAssumed {
        rules: RuleSet,
    },
    /// Neither the file nor the options gave the size.
    SizeAssumed {
        width: u8,
        height: u8,
    },
    /// The options asked for another rule set than the file stores.
    StoredRulesKept {
        rules: RuleSet,
    },
    /// The options asked for another size than the file stores.
    StoredSizeKept {
        width: u8,
        height: u8,
    },
    SideLinesLeftOut {
        count: usize,
    },
    /// The file names a result that the moves do not show and no known ending explains.
    ResultLeftOut {
        result: String,
    },
    /// What looks like moves follows the end of the game, from this line on.
    LinesLeftOut {
        line: usize,
    },
    /// An unfinished psq game has no trailer, so nothing shows that the file is whole.
    MayBeCutShort,
    /// One game of several, counted from 1, is unreadable. The first game read carries the note.
    GameLeftOut {
        number: usize,
        cause: ReadError,
    },
}

impl fmt::Display for ReadNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RulesAssumed { rules } => write!(f, "no rule set is stored; {rules} is assumed"),
            Self::SizeAssumed { width, height } => {
                write!(f, "no size is stored; {width}x{height} is assumed")
            }
            Self::StoredRulesKept { rules } => {
                write!(f, "the file stores its rule set, {rules}, and that is used")
            }
            Self::StoredSizeKept { width, height } => {
                write!(f, "the file stores its size, {width}x{height}, and that is used")
            }
            Self::SideLinesLeftOut { count } => write!(f, "side lines left out: {count}"),
            Self::ResultLeftOut { result } => {
                write!(f, "the result {result:?} is left out, as the moves do not show it")
            }
            Self::LinesLeftOut { line } => {
                write!(f, "the moves from line {line} on follow the game's end and are left out")
            }
            Self::MayBeCutShort => f.write_str("the file has no closing line and may be cut short"),
            Self::GameLeftOut { number, cause } => write!(f, "game {number} is left out: {cause}"),
        }
    }
}
