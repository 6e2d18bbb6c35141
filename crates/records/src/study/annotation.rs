//! What a study says about one position.

use inarow_rules::{Cell, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::StudyError;
use crate::limits::{MAX_COMMENT_BYTES, MAX_LABEL_CHARS};

/// The comment, labels and marks that show with a node's position. A point has at most one label
/// and one mark, and a study keeps both lists in the order of their cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Annotation {
    pub comment: String,
    pub labels: Vec<Label>,
    pub marks: Vec<Mark>,
}

/// A short text on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Label {
    pub cell: Cell,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Mark {
    pub cell: Cell,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MarkShape")]
#[non_exhaustive]
pub enum Shape {
    Circle,
    Cross,
    Square,
    Triangle,
}

impl Shape {
    pub const ALL: &[Self] = &[Self::Circle, Self::Cross, Self::Square, Self::Triangle];
}

impl Annotation {
    pub fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.labels.is_empty() && self.marks.is_empty()
    }

    pub fn label(&self, cell: Cell) -> Option<&str> {
        self.labels.iter().find(|label| label.cell == cell).map(|label| label.text.as_str())
    }

    pub fn mark(&self, cell: Cell) -> Option<Shape> {
        self.marks.iter().find(|mark| mark.cell == cell).map(|mark| mark.shape)
    }

    /// An empty text removes the label.
    pub fn set_label(&mut self, cell: Cell, text: &str) {
        self.labels.retain(|label| label.cell != cell);
        self.labels.extend((!text.is_empty()).then(|| Label { cell, text: text.to_owned() }));
    }

    pub fn set_mark(&mut self, cell: Cell, shape: Option<Shape>) {
        self.marks.retain(|mark| mark.cell != cell);
        self.marks.extend(shape.map(|shape| Mark { cell, shape }));
    }

    /// Adds what `other` says. Its comment follows ours unless ours has it already, and our label
    /// or mark on a point wins. The answer is how many of its labels and marks lost in that way.
    pub(super) fn absorb(&mut self, other: &Self) -> usize {
        if self.comment.is_empty() {
            self.comment.clone_from(&other.comment);
        } else if !other.comment.is_empty() && !has_lines(&self.comment, &other.comment) {
            self.comment = format!("{}\n\n{}", self.comment, other.comment);
        }
        let mut lost = 0;
        for label in &other.labels {
            match self.label(label.cell) {
                Some(ours) => lost += usize::from(ours != label.text),
                None => self.labels.push(label.clone()),
            }
        }
        for &mark in &other.marks {
            match self.mark(mark.cell) {
                Some(ours) => lost += usize::from(ours != mark.shape),
                None => self.marks.push(mark),
            }
        }
        lost
    }

    /// Puts this in the one form that every format keeps: no control characters but a comment's
    /// line ends and tabs, and one label and one mark a point, in order.
    pub(super) fn tidy(&mut self) {
        let is_stray = |c: char| c.is_control() && c != '\n' && c != '\t';
        if self.comment.contains(is_stray) {
            self.comment = self.comment.replace("\r\n", "\n").replace('\r', "\n");
            self.comment.retain(|c| !is_stray(c));
        }
        self.labels.iter_mut().for_each(|label| label.text.retain(|c| !c.is_control()));
        self.labels.retain(|label| !label.text.is_empty());
        self.labels.sort_by_key(|label| label.cell);
        self.labels.dedup_by_key(|label| label.cell);
        self.labels.shrink_to_fit();
        self.marks.sort_by_key(|mark| mark.cell);
        self.marks.dedup_by_key(|mark| mark.cell);
    }

    pub(super) fn check(&self, variant: Variant) -> Result<(), StudyError> {
        if self.comment.len() > MAX_COMMENT_BYTES {
            return Err(StudyError::CommentTooLong { max: MAX_COMMENT_BYTES });
        }
        if self.labels.iter().any(|label| label.text.chars().count() > MAX_LABEL_CHARS) {
            return Err(StudyError::LabelTooLong { max: MAX_LABEL_CHARS });
        }
        match self.cells().find(|&cell| !variant.contains(cell)) {
            Some(cell) => Err(StudyError::LeavesBoard { cell }),
            None => Ok(()),
        }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.labels.iter().map(|label| label.cell).chain(self.marks.iter().map(|mark| mark.cell))
    }
}

/// Whether `part` stands in `text` as whole lines.
fn has_lines(text: &str, part: &str) -> bool {
    format!("\n{text}\n").contains(&format!("\n{part}\n"))
}
