//! How good a position looks, without search.

use super::{
    bits::Bits,
    grid::{Grid, Node},
    lines::{UP, across, touching, two_or_more, within},
};

// Points for a window that a side can still complete, and for a threat. Each adds to the one before.
const ONE_DISC: i32 = 2;
const TWO_DISCS: i32 = 4;
const THREAT: i32 = 12;
/// For a threat on a row that its owner gets when the board fills up.
const TIMELY_THREAT: i32 = 30;

/// The mover's lead in points. It stays well within [`super::merit::PROVEN`].
pub(super) fn judge<B: Bits>(grid: &Grid<B>, node: &Node<B>) -> i32 {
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
