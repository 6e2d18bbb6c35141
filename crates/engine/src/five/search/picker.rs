//! Hands out a node's moves, the most promising first, generating them only when needed.

use super::{
    Searcher,
    heuristics::{Heuristics, REPLIES},
    pruning,
};
use crate::five::{
    network::PER_NAT,
    point::{Point, PointSet, SLOTS},
    policy,
};

pub(super) struct MovePicker {
    first: Option<Point>,
    rest: Rest,
    skipped: Option<Point>,
    /// Where this node's moves start in [`Searcher::moves`].
    base: usize,
    top: Option<i32>,
}

enum Rest {
    Waiting(PointSet),
    Listed,
}

impl MovePicker {
    pub(super) fn new(searcher: &Searcher, points: PointSet, first: Option<Point>) -> Self {
        let first = first.filter(|&point| searcher.board.empty().contains(point));
        Self {
            first,
            rest: Rest::Waiting(points),
            skipped: first,
            base: searcher.moves.len(),
            top: None,
        }
    }

    /// The next move, which may be forbidden, and how far its logit is below the best, in nats.
    pub(super) fn next(&mut self, searcher: &mut Searcher) -> Option<(Point, f32)> {
        if let Some(point) = self.first.take() {
            return Some((point, 0.0));
        }
        if let Rest::Waiting(points) = self.rest {
            self.rest = Rest::Listed;
            list(searcher, points);
        }
        loop {
            let moves = &searcher.moves[self.base..];
            let best = moves.iter().copied().max()?;
            let place = moves.iter().position(|&packed| packed == best)?;
            searcher.moves.swap_remove(self.base + place);
            let (logit, point) = (best >> SLOTS.ilog2(), Point::from_index(best as usize));
            let top = *self.top.get_or_insert(logit);
            if Some(point) != self.skipped {
                return Some((point, (top - logit) as f32 / PER_NAT));
            }
        }
    }

    pub(super) fn finish(self, searcher: &mut Searcher) {
        searcher.moves.truncate(self.base);
    }
}

/// Lists each point packed below its logit, so that the greatest number is the best move.
fn list(searcher: &mut Searcher, points: PointSet) {
    let Searcher { board, network, evaluator, heuristics, moves, .. } = searcher;
    let (turn, start) = (board.turn(), moves.len());
    policy::logits(network, evaluator, board, points, moves);
    let reply = heuristics.replies[board.own_key() as usize % REPLIES];
    let history = &heuristics.history[turn.index()];
    let (bonus, weight) =
        ((pruning::REPLY_BONUS * PER_NAT) as i32, (pruning::HISTORY_WEIGHT * PER_NAT) as i32);
    for (entry, point) in moves[start..].iter_mut().zip(points) {
        let logit = *entry
            + i32::from(history[point.index()]) * weight / Heuristics::MOST
            + if Some(point) == reply { bonus } else { 0 };
        *entry = logit << SLOTS.ilog2() | point.index() as i32;
    }
}
