//! Going through a whole tree, without recursion.

use std::iter::successors;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Study, StudyNode};

/// How much a study holds. Nodes are its stones and passes, so an empty one has no leaf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct TreeCounts {
    pub nodes: usize,
    pub leaves: usize,
    pub comments: usize,
    pub labels: usize,
    pub marks: usize,
}

impl TreeCounts {
    /// Whether the study is one bare line, which a [`Record`](crate::Record) holds too.
    pub fn is_plain(&self) -> bool {
        self.leaves <= 1 && self.comments + self.labels + self.marks == 0
    }
}

impl Study {
    /// `top` and all that follows it, each node before its children and with its depth below `top`.
    pub fn walk(&self, top: StudyNode) -> impl Iterator<Item = (StudyNode, usize)> + Clone + '_ {
        successors(Some((top, 0)), move |&(mut node, mut depth)| {
            if let Some(child) = self.first_child(node) {
                return Some((child, depth + 1));
            }
            while node != top {
                if let Some(sibling) = self.next_sibling(node) {
                    return Some((sibling, depth));
                }
                (node, depth) = (self.node(node).parent, depth - 1);
            }
            None
        })
    }

    /// This walks the whole tree.
    pub fn counts(&self) -> TreeCounts {
        let mut counts = TreeCounts::default();
        for (node, depth) in self.walk(StudyNode::ROOT) {
            let annotation = self.annotation(node);
            counts.nodes += usize::from(depth > 0);
            counts.leaves += usize::from(depth > 0 && self.first_child(node).is_none());
            counts.comments += usize::from(!annotation.comment.is_empty());
            counts.labels += annotation.labels.len();
            counts.marks += annotation.marks.len();
        }
        counts
    }
}
