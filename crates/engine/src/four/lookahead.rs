//! The inexact search: a few moves ahead, then a judgement.

use super::{
    bits::Bits,
    children::Children,
    grid::{Grid, Node},
    judgement::judge,
    merit,
    meter::Meter,
    order::{DEFENCE, Order},
    score::{loss_in, win_in},
};

const POLL_NODES: u64 = 256;

/// The merit of a move, and the reply that it expects.
#[derive(Clone, Copy)]
pub(super) struct Guess<B> {
    pub merit: i32,
    pub reply: Option<B>,
}

/// Judges the position `depth` moves after `disc`, not counting forced ones, or gives `None` if
/// the meter runs out. Even at depth 0 it sees the wins and losses of the next two moves.
pub(super) fn guess<B: Bits>(
    grid: &Grid<B>,
    node: &Node<B>,
    disc: B,
    depth: u32,
    meter: &Meter,
) -> Option<Guess<B>> {
    if (disc & node.my_threats).any() {
        return Some(Guess { merit: merit::of_score(win_in(1, node.free)), reply: None });
    }
    let mut lookahead = Lookahead { grid, order: Order::new(*grid), meter, nodes: 0 };
    let found = lookahead.search(&node.after(grid, disc), depth, -i32::MAX, i32::MAX);
    meter.count(lookahead.nodes % POLL_NODES);
    found.map(|best| Guess { merit: -best.merit, ..best })
}

struct Lookahead<'a, B> {
    grid: &'a Grid<B>,
    order: Order<B>,
    meter: &'a Meter<'a>,
    nodes: u64,
}

impl<B: Bits> Lookahead<'_, B> {
    /// Alpha-beta. The `reply` is the mover's best move.
    fn search(&mut self, node: &Node<B>, depth: u32, alpha: i32, beta: i32) -> Option<Guess<B>> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) {
            self.meter.count(POLL_NODES);
            if self.meter.is_spent() {
                return None;
            }
        }
        let moves = node.safe(self.grid);
        let leaf = |merit| Some(Guess { merit, reply: None });
        if node.wins(self.grid).any() {
            return leaf(merit::of_score(win_in(1, node.free)));
        } else if !moves.any() {
            return leaf(merit::of_score(loss_in(1, node.free)));
        } else if depth == 0 {
            return leaf(judge(self.grid, node));
        }
        let depth = depth - u32::from(moves.rest().any());
        let mut best = Guess { merit: -i32::MAX, reply: None };
        let children = Children::<B>::new(self.grid, node, moves);
        for disc in self.order.rank(node, &children, &DEFENCE) {
            let child = children.after(disc);
            let merit = -self.search(&child, depth, -beta, -alpha.max(best.merit))?.merit;
            if merit > best.merit {
                best = Guess { merit, reply: Some(disc) };
            }
            if merit >= beta {
                break;
            }
        }
        Some(best)
    }
}
