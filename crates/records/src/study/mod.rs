//! A tree of variations with comments, labels and marks.

mod annotation;
mod edit;
mod error;
mod grow;
mod transform;
mod walk;

use std::{iter::successors, sync::Arc};

use inarow_rules::{
    Action, Cell, Color, Game, Opening, Outcome, SetupError, Start, Stone, Variant,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::grow::Grower;
pub use self::{
    annotation::{Annotation, Label, Mark, Shape},
    edit::DeletedLine,
    error::StudyError,
    walk::TreeCounts,
};
use crate::{GameId, Player, Record, Timestamp};

/// Names a node for as long as its study lives, through every edit. It means nothing in another
/// study, nor in the same one after it is written and read again: use [`Study::actions_to`] there.
///
/// One that comes from outside must pass [`Study::contains`], as other methods panic on a number
/// that was never given out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct StudyNode(u32);

impl StudyNode {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);

    fn index(self) -> usize {
        self.0 as usize
    }

    /// The root is nobody's child or sibling, so in a link it stands for none.
    fn linked(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: StudyNode,
    first_child: StudyNode,
    next_sibling: StudyNode,
    /// A place in `annotations`, whose first entry is empty and shared.
    annotation: u32,
    /// `None` is a pass.
    cell: Option<Cell>,
    is_deleted: bool,
}

/// A start and a tree of stones and passes. The first child is the main line, and siblings differ
/// in their move. There is no cursor, so walking changes nothing.
///
/// Colours alternate, and every stone lies on a free point. A line from a file may still go on
/// after a five or a forbidden move, as RenLib allows: see [`Study::is_past_end`].
///
/// ```
/// use inarow_records::{Study, StudyNode};
/// use inarow_rules::{Action, Start, Variant};
///
/// let mut study = Study::new(Start::new(Variant::FOUR), 0)?;
/// let centre = study.add(StudyNode::ROOT, Action::Place("d1".parse()?))?;
/// let edge = study.add(StudyNode::ROOT, Action::Place("a1".parse()?))?;
/// study.promote(edge);
/// assert!(study.children(StudyNode::ROOT).eq([edge, centre]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study {
    pub id: GameId,
    /// At most [`MAX_NAME_CHARS`](crate::MAX_NAME_CHARS) long, as the names are.
    pub title: String,
    pub created: Timestamp,
    pub updated: Timestamp,
    /// By seat. The start's `starter` holds the first colour.
    pub players: [Player; 2],
    start: Start,
    nodes: Vec<Node>,
    /// Shared, so that a copy for saving is cheap.
    annotations: Vec<Arc<Annotation>>,
    /// The resignation or the like that ended the game which the study began as.
    pub(crate) ending: Option<(StudyNode, Outcome)>,
    bookmark: StudyNode,
}

impl Study {
    /// An untitled study with no moves. An opening such as Swap2 is studied as its stones alone, so
    /// the start's is always free.
    pub fn new(start: Start, now: Timestamp) -> Result<Self, SetupError> {
        let start = Start { opening: Opening::Free, ..start };
        Game::from_start(start.clone())?;
        Ok(Self {
            id: GameId::random(),
            title: String::new(),
            created: now,
            updated: now,
            players: Default::default(),
            start,
            nodes: vec![Node::leaf(StudyNode::ROOT, None)],
            annotations: vec![Arc::default()],
            ending: None,
            bookmark: StudyNode::ROOT,
        })
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn variant(&self) -> Variant {
        self.start.variant
    }

    /// Whether `node` is in the tree: it was given out, and no line that holds it is deleted.
    pub fn contains(&self, node: StudyNode) -> bool {
        node.index() < self.nodes.len() && self.ancestry(node).all(|at| !self.node(at).is_deleted)
    }

    /// The stone or pass that led to `node`. The root has none.
    pub fn action(&self, node: StudyNode) -> Option<Action> {
        node.linked().map(|node| self.cell(node).map_or(Action::Pass, Action::Place))
    }

    pub fn parent(&self, node: StudyNode) -> Option<StudyNode> {
        node.linked().map(|node| self.node(node).parent)
    }

    /// The main line comes first.
    pub fn children(&self, node: StudyNode) -> impl Iterator<Item = StudyNode> + '_ {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    pub fn first_child(&self, node: StudyNode) -> Option<StudyNode> {
        self.node(node).first_child.linked()
    }

    pub fn next_sibling(&self, node: StudyNode) -> Option<StudyNode> {
        self.node(node).next_sibling.linked()
    }

    /// The child that `action` leads to.
    pub fn child(&self, node: StudyNode, action: Action) -> Option<StudyNode> {
        self.children(node).find(|&child| self.action(child) == Some(action))
    }

    /// The node that `actions` lead to from the root.
    pub fn find(&self, actions: &[Action]) -> Option<StudyNode> {
        actions.iter().try_fold(StudyNode::ROOT, |node, &action| self.child(node, action))
    }

    /// How many moves lead to `node`.
    pub fn depth(&self, node: StudyNode) -> usize {
        self.ancestry(node).count()
    }

    /// The nodes that lead from the root, which is left out, to `node`.
    pub fn path(&self, node: StudyNode) -> Vec<StudyNode> {
        let mut path: Vec<_> = self.ancestry(node).collect();
        path.reverse();
        path
    }

    pub fn actions_to(&self, node: StudyNode) -> Vec<Action> {
        self.path(node).into_iter().filter_map(|node| self.action(node)).collect()
    }

    /// The nodes that follow `node`, always by the first child.
    pub fn continuation(&self, node: StudyNode) -> impl Iterator<Item = StudyNode> + '_ {
        successors(self.first_child(node), |&at| self.first_child(at))
    }

    /// The last node of the main line.
    pub fn end(&self) -> StudyNode {
        self.continuation(StudyNode::ROOT).last().unwrap_or(StudyNode::ROOT)
    }

    /// The colour that moves after `depth` moves.
    pub fn turn_at_depth(&self, depth: usize) -> Color {
        if depth.is_multiple_of(2) { self.start.turn } else { self.start.turn.other() }
    }

    /// The game at `node`, with no declared ending. If the line goes on past its end, the game
    /// stops there.
    pub fn game_at(&self, node: StudyNode) -> Game {
        let mut game = Game::from_start(self.start.clone()).expect("the start was checked");
        for action in self.actions_to(node) {
            if game.replay(action).is_err() {
                break;
            }
        }
        game
    }

    /// Whether the game was over before the move that led to `node`.
    pub fn is_past_end(&self, node: StudyNode) -> bool {
        self.game_at(node).actions().len() < self.depth(node)
    }

    /// Every stone at `node`, even past the game's end, with the number of the move that placed
    /// it. Setup stones have 0.
    pub fn stones_at(&self, node: StudyNode) -> Vec<(Stone, usize)> {
        let played = self.path(node).into_iter().enumerate().filter_map(|(depth, node)| {
            Some((Stone { cell: self.cell(node)?, color: self.turn_at_depth(depth) }, depth + 1))
        });
        self.start.setup.iter().map(|&stone| (stone, 0)).chain(played).collect()
    }

    pub fn annotation(&self, node: StudyNode) -> &Annotation {
        &self.annotations[self.node(node).annotation as usize]
    }

    /// The node to show on opening, which JSON, SGF and RenLib all keep. It is the root unless
    /// one was set and is still in the tree.
    pub fn bookmark(&self) -> StudyNode {
        if self.contains(self.bookmark) { self.bookmark } else { StudyNode::ROOT }
    }

    pub fn set_bookmark(&mut self, node: StudyNode) {
        self.bookmark = node;
    }

    /// The line to `node` as a game, with the study's id, title, dates and players. It has a
    /// resignation or the like if the game that the study began as ended there.
    pub fn record_at(&self, node: StudyNode) -> Record {
        let mut game = self.game_at(node);
        if let Some((_, outcome)) = self.ending.filter(|&(at, _)| at == node)
            && game.outcome().is_none()
        {
            game.declare(outcome).expect("the game is not over");
        }
        let (title, players) = (self.title.clone(), self.players.clone());
        let Self { id, created, updated, .. } = *self;
        Record { id, title, created, updated, players, game, times: Vec::new(), hints: 0, undos: 0 }
    }

    /// Whether a [`Record`] of the main line holds all that this does.
    pub fn is_one_game(&self) -> bool {
        self.counts().is_plain()
            && !self.is_past_end(self.end())
            && self.bookmark() == StudyNode::ROOT
            && self.declared().is_none_or(|(node, _)| node == self.end())
    }

    /// Takes the id, title, dates and players of `record`, and the ending that it declares for its
    /// line.
    pub(crate) fn describe_as(&mut self, record: &Record) {
        (self.id, self.created, self.updated) = (record.id, record.created, record.updated);
        (self.title, self.players) = (record.title.clone(), record.players.clone());
        let declared = record.game.outcome().filter(|outcome| !outcome.ending.is_on_board());
        let played = record.game.actions().iter().filter(|it| !matches!(it, Action::Choose(_)));
        let end = self.find(&played.copied().collect::<Vec<_>>());
        self.ending = end.zip(declared).or(self.ending);
    }

    /// The ending that was declared, and where, unless that line is deleted.
    pub(crate) fn declared(&self) -> Option<(StudyNode, Outcome)> {
        self.ending.filter(|&(node, _)| self.contains(node))
    }

    pub(crate) fn cell(&self, node: StudyNode) -> Option<Cell> {
        self.node(node).cell
    }

    fn node(&self, node: StudyNode) -> &Node {
        &self.nodes[node.index()]
    }

    /// `node` and those above it, but for the root.
    fn ancestry(&self, node: StudyNode) -> impl Iterator<Item = StudyNode> + '_ {
        successors(node.linked(), |&at| self.node(at).parent.linked())
    }
}

impl Node {
    fn leaf(parent: StudyNode, cell: Option<Cell>) -> Self {
        let (first_child, next_sibling) = (StudyNode::ROOT, StudyNode::ROOT);
        Self { parent, first_child, next_sibling, annotation: 0, cell, is_deleted: false }
    }
}

/// A study of that one line, under the game's id. It has no opening rule, times, hints or undos.
impl From<&Record> for Study {
    fn from(record: &Record) -> Self {
        let game = &record.game;
        let start = Start { starter: game.seat_of(Color::First), ..game.start().clone() };
        let mut study = Self::new(start, 0).expect("the start was checked");
        let played = game.actions().iter().filter(|action| !matches!(action, Action::Choose(_)));
        played.fold(StudyNode::ROOT, |node, action| {
            study.reach(node, action.cell()).expect("one game is far below the limit")
        });
        study.describe_as(record);
        study
    }
}

/// Studies are equal if they say the same. Their nodes may be named differently.
impl PartialEq for Study {
    fn eq(&self, other: &Self) -> bool {
        fn lines(study: &Study) -> impl Iterator<Item = impl PartialEq> {
            let bookmark = study.bookmark();
            study.walk(StudyNode::ROOT).map(move |(node, depth)| {
                let ending = study.ending.filter(|&(at, _)| at == node).map(|(_, how)| how);
                (depth, study.cell(node), study.annotation(node), ending, node == bookmark)
            })
        }
        (self.id, self.created, self.updated) == (other.id, other.created, other.updated)
            && (&self.title, &self.players) == (&other.title, &other.players)
            && self.start == other.start
            && lines(self).eq(lines(other))
    }
}

impl Eq for Study {}
