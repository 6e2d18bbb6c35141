//! Finding a position in lines of play, under every symmetry and in any order of moves.
//!
//! Stones are never lifted, so a line leads to the position exactly while all its stones lie on the
//! position's. Most lines fail within a few moves, and the answer depends on no hash.

use inarow_rules::{Action, Cell, Color, Position, Stone, Symmetry, Variant};

/// How far a line has come towards the position.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fit {
    /// A bit for each symmetry that puts all the line's stones on the position's.
    ways: u8,
    stones: usize,
}

pub(crate) struct Lookup {
    variant: Variant,
    symmetries: Vec<Symmetry>,
    /// For each cell and colour, the symmetries under which the position has that stone.
    ways: Vec<[u8; 2]>,
    stones: usize,
    turn: Color,
}

impl Lookup {
    pub(crate) fn new(position: &Position) -> Self {
        let variant = position.variant();
        let symmetries: Vec<_> = variant.symmetries().collect();
        let ways_at = |cell| {
            let mut ways = [0; 2];
            for (bit, symmetry) in symmetries.iter().enumerate() {
                let stone = position.board().get(symmetry.apply(variant, cell));
                stone.into_iter().for_each(|color| ways[color.index()] |= 1 << bit);
            }
            ways
        };
        let ways = variant.cells().map(ways_at).collect();
        Self { variant, symmetries, ways, stones: position.stone_count(), turn: position.turn() }
    }

    /// The fit of the empty board.
    pub(crate) fn start(&self) -> Fit {
        Fit { ways: u8::MAX >> (8 - self.symmetries.len()), stones: 0 }
    }

    /// The fit after one more stone, unless the line can no longer reach the position.
    pub(crate) fn after(&self, fit: Fit, Stone { cell, color }: Stone) -> Option<Fit> {
        let height = usize::from(self.variant.height());
        let place = usize::from(cell.column()) * height + usize::from(cell.row());
        let ways = fit.ways & self.ways.get(place)?[color.index()];
        (ways != 0).then_some(Fit { ways, stones: fit.stones + 1 })
    }

    /// Whether a line with that fit, and with `turn` to move, is at the position.
    pub(crate) fn is_reached(&self, fit: Fit, turn: Color) -> bool {
        (fit.stones, turn) == (self.stones, self.turn)
    }

    /// Turns what follows in a line to lie as the position does. Where the position is symmetric,
    /// moves that amount to the same all become the one that is highest and furthest right.
    pub(crate) fn orient(&self, fit: Fit, next: Action) -> impl Fn(Action) -> Action + use<> {
        let variant = self.variant;
        let fitting =
            self.symmetries.iter().enumerate().filter(|(bit, _)| fit.ways >> bit & 1 != 0);
        let rank = |symmetry: &Symmetry| {
            let cell = next.cell().map(|cell| symmetry.apply(variant, cell));
            cell.map(|cell: Cell| (cell.row(), cell.column()))
        };
        let symmetry = fitting.map(|(_, &symmetry)| symmetry).rev().max_by_key(rank);
        move |action| match action.cell().zip(symmetry) {
            Some((cell, symmetry)) => Action::Place(symmetry.apply(variant, cell)),
            None => action,
        }
    }
}
