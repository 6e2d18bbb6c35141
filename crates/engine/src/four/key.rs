//! The table key, which positions share when they differ only in ways that cannot matter.

use super::{
    bits::Lanes,
    grid::Grid,
    lines::{UP, across, spread, within},
};

/// Positions with one key have the same column heights and, for each side, the same windows left
/// to complete, perhaps in mirror image. So they have the same score.
///
/// The key is the position after handing the opponent every disc of the `mover` that neither lies
/// in a window that the mover can still complete, nor is needed to spoil one of the opponent's.
#[inline(always)]
pub(super) fn key<L: Lanes>(grid: &Grid<L>, mover: L, other: L) -> L {
    let discs = mover | other;
    let [row, rising, falling] = across::<L>();
    let open = grid.cells & !other;
    let useful = mover
        & (spread(within(open, UP), UP)
            | spread(within(open, row), row)
            | spread(within(open, rising), rising)
            | spread(within(open, falling), falling));
    let unspoilt = grid.cells & !useful;
    let spoiling = mover
        & (unfinished(unspoilt, discs, UP)
            | unfinished(unspoilt, discs, row)
            | unfinished(unspoilt, discs, rising)
            | unfinished(unspoilt, discs, falling));
    // The bit above each column's discs marks its height.
    let key = useful | spoiling | discs.plus(grid.bottom);
    key.least(key.mirror(grid.width))
}

/// The cells of the windows that lie in `cells` and are not yet full.
#[inline(always)]
fn unfinished<L: Lanes>(cells: L, discs: L, step: u32) -> L {
    spread(within(cells, step) & !within(discs, step), step)
}
