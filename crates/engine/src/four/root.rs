//! The search at the root: an estimate and proven bounds for each move, refined as time allows.

use std::cmp::Reverse;

use super::{
    children::{Children, room},
    counter::SharedCounter,
    driver::{Driver, Searchable},
    eval,
    grid::{Grid, Node},
    lookahead::{Estimate, estimate},
    order::{ATTACK, DEFENCE, Order},
    score::Bounds,
};
use crate::{Budget, Limits};

/// A lookahead this shallow takes microseconds, so it is made even when the limits are spent.
pub(super) const FREE_DEPTH: u32 = 3;
/// Enough to settle an endgame before any time goes on estimates.
const FIRST_PROOF_NODES: u64 = 20_000;
/// Past this, the time is better spent on proofs even when it is unlimited.
const MOST_LOOKAHEAD_NODES: u64 = 10_000_000;

pub(super) struct RootColumn<B> {
    pub disc: B,
    pub estimate: Estimate<B>,
    pub bounds: Bounds,
}

impl<B> RootColumn<B> {
    /// The estimate, corrected by what is proven.
    pub(super) fn eval(&self) -> i32 {
        eval::clamped(self.estimate.eval, self.bounds)
    }
}

/// How much a root search has to prove.
#[derive(Clone, Copy)]
pub(super) enum ProofGoal {
    /// The score of every move.
    All,
    /// Which moves are best. Scores nearer to 0 than `threshold`, which are the draws and the slow
    /// wins and losses, count as unknown.
    Best { threshold: i32 },
}

pub(super) struct RootSearch<B> {
    pub grid: Grid<B>,
    pub node: Node<B>,
    pub moves: Vec<RootColumn<B>>,
    /// The depth of the next lookahead.
    depth: u32,
}

impl<B: Searchable> RootSearch<B> {
    /// Begins with the static evaluation after each of `moves`.
    pub(super) fn new(grid: Grid<B>, node: Node<B>, moves: B) -> Self {
        let unsearched = |disc| RootColumn {
            disc,
            estimate: Estimate {
                eval: -eval::evaluate(&grid, &node.after(&grid, disc)),
                reply: None,
            },
            bounds: Bounds::UNKNOWN,
        };
        Self { grid, node, moves: moves.singles().map(unsearched).collect(), depth: 1 }
    }

    /// Looks ahead up to `depth`, or as far as the budget allows.
    pub(super) fn look_ahead(&mut self, depth: u32, counter: &SharedCounter) {
        while self.look_further(depth, counter) {}
    }

    /// Takes in what the driver knows without a search. It comes before [`RootSearch::work`].
    pub(super) fn load_static_bounds(&mut self, driver: &Driver<B>) {
        for m in &mut self.moves {
            m.bounds = driver.static_bounds_of_move(&self.node, m.disc);
        }
    }

    /// Works until the goal is reached or the budget is spent, calling `progress` when a move is
    /// solved or the estimates improve. Nobody knows beforehand whether a proof is within reach, so
    /// proving and looking ahead to `depth` take turns of growing length; the last half is for
    /// proofs.
    pub(super) fn work(
        &mut self,
        driver: &Driver<B>,
        goal: ProofGoal,
        depth: u32,
        counter: &SharedCounter,
        progress: &mut dyn FnMut(&Self),
    ) {
        let half = counter.share(2);
        let estimating = half.part(Budget::Nodes(MOST_LOOKAHEAD_NODES));
        while self.depth <= depth {
            let turn = Budget::Nodes(FIRST_PROOF_NODES + estimating.nodes());
            self.prove(driver, goal, &counter.share(16).part(turn), progress);
            if !self.look_further(depth, &estimating) {
                break;
            }
            progress(self);
        }
        self.prove(driver, goal, counter, progress);
    }

    /// Looks for one move that no other betters, which is cheaper than knowing all of them. If the
    /// budget allows that, only moves that are proven as good remain.
    pub(super) fn prove_one_best(&mut self, driver: &Driver<B>, counter: &SharedCounter) -> bool {
        let discs = self.moves.iter().fold(B::NONE, |all, m| all | m.disc);
        let (order, node) = (Order::new(self.grid), self.node);
        let threats = &mut room(discs);
        let children = Children::<B>::new(&driver.grid, &node, discs, threats);
        loop {
            let low = self.best_lower_bound();
            let high = self.moves.iter().map(|m| m.bounds.high).fold(low, i32::max);
            if low == high {
                self.moves.retain(|m| m.bounds.low == low);
                return true;
            }
            // The estimates play no part, so that the cost is the one that the book was made for.
            let target = Bounds { low, high }.next_target();
            for disc in order.rank(&node, &children, if target > 0 { &ATTACK } else { &DEFENCE }) {
                let Some(m) = self.moves.iter_mut().find(|m| m.disc == disc) else { continue };
                let Some(bounds) = driver.narrow(&node, disc, m.bounds, target, counter) else {
                    return false;
                };
                m.bounds = bounds;
                if bounds.low >= target {
                    break;
                }
            }
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.moves.iter().all(|m| m.bounds.exact().is_some())
    }

    /// Looks two moves further than before, so that all estimates are made with the same side to
    /// move, and tells whether it did. A round that the budget cuts short is dropped.
    fn look_further(&mut self, depth: u32, counter: &SharedCounter) -> bool {
        if self.depth > depth.min(self.node.free as u32) || self.moves.len() < 2 || self.is_solved()
        {
            return false;
        }
        let unlimited = SharedCounter::new(Limits::new(Budget::Unlimited));
        let counter = if self.depth <= FREE_DEPTH { &unlimited } else { counter };
        let look = |m: &RootColumn<B>| match m.bounds.exact() {
            Some(_) => Some(m.estimate),
            None => estimate(&self.grid, &self.node, m.disc, self.depth, counter),
        };
        let Some(estimates) = self.moves.iter().map(look).collect::<Option<Vec<_>>>() else {
            return false;
        };
        self.moves.iter_mut().zip(estimates).for_each(|(m, estimate)| m.estimate = estimate);
        self.depth += 2;
        true
    }

    fn prove(
        &mut self,
        driver: &Driver<B>,
        goal: ProofGoal,
        counter: &SharedCounter,
        progress: &mut dyn FnMut(&Self),
    ) {
        loop {
            if let ProofGoal::Best { threshold } = goal {
                self.drop_worse_moves(threshold);
            }
            let Some((index, target)) = self.next_probe(goal) else { return };
            let m = &mut self.moves[index];
            let Some(bounds) = driver.narrow(&self.node, m.disc, m.bounds, target, counter) else {
                return;
            };
            m.bounds = bounds;
            if bounds.exact().is_some() {
                progress(self);
            }
        }
    }

    /// Drops the moves that are proven worse than another. Scores nearer to 0 than `threshold` are
    /// forgotten first, so that the book or a warm table cannot show a level more than it should
    /// see.
    fn drop_worse_moves(&mut self, threshold: i32) {
        self.moves.iter_mut().for_each(|m| m.bounds = m.bounds.coarsened(threshold));
        let best_lower_bound = self.best_lower_bound();
        self.moves.retain(|m| m.bounds.high >= best_lower_bound);
    }

    /// The best score that some move is proven to reach.
    pub(super) fn best_lower_bound(&self) -> i32 {
        self.moves.iter().map(|m| m.bounds.low).fold(Bounds::UNKNOWN.low, i32::max)
    }

    /// The cheapest null-window search that the goal still needs: a move's index and a target.
    fn next_probe(&self, goal: ProofGoal) -> Option<(usize, i32)> {
        let (needed, threshold) = match goal {
            ProofGoal::All => (Bounds::UNKNOWN.low, 1),
            ProofGoal::Best { .. } if self.moves.len() < 2 => return None,
            ProofGoal::Best { threshold } => (self.best_lower_bound(), threshold),
        };
        let target = |RootColumn { bounds, .. }: &RootColumn<B>| {
            if bounds.exact().is_some() {
                return None;
            }
            // Of a move that falls short of another, it does not matter by how much.
            let rival = Bounds { low: bounds.low.max(needed - 1), ..*bounds };
            let target = rival.next_target();
            let target = if target > 0 { target.max(threshold) } else { target.min(1 - threshold) };
            rival.answer(target).is_none().then_some(target)
        };
        let open = self.moves.iter().enumerate().filter_map(|(i, m)| Some((i, target(m)?)));
        open.min_by_key(|&(i, target)| {
            Reverse(((2 * target - 1).abs(), self.moves[i].estimate.eval))
        })
    }
}
