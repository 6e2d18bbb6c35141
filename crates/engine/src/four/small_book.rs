//! Level 8's moves in those positions of its own games that take too long to solve, on the boards
//! of up to 42 cells other than 7x6. `scripts/make-four-small-book` makes the file.
//!
//! After a line with the version, each line is `SIZE MOVES BEST SCORE`. Columns count from 1, `-`
//! is the empty board, and a position stands for its mirror image too.

use inarow_rules::Variant;

use super::{
    bits::Bits,
    grid::{Grid, Node},
};

pub(super) const MOST_CELLS: usize = 42;

static BOOK: &str = include_str!("../../data/four-small.book");

/// A best move, with its mirror image if the position is symmetric.
pub(super) fn best_moves<B: Bits>(variant: Variant, grid: &Grid<B>, node: &Node<B>) -> Option<B> {
    let size = format!("{}x{} ", variant.width(), variant.height());
    let mirror = |cells: B| cells.mirror(grid.width);
    BOOK.lines().filter_map(|line| line.strip_prefix(&size)).find_map(|entry| {
        let (moves, best) = entry.split_once(' ')?;
        let moves = moves.trim_start_matches('-');
        if moves.len() != node.discs().count() as usize {
            return None;
        }
        let (mut mine, mut theirs) = (B::NONE, B::NONE);
        for digit in moves.bytes() {
            (mine, theirs) = (theirs, mine | landing(grid, mine | theirs, digit)?);
        }
        let best = landing(grid, mine | theirs, best.bytes().next()?)?;
        [(mine, theirs, best), (mirror(mine), mirror(theirs), mirror(best))]
            .into_iter()
            .filter(|&(mine, theirs, _)| (mine, theirs) == (node.mine, node.theirs))
            .map(|(.., best)| best)
            .reduce(|one, other| one | other)
    })
}

fn landing<B: Bits>(grid: &Grid<B>, discs: B, digit: u8) -> Option<B> {
    grid.playable(discs)
        .singles()
        .find(|disc| disc.column() + usize::from(b'1') == usize::from(digit))
}
