//! The static evaluation, and the scale that it shares with exact scores: heuristic points lie in
//! the middle, and proven wins and losses beyond them.

use super::{
    bits::Bits,
    grid::{Grid, Node},
    lines::{UP, across, touching, two_or_more, within},
    score::Bounds,
};

// Points for a window that a side can still complete, and for a threat. Each adds to the one
// before.
const ONE_DISC: i32 = 2;
const TWO_DISCS: i32 = 4;
const THREAT: i32 = 12;
/// For a threat on a row that its owner gets when the board fills up.
const TIMELY_THREAT: i32 = 30;

/// The mover's lead in points. It stays well within [`PROVEN`].
pub(super) fn evaluate<B: Bits>(grid: &Grid<B>, node: &Node<B>) -> i32 {
    let my_rows = node.my_rows(grid);
    let mine = node.my_threats & !(node.their_threats << 1);
    let theirs = node.their_threats & !(node.my_threats << 1);
    windows(grid, node.mine, node.theirs) + threats(mine, my_rows)
        - windows(grid, node.theirs, node.mine)
        - threats(theirs, !my_rows)
}

fn windows<B: Bits>(grid: &Grid<B>, own: B, other: B) -> i32 {
    let open = |step| within(grid.cells & !other, step);
    let pairs = |step| TWO_DISCS * (open(step) & two_or_more(own, step)).count();
    let singles = |step| ONE_DISC * (open(step) & touching(own, step)).count();
    // A column is so easily blocked that it counts for little.
    across::<B>().into_iter().map(|step| singles(step) + pairs(step)).sum::<i32>() + pairs(UP) / 2
}

fn threats<B: Bits>(threats: B, own_rows: B) -> i32 {
    THREAT * threats.count() + TIMELY_THREAT * (threats & own_rows).count()
}

/// The eval of the slowest win, and the gap to each faster one.
pub(super) const PROVEN: i32 = 100_000;

pub(super) fn of_score(score: i32) -> i32 {
    score * PROVEN
}

/// `eval`, moved as little as makes it agree with what is proven.
pub(super) fn clamped(eval: i32, bounds: Bounds) -> i32 {
    eval.clamp(of_score(bounds.low), of_score(bounds.high))
}

/// An expected score that never claims certainty. A lead of one timely threat is worth about 0.65.
pub(super) fn chance(eval: i32) -> f32 {
    (1.0 / (1.0 + (-eval as f32 / 70.0).exp())).clamp(0.01, 0.99)
}
