//! The study on the board: where the player is in it, and keeping it as it changes.

use inarow_records::{GameId, Study, StudyNode, Timestamp};
use inarow_rules::{Action, Game, Stone};
use serde::Deserialize;
use ts_rs::TS;

use super::{
    edit::{Change, Edit},
    editor::{Editor, Step},
    head::{Head, Tree},
    shelf::Shelf,
};
use crate::{context::Context, error::Checked, study_text};

/// The bytes of edits beyond which a large tree is written afresh: when the player leaves it, and
/// at the latest while they work.
const JOURNAL_ON_LEAVING: usize = 64 << 10;
const LONGEST_JOURNAL: usize = 1 << 20;
/// How far the Library's picture follows the main line beyond the node that is shown.
const PICTURED_MOVES: usize = 20;

/// A way to move through the tree.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stride {
    Back,
    Forward,
    Start,
    End,
    PreviousVariation,
    NextVariation,
    PreviousFork,
    NextFork,
}

pub(super) struct Open {
    pub(super) id: GameId,
    pub(super) title: String,
    pub(super) editor: Editor,
    node: StudyNode,
    /// The game at that node.
    game: Game,
    /// The line that was last walked, which going forward retraces.
    trail: Vec<StudyNode>,
    /// Rises whenever the node or the tree changes.
    revision: u64,
}

impl Open {
    pub(super) fn new(id: GameId, title: String, editor: Editor, at: &[Action]) -> Self {
        let node = editor.study().find(at).unwrap_or(StudyNode::ROOT);
        let (game, trail) = (editor.study().game_at(node), editor.study().path(node));
        Self { id, title, editor, node, game, trail, revision: 0 }
    }

    pub(super) fn study(&self) -> &Study {
        self.editor.study()
    }

    pub(super) fn node(&self) -> StudyNode {
        self.node
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn is_main_line(&self) -> bool {
        self.study().path(self.node).into_iter().all(|node| self.study().place(node) == 0)
    }

    pub(super) fn go(&mut self, node: StudyNode) {
        let path = self.study().path(node);
        if !self.trail.starts_with(&path) {
            self.trail = path;
        }
        (self.node, self.game) = (node, self.study().game_at(node));
        self.revision += 1;
    }

    /// The nodes that going forward leads to, one after another.
    pub(super) fn ahead(&self) -> impl Iterator<Item = StudyNode> + '_ {
        let next = |&node: &StudyNode| {
            let walked = self.study().children(node).find(|child| self.trail.contains(child));
            walked.or(self.study().first_child(node))
        };
        std::iter::successors(Some(self.node), next).skip(1)
    }

    pub(super) fn step(&mut self, stride: Stride) {
        let study = self.study();
        let forks = |node: &StudyNode| study.children(*node).nth(1).is_some();
        let above = std::iter::successors(Some(self.node), |&node| study.parent(node));
        // The move at which this line last left others.
        let branch = above.clone().find(|&node| study.parent(node).as_ref().is_some_and(forks));
        let target = match stride {
            Stride::Back => study.parent(self.node),
            Stride::Forward => self.ahead().next(),
            Stride::Start => Some(StudyNode::ROOT),
            Stride::End => self.ahead().last(),
            Stride::NextVariation => branch.and_then(|node| study.next_sibling(node)),
            Stride::PreviousVariation => branch.and_then(|node| {
                study.children(study.parent(node)?).take_while(|&it| it != node).last()
            }),
            Stride::PreviousFork => above.skip(1).find(forks).or(Some(StudyNode::ROOT)),
            Stride::NextFork => self.ahead().find(forks).or_else(|| self.ahead().last()),
        };
        target.into_iter().for_each(|node| self.go(node));
    }

    pub(super) fn edit_at(&self, node: StudyNode, change: Change) -> Step {
        Step::Edit(Edit { at: self.study().actions_to(node), change })
    }

    /// Stores it as changed just now. A study that has never changed is not stored.
    pub(super) fn save(&mut self, cx: &mut Context, shelf: &mut Shelf) -> Checked {
        let earlier = shelf.get(self.id).map_or(0, |head| head.updated);
        self.store(cx, shelf, cx.now.date.max(earlier + 1), LONGEST_JOURNAL)
    }

    /// Notes where the player was, and folds a long journal into the tree.
    pub(super) fn leave(&mut self, cx: &mut Context, shelf: &mut Shelf) -> Checked {
        let Ok(head) = shelf.get(self.id) else { return Ok(()) };
        let has_moved = head.at != self.study().actions_to(self.node);
        if has_moved || weight(&head.edits) > JOURNAL_ON_LEAVING {
            self.store(cx, shelf, head.updated, JOURNAL_ON_LEAVING)?;
        }
        Ok(())
    }

    fn store(
        &mut self,
        cx: &mut Context,
        shelf: &mut Shelf,
        updated: Timestamp,
        longest_journal: usize,
    ) -> Checked {
        let journal = self.editor.journal().filter(|edits| weight(edits) <= longest_journal);
        let (tree, edits) = match (shelf.get(self.id).map(|head| &head.tree), journal) {
            (Ok(tree @ Tree::File(_)), Some(edits)) => (tree.clone(), edits.to_vec()),
            _ => {
                let tree = Tree::store(cx, self.id, study_text::encode(self.study())?);
                self.editor.on_stored(matches!(tree, Tree::File(_)));
                (tree, Vec::new())
            }
        };
        let created = shelf.get(self.id).map_or(updated, |head| head.created);
        shelf.put(cx, self.id, Head { created, updated, edits, ..self.head(tree) });
        Ok(())
    }

    /// Its head without dates or edits.
    pub(super) fn head(&self, tree: Tree) -> Head {
        let study = self.study();
        let pictured = self.ahead().take(PICTURED_MOVES).last().unwrap_or(self.node);
        let game = study.game_at(pictured);
        let stones = game.position().board().stones();
        Head {
            title: self.title.clone(),
            created: 0,
            updated: 0,
            size: self.editor.size(),
            variant: study.variant(),
            picture: stones.map(|(cell, color)| Stone { cell, color }).collect(),
            at: study.actions_to(self.node),
            tree,
            edits: Vec::new(),
        }
    }
}

fn weight(edits: &[Edit]) -> usize {
    edits.iter().map(Edit::weight).sum()
}
