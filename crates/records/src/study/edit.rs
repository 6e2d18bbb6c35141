//! Changing a study. Only a merge takes longer in a larger tree, and every failure changes nothing.

use std::{collections::HashSet, sync::Arc};

use inarow_rules::{Action, Cell};

use super::{Annotation, Node, Study, StudyError, StudyNode};
use crate::limits::MAX_STUDY_NODES;

/// What [`Study::restore`] needs to undo a [`Study::delete`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeletedLine {
    node: StudyNode,
    place: usize,
}

impl Study {
    /// Adds `action` as the last child of `node`, as a record may take it: a forbidden point is
    /// played, and loses. If the child exists, it is the answer.
    pub fn add(&mut self, node: StudyNode, action: Action) -> Result<StudyNode, StudyError> {
        if let Some(child) = self.child(node, action) {
            return Ok(child);
        }
        self.game_at(node).replay(action).map_err(|cause| StudyError::MoveRefused { cause })?;
        self.reach(node, action.cell())
    }

    /// Where `node` stands among its siblings, from 0.
    pub fn place(&self, node: StudyNode) -> usize {
        let place = |parent| self.children(parent).position(|child| child == node);
        self.parent(node).and_then(place).unwrap_or(0)
    }

    /// Moves `node` to `place` among its siblings, or to their end.
    pub fn reorder(&mut self, node: StudyNode, place: usize) {
        if node != StudyNode::ROOT && !self.node(node).is_deleted {
            self.unlink(node);
            self.link(node, place);
        }
    }

    /// Makes the line to `node` the main line. To undo it, [`Study::reorder`] each node of the
    /// answer to the place beside it.
    pub fn promote(&mut self, node: StudyNode) -> Vec<(StudyNode, usize)> {
        let places = self.path(node).into_iter().map(|node| (node, self.place(node)));
        let moved: Vec<_> = places.filter(|&(_, place)| place > 0).collect();
        moved.iter().for_each(|&(node, _)| self.reorder(node, 0));
        moved
    }

    /// Takes `node` and all that follows it out of the tree. The root stays, and gives `None`, as
    /// does a node that is out already.
    pub fn delete(&mut self, node: StudyNode) -> Option<DeletedLine> {
        (node != StudyNode::ROOT && self.contains(node)).then(|| {
            let place = self.place(node);
            self.unlink(node);
            self.nodes[node.index()].is_deleted = true;
            DeletedLine { node, place }
        })
    }

    /// Puts a deleted line back in its place, with the nodes named as before. It fails if the same
    /// move has been added there since.
    pub fn restore(&mut self, line: DeletedLine) -> Result<StudyNode, StudyError> {
        let DeletedLine { node, place } = line;
        let Node { parent, cell, is_deleted, .. } = *self.node(node);
        let is_taken = self.children(parent).any(|child| self.cell(child) == cell);
        if !is_deleted || is_taken {
            return Err(StudyError::LineDoesNotFit);
        }
        self.nodes[node.index()].is_deleted = false;
        self.link(node, place);
        Ok(node)
    }

    /// Replaces what `node` says, and gives back what it said before.
    pub fn annotate(
        &mut self,
        node: StudyNode,
        mut annotation: Annotation,
    ) -> Result<Annotation, StudyError> {
        annotation.tidy();
        annotation.check(self.variant())?;
        Ok(Arc::unwrap_or_clone(self.replace_annotation(node, Arc::new(annotation))))
    }

    /// Adds the lines of `other`, which must have the same start, after ours. Where both have a
    /// node, its comments are joined and our label or mark on a point wins. The answer is how many
    /// of the other's lost in that way. To undo it, keep a clone, which is cheap.
    pub fn merge(&mut self, other: &Self) -> Result<usize, StudyError> {
        let stones = |study: &Self| study.start.setup.iter().copied().collect::<HashSet<_>>();
        let setting = |study: &Self| (study.variant(), study.start.turn, stones(study));
        if setting(self) != setting(other) {
            return Err(StudyError::OtherStart);
        }
        let (mut merged, mut line, mut lost) = (self.clone(), Vec::new(), 0);
        for (theirs, depth) in other.walk(StudyNode::ROOT) {
            line.truncate(depth);
            let ours = match line.last() {
                Some(&parent) => merged.reach(parent, other.cell(theirs))?,
                None => StudyNode::ROOT,
            };
            lost += merged.absorb(ours, other.annotation(theirs).clone())?;
            line.push(ours);
        }
        *self = merged;
        Ok(lost)
    }

    /// Adds `more` to what `node` says, and counts the labels and marks that found their point taken.
    pub(crate) fn absorb(
        &mut self,
        node: StudyNode,
        more: Annotation,
    ) -> Result<usize, StudyError> {
        if more.is_empty() {
            return Ok(0);
        }
        let (joined, lost) = if self.annotation(node).is_empty() {
            (more, 0)
        } else {
            let mut joined = self.annotation(node).clone();
            let lost = joined.absorb(&more);
            (joined, lost)
        };
        self.annotate(node, joined).map(|_| lost)
    }

    /// The child of `parent` at `cell`, added last if it is new. The caller has checked the move.
    pub(super) fn reach(
        &mut self,
        parent: StudyNode,
        cell: Option<Cell>,
    ) -> Result<StudyNode, StudyError> {
        let mut last = None;
        for child in self.children(parent) {
            if self.cell(child) == cell {
                return Ok(child);
            }
            last = Some(child);
        }
        if self.nodes.len() > MAX_STUDY_NODES {
            return Err(StudyError::TooManyNodes { max: MAX_STUDY_NODES });
        }
        let node = StudyNode(self.nodes.len() as u32);
        self.nodes.push(Node::leaf(parent, cell));
        *self.link_after(parent, last) = node;
        Ok(node)
    }

    fn replace_annotation(&mut self, node: StudyNode, new: Arc<Annotation>) -> Arc<Annotation> {
        let slot = &mut self.nodes[node.index()].annotation;
        if *slot != 0 {
            return std::mem::replace(&mut self.annotations[*slot as usize], new);
        }
        if !new.is_empty() {
            *slot = self.annotations.len() as u32;
            self.annotations.push(new);
        }
        self.annotations[0].clone()
    }

    /// The link that leads to the child of `parent` after `sibling`, or to its first.
    fn link_after(&mut self, parent: StudyNode, sibling: Option<StudyNode>) -> &mut StudyNode {
        match sibling {
            Some(sibling) => &mut self.nodes[sibling.index()].next_sibling,
            None => &mut self.nodes[parent.index()].first_child,
        }
    }

    fn unlink(&mut self, node: StudyNode) {
        let Node { parent, next_sibling, .. } = *self.node(node);
        let before = self.children(parent).take_while(|&child| child != node).last();
        *self.link_after(parent, before) = next_sibling;
        self.nodes[node.index()].next_sibling = StudyNode::ROOT;
    }

    fn link(&mut self, node: StudyNode, place: usize) {
        let parent = self.node(node).parent;
        let before = self.children(parent).take(place).last();
        let next = std::mem::replace(self.link_after(parent, before), node);
        self.nodes[node.index()].next_sibling = next;
    }
}
