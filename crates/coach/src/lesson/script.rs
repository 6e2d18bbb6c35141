//! What a lesson is made of. CONTRIBUTING.md describes the written form.

use inarow_rules::{Cell, Color, Position};
use serde::Serialize;
use ts_rs::TS;

/// The last part of a message's id: `intro` in `four-forks` is `lesson-four-forks-intro`.
pub(super) type Key = &'static str;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "LessonStepKind")]
pub(super) enum Kind {
    /// A picture and a sentence.
    Show,
    /// The player makes the moves of a line.
    Try,
    /// The player picks every cell of some sort.
    Find,
    /// The player chooses among a few options.
    Ask,
    /// The player finishes the game against the computer.
    Play,
}

/// What makes an answer right. The tests work out every right answer from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "LessonGoal")]
pub(super) enum Goal {
    /// Wins within `moves`.
    Win { moves: u16 },
    /// Leaves the opponent no win within `moves`.
    Safe { moves: u16 },
    /// Keeps the best result that there is.
    Best,
    /// Wins by fours alone.
    Run,
    /// Makes `count` open twos.
    Twos { count: usize },
    /// Makes no three or four, yet threatens a win by fours.
    Prepare,
    /// Takes the playable cell that lies on the most lines.
    Busiest,
    /// The opponent's winning cells, playable or not.
    Threats,
    /// The moves that let the opponent win on top.
    Unsafe,
    /// The player's threats that lie directly over the opponent's.
    Useless,
    /// The moves that make a four.
    Fours,
    /// Black's forbidden points.
    Fouls,
    /// Who wins with best play.
    Winner,
    /// On how many lines `cell` lies.
    Lines { cell: Cell },
    /// Whom the engine favours.
    Leader,
    /// The move after which the engine favours nobody.
    Fair,
    /// Wins, however slowly.
    Convert,
    /// Does not lose.
    Hold,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "LessonMark")]
pub(super) enum Mark {
    /// A cell that the sentence names.
    Ring {
        cell: Cell,
    },
    Good {
        cell: Cell,
    },
    Bad {
        cell: Cell,
    },
    Tag {
        cell: Cell,
        text: String,
    },
    Ghost {
        cell: Cell,
        color: Color,
    },
    /// A line from one end to the other.
    Loop {
        cells: [Cell; 2],
        color: Color,
    },
}

/// A sentence, and what is drawn for it.
#[derive(Debug, Default)]
pub(super) struct Caption {
    pub(super) key: Key,
    pub(super) marks: Vec<Mark>,
    /// Whether every threat on the board is drawn.
    pub(super) threats: bool,
    /// Moves for the two sides in turn, drawn with numbers.
    pub(super) line: Vec<Cell>,
}

#[derive(Debug)]
pub(super) struct Step {
    pub(super) kind: Kind,
    /// Only a step that shows has none.
    pub(super) goal: Option<Goal>,
    pub(super) start: Position,
    pub(super) last: Option<Cell>,
    pub(super) before: Caption,
    /// Once it is solved.
    pub(super) after: Caption,
    /// The tree of right moves, as its paths. Each has the player's moves and the replies in turn.
    pub(super) lines: Vec<Vec<Cell>>,
    pub(super) options: Vec<&'static str>,
    /// The tempting first moves, or the wrong options, each with its sentence.
    pub(super) wrong: Vec<(&'static str, Key)>,
    /// What the sentences assert, for the tests to check.
    pub(super) claims: Vec<&'static str>,
}

impl Step {
    /// The moves that the tree has after `played`.
    pub(super) fn next_moves(&self, played: &[Cell]) -> Vec<Cell> {
        let paths = self.lines.iter().filter_map(|line| line.strip_prefix(played));
        let mut cells: Vec<_> = paths.filter_map(|rest| rest.first().copied()).collect();
        cells.sort();
        cells.dedup();
        cells
    }

    /// The sentence that was written for a wrong answer.
    pub(super) fn remark(&self, answer: &str) -> Option<Key> {
        self.wrong.iter().find(|(wrong, _)| *wrong == answer).map(|&(_, key)| key)
    }

    /// Whether the player points at cells, which need not be legal moves.
    pub(super) fn takes_any_cell(&self) -> bool {
        matches!(self.goal, Some(Goal::Threats | Goal::Useless | Goal::Fouls))
    }
}
