//! The board and a position on it, as sets of bits.

use inarow_rules::{Cell, Position, Variant};

use super::{
    bits::{Bits, Lanes},
    lines,
};

/// Whether a board fits `u64`. Every board fits `u128`.
pub(super) fn is_narrow(variant: Variant) -> bool {
    variant.width() <= 8 && variant.height() <= 7
}

/// The masks of one board size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid<L> {
    pub width: u32,
    pub cells: L,
    pub bottom: L,
    /// The top row and every second row below it: the even rows of a board of even height.
    pub upper_rows: L,
}

impl<B: Bits> Grid<B> {
    pub(super) fn new(variant: Variant) -> Self {
        let rows = |wanted: &dyn Fn(u8) -> bool| {
            let cells = variant.cells().filter(|cell| wanted(cell.row()));
            cells.fold(B::NONE, |all, cell| all | bit(cell))
        };
        Self {
            width: variant.width().into(),
            cells: rows(&|_| true),
            bottom: rows(&|row| row == 0),
            upper_rows: rows(&|row| (variant.height() - row) % 2 == 1),
        }
    }

    #[inline(always)]
    pub(super) fn splat<L: Lanes<Bits = B>>(&self) -> Grid<L> {
        Grid {
            width: self.width,
            cells: L::splat(self.cells),
            bottom: L::splat(self.bottom),
            upper_rows: L::splat(self.upper_rows),
        }
    }
}

impl<L: Lanes> Grid<L> {
    /// The lowest free cell of each column.
    #[inline(always)]
    pub(super) fn playable(&self, discs: L) -> L {
        discs.plus(self.bottom) & self.cells
    }

    /// The free cells that would complete a line of `own`.
    #[inline(always)]
    pub(super) fn threats(&self, own: L, discs: L) -> L {
        lines::completions(own) & self.cells & !discs
    }

    /// The moves after which the owner of `threats` cannot win at once.
    #[inline(always)]
    pub(super) fn safe(&self, discs: L, threats: L) -> L {
        let playable = self.playable(discs);
        let urgent = playable & threats;
        let at_most_one = (urgent & urgent.minus(L::splat(L::Bits::ONE))).if_empty();
        (urgent | playable & urgent.if_empty()) & at_most_one & !(threats >> 1)
    }

    /// Each column from the bottom to its lowest cell in `marks`, or all of it if it has none.
    #[inline(always)]
    pub(super) fn up_to(&self, marks: L) -> L {
        let capped = marks | self.caps();
        capped.minus(self.bottom) ^ capped
    }

    /// The whole column of `cell`, which holds one cell or none.
    #[inline(always)]
    pub(super) fn column_of(&self, cell: L) -> L {
        let cap = self.caps() & !self.caps().minus(cell);
        cap.minus(cap >> (L::STRIDE - 1))
    }

    /// The top bit of each column, which is never a cell.
    #[inline(always)]
    fn caps(&self) -> L {
        self.bottom << (L::STRIDE - 1)
    }
}

pub(super) fn bit<B: Bits>(cell: Cell) -> B {
    B::ONE << (u32::from(cell.column()) * B::STRIDE + u32::from(cell.row()))
}

pub(super) fn cell<B: Bits>(bit: B) -> Cell {
    Cell::new(bit.column() as u8, (bit.first() % B::STRIDE) as u8)
}

/// A position without a line, seen from the side to move. Colours and disc counts play no part, so
/// a setup that no game could reach is a position like any other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<B> {
    pub mine: B,
    pub theirs: B,
    pub my_threats: B,
    pub their_threats: B,
    /// How many cells are free.
    pub free: i32,
}

impl<B: Bits> Node<B> {
    pub(super) fn new(grid: &Grid<B>, mine: B, theirs: B) -> Self {
        let discs = mine | theirs;
        Self {
            mine,
            theirs,
            my_threats: grid.threats(mine, discs),
            their_threats: grid.threats(theirs, discs),
            free: (grid.cells & !discs).count(),
        }
    }

    pub(super) fn of(grid: &Grid<B>, position: &Position) -> Self {
        let mut sides = [B::NONE; 2];
        for (cell, color) in position.board().stones() {
            let side = &mut sides[usize::from(color != position.turn())];
            *side = *side | bit(cell);
        }
        Self::new(grid, sides[0], sides[1])
    }

    #[inline(always)]
    pub(super) fn discs(&self) -> B {
        self.mine | self.theirs
    }

    /// The rows that fall to the mover if each side answers the other until the board is full.
    #[inline(always)]
    pub(super) fn my_rows(&self, grid: &Grid<B>) -> B {
        if self.free & 1 == 1 { grid.upper_rows } else { !grid.upper_rows }
    }

    /// The moves that make a line.
    #[inline(always)]
    pub(super) fn wins(&self, grid: &Grid<B>) -> B {
        self.my_threats & grid.playable(self.discs())
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub(super) fn safe(&self, grid: &Grid<B>) -> B {
        grid.safe(self.discs(), self.their_threats)
    }

    /// The moves worth a thought: wins, or else blocks, or else all. A best move is among them, and
    /// a player who keeps to them still blocks when all is lost.
    pub(super) fn sensible(&self, grid: &Grid<B>) -> B {
        let playable = grid.playable(self.discs());
        let urgent = [self.my_threats & playable, self.their_threats & playable];
        urgent.into_iter().find(|moves| moves.any()).unwrap_or(playable)
    }

    #[inline(always)]
    pub(super) fn after(&self, grid: &Grid<B>, disc: B) -> Self {
        self.after_with(disc, grid.threats(self.mine | disc, self.discs() | disc))
    }

    /// [`Node::after`] for a caller that has the mover's new threats at hand.
    #[inline(always)]
    pub(super) fn after_with(&self, disc: B, threats: B) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine | disc,
            my_threats: self.their_threats & !disc,
            their_threats: threats,
            free: self.free - 1,
        }
    }
}
