//! One change to a tree. It names nodes by their moves, so it can be stored and made again.

use inarow_records::{Annotation, DeletedLine, Study, StudyNode};
use inarow_rules::{Action, Cell};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    error::{AppError, Checked},
    study_text,
};

/// A way to move a whole study on its board. `Turn` is a quarter, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reorientation {
    Turn,
    Mirror,
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Edit {
    /// The moves that lead to the node at which it is made.
    pub(super) at: Vec<Action>,
    pub(super) change: Change,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Change {
    Add(Vec<Action>),
    Promote,
    Cut,
    Annotate(Annotation),
    Reorient(Reorientation),
}

/// What takes an edit back, as long as every later one has been taken back first.
pub(super) enum Inverse {
    Cut(Option<StudyNode>),
    Reorder(Vec<(StudyNode, usize)>),
    Restore(DeletedLine),
    Annotate(StudyNode, Annotation),
    Replace(Box<Study>),
}

pub(super) struct Applied {
    pub(super) inverse: Inverse,
    /// The node to show afterwards.
    pub(super) node: StudyNode,
    /// By how many nodes the tree has grown.
    pub(super) growth: isize,
}

impl Edit {
    /// About how many bytes it takes in a file.
    pub(super) fn weight(&self) -> usize {
        let (moves, text) = match &self.change {
            Change::Add(line) => (line.len(), 0),
            Change::Annotate(it) => (8 * (it.labels.len() + it.marks.len()), it.comment.len()),
            Change::Promote | Change::Cut | Change::Reorient(_) => (0, 0),
        };
        100 + 16 * (self.at.len() + moves) + text
    }

    /// If it fails, the study says what it said before.
    pub(super) fn apply(&self, study: &mut Study) -> Checked<Applied> {
        let node = study.find(&self.at).ok_or(AppError::NoLine)?;
        let in_place = |inverse| Applied { inverse, node, growth: 0 };
        Ok(match &self.change {
            Change::Add(line) => add(study, node, line)?,
            Change::Promote => in_place(Inverse::Reorder(study.promote(node))),
            Change::Cut => {
                let parent = study.parent(node).ok_or(AppError::AtStart)?;
                let growth = -(study.walk(node).count() as isize);
                let line = study.delete(node).ok_or(AppError::AtStart)?;
                Applied { inverse: Inverse::Restore(line), node: parent, growth }
            }
            Change::Annotate(new) => {
                in_place(Inverse::Annotate(node, study.annotate(node, new.clone())?))
            }
            Change::Reorient(how) => {
                let (moved, node) = reoriented(study, node, *how)?;
                let inverse = Inverse::Replace(Box::new(std::mem::replace(study, moved)));
                Applied { inverse, node, growth: 0 }
            }
        })
    }
}

impl Inverse {
    pub(super) fn apply(self, study: &mut Study) -> Checked {
        match self {
            Self::Cut(node) => drop(node.map(|node| study.delete(node))),
            Self::Reorder(places) => places.into_iter().for_each(|(it, to)| study.reorder(it, to)),
            Self::Restore(line) => drop(study.restore(line)?),
            Self::Annotate(node, old) => drop(study.annotate(node, old)?),
            Self::Replace(old) => *study = *old,
        }
        Ok(())
    }
}

fn add(study: &mut Study, mut node: StudyNode, line: &[Action]) -> Checked<Applied> {
    let (mut first_new, mut growth) = (None, 0);
    for &action in line {
        let is_new = study.child(node, action).is_none();
        match study.add(node, action) {
            Ok(child) => node = child,
            Err(cause) => return Inverse::Cut(first_new).apply(study).and(Err(cause.into())),
        }
        first_new = first_new.or(is_new.then_some(node));
        growth += isize::from(is_new);
    }
    Ok(Applied { inverse: Inverse::Cut(first_new), node, growth })
}

/// A moved copy of `study`, and the node in it that `node` has become.
fn reoriented(study: &Study, node: StudyNode, how: Reorientation) -> Checked<(Study, StudyNode)> {
    let mut moved = study.clone();
    if reorient(&mut moved, how).is_ok() {
        return Ok((moved, node));
    }
    // A deleted line may be all that is in the way, and a tree that is read afresh has none.
    moved = study_text::decode(&study_text::encode(study)?)?;
    let node = moved.find(&study.actions_to(node)).ok_or(AppError::NoLine)?;
    reorient(&mut moved, how).map(|()| (moved, node))
}

fn reorient(study: &mut Study, how: Reorientation) -> Checked {
    let variant = study.variant();
    // A symmetry is known by where it takes `b1`, which no other one does.
    let b1_goes_to = match how {
        Reorientation::Turn => Cell::new(0, variant.height() - 2),
        Reorientation::Mirror => Cell::new(variant.width() - 2, 0),
        Reorientation::Left => return Ok(study.shift(-1, 0)?),
        Reorientation::Right => return Ok(study.shift(1, 0)?),
        Reorientation::Up => return Ok(study.shift(0, 1)?),
        Reorientation::Down => return Ok(study.shift(0, -1)?),
    };
    let symmetry = variant.symmetries().find(|it| it.apply(variant, Cell::new(1, 0)) == b1_goes_to);
    study.transform(symmetry.ok_or(AppError::CannotTurn)?);
    Ok(())
}
