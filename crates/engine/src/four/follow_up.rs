//! What a player can prove without search, by answering every move in the same column.
//!
//! The free cells of each column are paired from the top. Whenever the mover takes the lower cell
//! of a pair, the follower takes the upper one (Allis's claimeven). Cells left over lie on top of
//! the discs; if their number is even, the follower answers one with another. If it is odd, the
//! follower needs a threat on a lower cell: pairing that column the other way round evens the
//! number, and the game ends before the column's unpaired top is reached.

use super::{
    bits::{Bits, Lanes},
    grid::Grid,
    lines::{UP, across, within},
};

/// The outcome of following up, for each lane.
pub(super) struct FollowUp<L> {
    /// All ones if the mover can never complete a line.
    pub holds: L,
    /// If it holds: not empty when the follower wins. All but one of its cells are then left free.
    pub margin: L,
}

/// `threats` are the follower's, and `free` is the number of free cells.
#[inline(always)]
pub(super) fn follow_up<L: Lanes>(
    grid: &Grid<L>,
    mover: L,
    follower: L,
    threats: L,
    free: i32,
) -> FollowUp<L> {
    follow_up_among(grid, mover, follower, threats, free, None)
}

/// As [`follow_up`], where only some windows may count: the mover's and the follower's starts, for
/// each direction in the order of [`steps`](super::lines::steps).
#[inline(always)]
pub(super) fn follow_up_among<L: Lanes>(
    grid: &Grid<L>,
    mover: L,
    follower: L,
    threats: L,
    free: i32,
    counted: Option<[&[L; 4]; 2]>,
) -> FollowUp<L> {
    let none = L::splat(L::Bits::NONE);
    let discs = mover | follower;
    let covered = grid.cells & !(discs | discs.plus(grid.bottom));
    let (claimed, unpaired) = if free & 1 == 0 {
        (covered & grid.upper_rows, none)
    } else {
        let lower = threats & covered & !grid.upper_rows;
        let turned = grid.column_of(lower & none.minus(lower));
        (covered & (grid.upper_rows ^ turned), lower.if_empty())
    };
    let reachable = grid.cells & grid.up_to(threats & claimed);
    let followers = follower | claimed;
    let movers = reachable & !followers;

    let mut dangers = unpaired | among(within(movers, UP), counted, 0, 0);
    let mut wins = none;
    for (way, step) in (1..).zip(across::<L>()) {
        // The follower completes a window before the mover can complete one straight above it.
        let own = among(within(followers, step), counted, 1, way);
        dangers = dangers | among(within(movers, step), counted, 0, way) & grid.up_to(own);
        wins = wins | own;
    }
    // A bit that is no cell stands for the winning disc.
    let winning_disc = L::splat(L::Bits::ONE << (L::STRIDE - 1));
    let wins = wins | threats & claimed;
    FollowUp {
        holds: dangers.if_empty(),
        margin: grid.cells & !reachable | winning_disc & !wins.if_empty(),
    }
}

#[inline(always)]
fn among<L: Lanes>(starts: L, counted: Option<[&[L; 4]; 2]>, side: usize, way: usize) -> L {
    match counted {
        Some(counted) => starts & counted[side][way],
        None => starts,
    }
}

/// The score that a [`FollowUp::margin`] guarantees the follower.
#[inline(always)]
pub(super) fn guaranteed<B: Bits>(margin: B) -> i32 {
    (margin.count() + 1) >> 1
}
