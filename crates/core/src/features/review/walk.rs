//! The place in a game under review, or beside it, that is on the board.

use inarow_rules::{Action, Cell, Game, GameTree, NodeId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{AppError, Checked};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LineKind {
    /// How the move on the board is punished.
    Refutation,
    /// What could have been played in its place.
    Better,
    /// The player's own moves.
    Own,
}

/// The line of the tree that is being followed in place of the game.
#[derive(Clone, Copy)]
pub(super) struct Variation {
    pub(super) kind: LineKind,
    /// How many of the game's actions come before it.
    from: usize,
    end: NodeId,
}

pub(super) struct Walk {
    /// The game, and every line that has been shown or tried. Its cursor is on the board.
    tree: GameTree,
    /// The last node of the game as it was played.
    end: NodeId,
    /// How many of the game's actions have been played, or had been before the variation.
    at: usize,
    variation: Option<Variation>,
}

impl Walk {
    /// It starts at the end. A declared ending is left out, so that moves can be tried there.
    pub(super) fn new(game: &Game) -> Self {
        let at = game.actions().len();
        let tree = GameTree::from(game.rewound(at));
        Self { end: tree.cursor(), tree, at, variation: None }
    }

    pub(super) fn at(&self) -> usize {
        self.at
    }

    pub(super) fn shown(&self) -> &Game {
        self.tree.game()
    }

    pub(super) fn node(&self) -> NodeId {
        self.tree.cursor()
    }

    pub(super) fn kind(&self) -> Option<LineKind> {
        self.variation.map(|variation| variation.kind)
    }

    /// The cells of the variation, and how many of them are on the board.
    pub(super) fn variation(&self) -> Option<(LineKind, Vec<Cell>, usize)> {
        let Variation { kind, from, end } = self.variation?;
        let nodes = self.tree.path(end).into_iter().skip(from);
        let cells = nodes.filter_map(|node| self.tree.ply(node)?.action.cell()).collect();
        Some((kind, cells, self.tree.depth() - from))
    }

    pub(super) fn go(&mut self, to: usize) {
        self.follow(self.end, to);
        (self.at, self.variation) = (self.tree.depth(), None);
    }

    /// Steps along the variation, if there is one; going back past its start returns to the game.
    pub(super) fn step(&mut self, forward: bool) {
        let depth = self.tree.depth();
        let to = if forward { depth + 1 } else { depth.saturating_sub(1) };
        match self.variation {
            None => self.go(to),
            Some(Variation { from, .. }) if to <= from => self.go(self.at),
            Some(Variation { end, .. }) => self.follow(end, to),
        }
    }

    /// Shows the first of `cells`, played after `from` of the game's actions. A line from a cache
    /// that was tampered with ends before its first illegal move.
    pub(super) fn show(&mut self, kind: LineKind, from: usize, cells: &[Cell]) -> Checked {
        let before = self.tree.cursor();
        self.follow(self.end, from);
        let end = cells.iter().map_while(|&cell| self.tree.play(Action::Place(cell)).ok()).last();
        let Some(end) = end else {
            self.tree.go(before);
            return Err(AppError::NoLine);
        };
        self.variation = Some(Variation { kind, from, end });
        self.follow(end, from + 1);
        Ok(())
    }

    /// Plays a move of the player's own from the position on the board.
    pub(super) fn try_move(&mut self, cell: Cell) -> Checked {
        let end = self.tree.play(Action::Place(self.shown().position().aim(cell)?))?;
        let from = self.variation.map_or(self.at, |variation| variation.from);
        self.variation = Some(Variation { kind: LineKind::Own, from, end });
        Ok(())
    }

    /// Goes `depth` plies along the line to `end`, or to that.
    fn follow(&mut self, end: NodeId, depth: usize) {
        self.tree.go(self
            .tree
            .path(end)
            .into_iter()
            .take(depth)
            .next_back()
            .unwrap_or(NodeId::ROOT));
    }
}
