//! A game's history: every line that was played, and a cursor.

use std::iter::successors;

use crate::{Action, Game, MoveError, Outcome, Ply, PositionKey, Start};

/// Names a node for as long as its tree lives. It means nothing in another tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The position before the first action.
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Debug)]
struct Node {
    /// The node before, and the ply that led from it. The root has neither.
    origin: Option<(NodeId, Ply)>,
    time: Option<u32>,
    declared: Option<Outcome>,
    /// The latest to be on the cursor's line first.
    children: Vec<NodeId>,
}

/// A tree of plies with a cursor. Going back removes nothing, and playing another move from there
/// adds a line beside the old one.
///
/// The *main line* runs from the root through the cursor, and on by the children visited last.
///
/// ```
/// use inarow_rules::{Action, Game, GameTree, Variant};
///
/// let mut tree = GameTree::from(Game::new(Variant::FOUR));
/// let first = tree.play(Action::Place("d1".parse()?))?;
/// tree.go_to_depth(0);
/// let second = tree.play(Action::Place("a1".parse()?))?;
/// assert_eq!(tree.children(inarow_rules::NodeId::ROOT), [second, first]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree {
    nodes: Vec<Node>,
    cursor: NodeId,
    /// The line from the root to the cursor.
    game: Game,
}

/// A tree of that one line, with the cursor at its end.
impl From<Game> for GameTree {
    fn from(game: Game) -> Self {
        let root = Node { origin: None, time: None, declared: None, children: Vec::new() };
        let mut tree = Self { nodes: vec![root], cursor: NodeId::ROOT, game };
        for ply in tree.game.plies().collect::<Vec<_>>() {
            tree.enter(ply, None);
        }
        tree.nodes[tree.cursor.0].declared = tree.game.declared();
        tree
    }
}

impl GameTree {
    /// [`GameTree::from`], with the milliseconds spent on each action as far as they are known.
    pub fn with_times(game: Game, times: impl IntoIterator<Item = Option<u32>>) -> Self {
        let mut tree = Self::from(game);
        tree.nodes[1..].iter_mut().zip(times).for_each(|(node, time)| node.time = time);
        tree
    }

    pub fn start(&self) -> &Start {
        self.game.start()
    }

    /// The game as it stands at the cursor.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// How many plies lead to the cursor.
    pub fn depth(&self) -> usize {
        self.game.actions().len()
    }

    /// The key of the position at the cursor.
    pub fn key(&self) -> PositionKey {
        self.game.position().key()
    }

    /// How many plies all the lines hold together.
    pub fn ply_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The ply that led to `node`. The root has none.
    pub fn ply(&self, node: NodeId) -> Option<Ply> {
        Some(self.nodes[node.0].origin?.1)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.nodes[node.0].origin?.0)
    }

    /// The one visited last comes first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// The milliseconds spent on the ply that led to `node`.
    pub fn time(&self, node: NodeId) -> Option<u32> {
        self.nodes[node.0].time
    }

    /// The ending that was declared at `node`.
    pub fn declared(&self, node: NodeId) -> Option<Outcome> {
        self.nodes[node.0].declared
    }

    /// The nodes that lead from the root, which is left out, to `node`.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&at| self.parent(at)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The nodes that follow `node`, always by the child visited last.
    pub fn continuation(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(node), |&at| self.children(at).first().copied()).skip(1)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.continuation(self.cursor).last().unwrap_or(self.cursor)
    }

    /// The node that `actions` lead to from the root, if they are a line of this tree.
    pub fn find(&self, actions: &[Action]) -> Option<NodeId> {
        actions.iter().try_fold(NodeId::ROOT, |node, &action| {
            self.open_child(node, action).or_else(|| self.children_by(node, action).next())
        })
    }

    /// The game as it stood at `node`.
    pub fn game_at(&self, node: NodeId) -> Game {
        let mut game = self.game.rewound(0);
        for ply in self.path(node).into_iter().filter_map(|node| self.ply(node)) {
            game.replay(ply.action).expect("the action was legal before");
        }
        if let Some(outcome) = self.declared(node) {
            game.declare(outcome).expect("the ending was declared before");
        }
        game
    }

    /// Moves the cursor to `node`, whose line becomes the main one.
    pub fn go(&mut self, node: NodeId) {
        self.game = self.game_at(node);
        self.cursor = node;
        self.path(node).into_iter().for_each(|node| self.promote(node));
    }

    /// Moves the cursor along the main line, to `depth` plies or to its end.
    pub fn go_to_depth(&mut self, depth: usize) {
        self.go(self.continuation(NodeId::ROOT).take(depth).last().unwrap_or(NodeId::ROOT));
    }

    /// Takes a player's action at the cursor, as [`Game::play`] does, and moves there. An action
    /// that was taken there before leads to its old node, unless an ending was declared at that.
    pub fn play(&mut self, action: Action) -> Result<NodeId, MoveError> {
        self.advance(action, Game::play)
    }

    /// [`GameTree::play`] for an action from a record, as [`Game::replay`] takes it.
    pub fn replay(&mut self, action: Action) -> Result<NodeId, MoveError> {
        self.advance(action, Game::replay)
    }

    /// [`GameTree::replay`] for the last action before a declared ending. It leads to a new node,
    /// so that a line which plays on after the same action stays as it is.
    pub fn replay_to_ending(
        &mut self,
        action: Action,
        ending: Outcome,
    ) -> Result<NodeId, MoveError> {
        let mut game = self.game.clone();
        game.replay(action).and_then(|()| game.declare(ending))?;
        self.game = game;
        self.cursor = self.add_child(self.last_ply());
        self.nodes[self.cursor.0].declared = Some(ending);
        self.promote(self.cursor);
        Ok(self.cursor)
    }

    /// Notes the milliseconds spent on the ply that led to the cursor.
    pub fn set_time(&mut self, time: Option<u32>) {
        self.nodes[self.cursor.0].time = time;
    }

    /// Ends the game at the cursor, as [`Game::declare`] does. Lines that went on from there stay.
    pub fn declare(&mut self, outcome: Outcome) -> Result<(), MoveError> {
        self.game.declare(outcome)?;
        self.nodes[self.cursor.0].declared = Some(outcome);
        Ok(())
    }

    fn advance(
        &mut self,
        action: Action,
        take: fn(&mut Game, Action) -> Result<(), MoveError>,
    ) -> Result<NodeId, MoveError> {
        take(&mut self.game, action)?;
        self.enter(self.last_ply(), self.game.declared());
        Ok(self.cursor)
    }

    fn last_ply(&self) -> Ply {
        self.game.plies().next_back().expect("an action was just taken")
    }

    /// Moves the cursor to its child by `ply` with that ending, adding that if it is new.
    fn enter(&mut self, ply: Ply, declared: Option<Outcome>) {
        let is_same = |&child: &NodeId| self.declared(child) == declared;
        let known = self.children_by(self.cursor, ply.action).find(is_same);
        self.cursor = known.unwrap_or_else(|| self.add_child(ply));
        self.nodes[self.cursor.0].declared = declared;
        self.promote(self.cursor);
    }

    fn add_child(&mut self, ply: Ply) -> NodeId {
        let (child, origin) = (NodeId(self.nodes.len()), Some((self.cursor, ply)));
        self.nodes.push(Node { origin, time: None, declared: None, children: Vec::new() });
        self.nodes[self.cursor.0].children.push(child);
        child
    }

    fn children_by(&self, node: NodeId, action: Action) -> impl Iterator<Item = NodeId> + '_ {
        let is_by = move |child: &NodeId| self.ply(*child).is_some_and(|ply| ply.action == action);
        self.children(node).iter().copied().filter(is_by)
    }

    fn open_child(&self, node: NodeId, action: Action) -> Option<NodeId> {
        self.children_by(node, action).find(|&child| self.declared(child).is_none())
    }

    /// Makes `node` the first child of its parent.
    fn promote(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let siblings = &mut self.nodes[parent.0].children;
        let place = siblings.iter().position(|&child| child == node).expect("it is a child");
        siblings[..=place].rotate_right(1);
    }
}
