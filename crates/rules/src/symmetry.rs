//! The ways to turn or mirror a board that leave its game the same, and a key that ignores them.

use crate::{Cell, Color, Position, Variant};

/// A turn or a reflection of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    mirrors_columns: bool,
    mirrors_rows: bool,
    transposes: bool,
}

impl Symmetry {
    /// Where `cell` goes.
    ///
    /// # Panics
    /// If `cell` is off the board.
    pub fn apply(self, variant: Variant, cell: Cell) -> Cell {
        assert!(variant.contains(cell));
        let mirrored = |is_on, at, side| if is_on { side - 1 - at } else { at };
        let column = mirrored(self.mirrors_columns, cell.column(), variant.width());
        let row = mirrored(self.mirrors_rows, cell.row(), variant.height());
        if self.transposes { Cell::new(row, column) } else { Cell::new(column, row) }
    }
}

impl Variant {
    /// The identity first. Gravity leaves only the mirror between left and right.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        let count = match (self.rules().has_gravity(), self.width() == self.height()) {
            (true, _) => 2,
            (false, false) => 4,
            (false, true) => 8,
        };
        (0..count).map(|bits: u8| Symmetry {
            mirrors_columns: bits & 1 != 0,
            mirrors_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }
}

/// Names a position by its variant, its stones and the colour to move. It is the same under every
/// symmetry and move order, and on every platform. Two positions share one by chance about once in
/// 2^61 pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(u64);

impl Position {
    pub fn key(&self) -> PositionKey {
        let variant = self.variant();
        let setting = [variant.width(), variant.height(), self.turn().index() as u8];
        let setting = variant.rules().name().bytes().chain(setting);
        let seed = setting.fold(0, |hash, byte| splitmix64(hash ^ u64::from(byte)));
        let zobrist = |cell: Cell, color: Color| {
            let feature = [cell.column(), cell.row(), color.index() as u8, 0];
            splitmix64(seed ^ u64::from(u32::from_le_bytes(feature)))
        };
        let stones: Vec<_> = self.board().stones().collect();
        let hash_under = |symmetry: Symmetry| {
            let moved = stones.iter().map(|&(cell, color)| (symmetry.apply(variant, cell), color));
            moved.fold(seed, |hash, (cell, color)| hash ^ zobrist(cell, color))
        };
        PositionKey(variant.symmetries().map(hash_under).fold(u64::MAX, u64::min))
    }
}

fn splitmix64(state: u64) -> u64 {
    let mixed = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
