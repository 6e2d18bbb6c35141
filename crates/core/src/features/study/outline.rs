//! The part of a tree that is drawn: all of a small one, and of a large one the line that the
//! player is on, with the moves that branch off nearby.

use inarow_records::StudyNode;
use inarow_rules::{Action, Color};
use serde::Serialize;
use ts_rs::TS;

use super::open::Open;

/// The largest tree that is drawn whole.
const MOST_WHOLE: usize = 250;
/// In a larger one: how far the line is drawn ahead, how many moves back its branches show, how
/// many of those at each move, and how many moves of each.
const AHEAD: usize = 30;
const BEHIND: usize = 3;
const BRANCHES: usize = 20;
const BRANCH_LENGTH: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct TreeNode {
    node: StudyNode,
    /// Its parent's place in the list.
    parent: Option<usize>,
    action: Option<Action>,
    color: Color,
    /// Whether it has a comment.
    noted: bool,
    /// Whether it has children that are not in the list.
    more: bool,
}

/// Each node comes before its children, and they in their order.
pub(super) fn outline(open: &Open) -> Vec<TreeNode> {
    let (study, is_whole) = (open.study(), open.editor.size() <= MOST_WHOLE);
    let mut line = study.path(open.node());
    let near = line.len().saturating_sub(BEHIND)..=line.len();
    line.extend(open.ahead().take(AHEAD));
    let mut nodes = Vec::new();
    // Each with its parent's place, its depth, and how many moves it is off the line.
    let mut waiting = vec![(StudyNode::ROOT, None, 0, 0)];
    while let Some((node, parent, depth, off)) = waiting.pop() {
        let on_line = |child| off == 0 && line.get(depth) == Some(&child);
        let shown = match off {
            _ if is_whole => usize::MAX,
            0 if near.contains(&depth) => BRANCHES,
            0 => 0,
            _ => usize::from(off < BRANCH_LENGTH),
        };
        let (before, mut more) = (waiting.len(), false);
        for (place, child) in study.children(node).enumerate() {
            if place < shown || on_line(child) {
                let off = if on_line(child) { 0 } else { off + 1 };
                waiting.push((child, Some(nodes.len()), depth + 1, off));
            } else {
                more = true;
            }
        }
        waiting[before..].reverse();
        let (action, color) = (study.action(node), study.turn_at_depth(depth).other());
        let noted = !study.annotation(node).comment.is_empty();
        nodes.push(TreeNode { node, parent, action, color, noted, more });
    }
    nodes
}
