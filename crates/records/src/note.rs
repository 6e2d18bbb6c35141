use std::fmt;

use encoding_rs::Encoding;
use inarow_rules::{Cell, RuleSet};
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
    /// The file names a rule set that Inarow does not have, or an opening rule of one that it has.
    RulesReadAs {
        name: String,
        rules: RuleSet,
    },
    /// Cells are read as four in a row, since each rests on another or on the bottom.
    GravityAssumed,
    /// Letters with no rows are read as columns of four in a row.
    LettersAsColumns,
    /// The file names the result and not its reason.
    EndingAssumed,
    /// The file does not state its encoding, and this one was chosen.
    EncodingGuessed {
        name: String,
    },
    /// The last move of a match game is illegal, which is how it was lost.
    LastMoveLeftOut {
        cause: ReadError,
    },
    /// A match game stops where Black could only block a four on a forbidden point.
    BlockForbidden {
        cell: Cell,
    },
    /// A league's judge stopped the game as a draw.
    DrawnByLeague,
    /// A game between programs stops before the board decides it, and the file does not say who won.
    DecidedOffBoard,
    /// The game ended with this move, and the file has more.
    MovesLeftOut {
        number: usize,
    },
    /// The main line of a study goes on after the game's end at this move.
    PlayGoesOn {
        number: usize,
    },
    /// A game holds no comments, labels or marks.
    CommentsLeftOut,
    /// A database's remarks on the game, its swaps or the fifth moves that were offered.
    RemarksLeftOut,
    /// A study holds no opening rule, times, hints or undos.
    DetailsLeftOut,
    /// Side lines from a move that is impossible, or from another setup.
    BadLinesLeftOut {
        count: usize,
    },
    /// Comments, labels or marks that were too long, off the board, or second on a point.
    AnnotationsCut {
        count: usize,
    },
    /// SGF's properties that a study has no place for.
    PropertiesLeftOut {
        names: String,
    },
    /// What follows the end of a library's tree.
    BytesLeftOut {
        count: usize,
    },
    /// A study is of a file's first game.
    OtherGamesLeftOut {
        count: usize,
    },
}

impl ReadNote {
    /// Whether this says only that a game is less than its file's tree, which a study holds whole.
    pub(crate) fn is_about_main_line(&self) -> bool {
        matches!(
            self,
            Self::SideLinesLeftOut { .. } | Self::CommentsLeftOut | Self::MovesLeftOut { .. }
        )
    }

    pub(crate) fn beside_main_line(side_lines: usize, has_annotations: bool) -> Vec<Self> {
        let lines = (side_lines > 0).then_some(Self::SideLinesLeftOut { count: side_lines });
        lines.into_iter().chain(has_annotations.then_some(Self::CommentsLeftOut)).collect()
    }

    pub(crate) fn encoding_guessed(encoding: &'static Encoding) -> Self {
        Self::EncodingGuessed { name: encoding.name().to_owned() }
    }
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
            Self::RulesReadAs { name, rules } => write!(f, "the rule set {name:?} is read as {rules}"),
            Self::GravityAssumed => f.write_str("every piece rests on another or on the bottom, so this is four in a row"),
            Self::LettersAsColumns => f.write_str("the letters are read as columns of four in a row"),
            Self::EndingAssumed => f.write_str("the result has no reason; a resignation, a forfeit or an agreed draw is assumed"),
            Self::EncodingGuessed { name } => write!(f, "no encoding is stated; the text is read as {name}"),
            Self::LastMoveLeftOut { cause } => write!(f, "the last move is left out: {cause}"),
            Self::BlockForbidden { cell } => write!(f, "the game stops because Black's only block, {cell}, is forbidden"),
            Self::DrawnByLeague => f.write_str("the league's judge stopped the game as a draw"),
            Self::DecidedOffBoard => f.write_str("the programs' game stops early, as on time or by a crash, and the file does not say who won"),
            Self::MovesLeftOut { number } => write!(f, "the game ends at move {number}, and the moves after it are left out"),
            Self::PlayGoesOn { number } => write!(f, "the main line goes on after the game's end at move {number}"),
            Self::CommentsLeftOut => f.write_str("comments, labels and marks are left out"),
            Self::RemarksLeftOut => f.write_str("remarks, swaps and offered fifth moves are left out"),
            Self::DetailsLeftOut => f.write_str("a study keeps no opening rule, move times, hints or undos"),
            Self::BadLinesLeftOut { count } => write!(f, "lines left out from an impossible move or another setup: {count}"),
            Self::AnnotationsCut { count } => write!(f, "comments, labels or marks that did not fit: {count}"),
            Self::PropertiesLeftOut { names } => write!(f, "SGF properties left out: {names}"),
            Self::BytesLeftOut { count } => write!(f, "bytes left out after the tree's end: {count}"),
            Self::OtherGamesLeftOut { count } => write!(f, "other games in the file, left out: {count}"),
        }
    }
}
