//! A tree under edit: what can be undone and redone, and what differs from the stored tree.

use std::collections::VecDeque;

use inarow_records::{MAX_STUDY_NODES, Study, StudyNode};
use inarow_rules::Action;

use super::edit::{Applied, Change, Edit, Inverse};
use crate::error::{AppError, Checked};

const MOST_UNDOS: usize = 500;

/// Something that the player does to the tree.
pub(super) enum Step {
    Edit(Edit),
    /// Another tree in its place, as after a merge, and the moves that lead to the node to show.
    Replace(Box<Study>, Vec<Action>),
}

struct Taken {
    /// `None` for a replacement.
    edit: Option<Edit>,
    inverse: Inverse,
    /// The moves to the node at which it was taken, and the size and the journal before it.
    at: Vec<Action>,
    size: usize,
    base: u64,
    journal_length: usize,
}

pub(super) struct Editor {
    study: Study,
    /// How many moves the tree has.
    size: usize,
    taken: VecDeque<Taken>,
    undone: Vec<Step>,
    /// The edits that lead from the stored tree to this one, or `None` if there are no such.
    journal: Option<Vec<Edit>>,
    /// Rises whenever the journal starts from another tree.
    base: u64,
}

impl Editor {
    /// `journal` has been applied to `study`.
    pub(super) fn new(study: Study, journal: Vec<Edit>) -> Self {
        let (size, journal) = (study.counts().nodes, Some(journal));
        Self { study, size, taken: VecDeque::new(), undone: Vec::new(), journal, base: 0 }
    }

    pub(super) fn study(&self) -> &Study {
        &self.study
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.taken.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn journal(&self) -> Option<&[Edit]> {
        self.journal.as_deref()
    }

    /// Notes that the tree has been stored whole. `is_base` says whether edits will be stored
    /// on top of it.
    pub(super) fn on_stored(&mut self, is_base: bool) {
        self.journal = Some(Vec::new());
        self.base += u64::from(is_base);
    }

    /// Gives the node to show. A comment that is being typed is one step to undo.
    pub(super) fn take(&mut self, step: Step) -> Checked<StudyNode> {
        let continues = self.continues_a_comment(&step);
        let node = self.make(step)?;
        self.undone.clear();
        if continues
            && let Some(Taken { edit, .. }) = self.taken.pop_back()
            && let Some(first) = self.taken.back_mut()
        {
            if let Some(journal) = &mut self.journal {
                journal.truncate(first.journal_length);
                journal.extend(edit.clone());
            }
            first.edit = edit;
        }
        Ok(node)
    }

    pub(super) fn undo(&mut self, shown: StudyNode) -> Checked<StudyNode> {
        let taken = self.taken.pop_back().ok_or(AppError::NoEdit)?;
        self.undone.push(match taken.edit {
            Some(edit) => Step::Edit(edit),
            None => Step::Replace(Box::new(self.study.clone()), self.study.actions_to(shown)),
        });
        taken.inverse.apply(&mut self.study)?;
        self.size = taken.size;
        self.journal = self.journal.take().filter(|_| taken.base == self.base);
        self.journal.iter_mut().for_each(|journal| journal.truncate(taken.journal_length));
        Ok(self.study.find(&taken.at).unwrap_or(StudyNode::ROOT))
    }

    pub(super) fn redo(&mut self) -> Checked<StudyNode> {
        let step = self.undone.pop().ok_or(AppError::NoUndoneEdit)?;
        self.make(step)
    }

    fn continues_a_comment(&self, step: &Step) -> bool {
        let (Step::Edit(Edit { at, change: Change::Annotate(new) }), Some(last)) =
            (step, self.taken.back())
        else {
            return false;
        };
        let Inverse::Annotate(node, old) = &last.inverse else { return false };
        let now = self.study.annotation(*node);
        let is_typing = old.comment != now.comment && now.comment != new.comment;
        is_typing && last.at == *at && last.base == self.base && self.undone.is_empty()
    }

    fn make(&mut self, step: Step) -> Checked<StudyNode> {
        let (size, base) = (self.size, self.base);
        let journal_length = self.journal.as_ref().map_or(0, Vec::len);
        let (edit, inverse, at, node) = match step {
            Step::Edit(edit) => {
                let Applied { inverse, node, growth } = edit.apply(&mut self.study)?;
                self.size = size.saturating_add_signed(growth);
                self.journal.iter_mut().for_each(|journal| journal.push(edit.clone()));
                let at = edit.at.clone();
                (Some(edit), inverse, at, node)
            }
            Step::Replace(study, at) => {
                let old = Box::new(std::mem::replace(&mut self.study, *study));
                (self.size, self.journal, self.base) = (self.study.counts().nodes, None, base + 1);
                let node = self.study.find(&at).unwrap_or(StudyNode::ROOT);
                (None, Inverse::Replace(old), at, node)
            }
        };
        self.taken.push_back(Taken { edit, inverse, at, size, base, journal_length });
        self.forget_the_oldest();
        Ok(node)
    }

    /// Some steps keep a copy of the tree. Together those may be as large as the largest study.
    fn forget_the_oldest(&mut self) {
        let copied =
            |it: &Taken| if matches!(it.inverse, Inverse::Replace(_)) { it.size } else { 0 };
        while self.taken.len() > MOST_UNDOS
            || self.taken.iter().map(copied).sum::<usize>() > MAX_STUDY_NODES
        {
            self.taken.pop_front();
        }
    }
}
