//! The depth-limited search, which ends in the static evaluation.

use super::{
    bits::Bits,
    children::{Children, room},
    counter::SharedCounter,
    eval,
    grid::{Grid, Node},
    order::{DEFENCE, Order},
    score::{loss_in, win_in},
};

const POLL_NODES: u64 = 256;

/// The eval of a move, and the reply that it expects.
#[derive(Clone, Copy)]
pub(super) struct Estimate<B> {
    pub eval: i32,
    pub reply: Option<B>,
}

/// Evaluates the position `depth` moves after `disc`, not counting forced ones, or gives `None` if
/// the budget runs out. Even at depth 0 it sees the wins and losses of the next two moves.
pub(super) fn estimate<B: Bits>(
    grid: &Grid<B>,
    node: &Node<B>,
    disc: B,
    depth: u32,
    counter: &SharedCounter,
) -> Option<Estimate<B>> {
    if (disc & node.my_threats).any() {
        return Some(Estimate { eval: eval::of_score(win_in(1, node.free)), reply: None });
    }
    let mut lookahead = Lookahead { grid, order: Order::new(*grid), counter, nodes: 0 };
    let found = lookahead.search(&node.after(grid, disc), depth, -i32::MAX, i32::MAX);
    counter.count(lookahead.nodes % POLL_NODES);
    found.map(|best| Estimate { eval: -best.eval, ..best })
}

struct Lookahead<'a, B> {
    grid: &'a Grid<B>,
    order: Order<B>,
    counter: &'a SharedCounter<'a>,
    nodes: u64,
}

impl<B: Bits> Lookahead<'_, B> {
    /// Alpha-beta. The `reply` is the mover's best move.
    fn search(&mut self, node: &Node<B>, depth: u32, alpha: i32, beta: i32) -> Option<Estimate<B>> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) {
            self.counter.count(POLL_NODES);
            if self.counter.is_spent() {
                return None;
            }
        }
        let moves = node.safe(self.grid);
        let leaf = |eval| Some(Estimate { eval, reply: None });
        if node.wins(self.grid).any() {
            return leaf(eval::of_score(win_in(1, node.free)));
        } else if !moves.any() {
            return leaf(eval::of_score(loss_in(1, node.free)));
        } else if depth == 0 {
            return leaf(eval::evaluate(self.grid, node));
        }
        let depth = depth - u32::from(moves.rest().any());
        let mut best = Estimate { eval: -i32::MAX, reply: None };
        let threats = &mut room(moves);
        let children = Children::<B>::new(self.grid, node, moves, threats);
        for disc in self.order.rank(node, &children, &DEFENCE) {
            let child = children.after(disc);
            let eval = -self.search(&child, depth, -beta, -alpha.max(best.eval))?.eval;
            if eval > best.eval {
                best = Estimate { eval, reply: Some(disc) };
            }
            if eval >= beta {
                break;
            }
        }
        Some(best)
    }
}
