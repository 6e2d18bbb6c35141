//! Turning, mirroring and shifting a whole study. Deleted lines move too, so they can come back.

use std::sync::Arc;

use inarow_rules::{Cell, Game, MoveError, Start, Stone, Symmetry};

use super::{Study, StudyError};

impl Study {
    /// Turns or mirrors everything by one of the variant's
    /// [`symmetries`](inarow_rules::Variant::symmetries).
    ///
    /// # Panics
    /// If `symmetry` is not among them.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let variant = self.variant();
        assert!(variant.symmetries().any(|own| own == symmetry));
        self.move_cells(|cell| symmetry.apply(variant, cell));
    }

    /// Moves everything to the right and up. It fails if anything would leave the board, even in a
    /// deleted line, or if discs would float.
    pub fn shift(&mut self, right: i8, up: i8) -> Result<(), StudyError> {
        let variant = self.variant();
        let shifted = |cell: Cell| {
            let column = i64::from(cell.column()) + i64::from(right);
            Cell::checked(column, i64::from(cell.row()) + i64::from(up))
                .filter(|&cell| variant.contains(cell))
        };
        let floats = up > 0 && variant.rules().has_gravity();
        let played = self.nodes.iter().filter_map(|node| node.cell);
        let stones = self.start.setup.iter().map(|stone| stone.cell).chain(played);
        if let Some(cell) = stones.clone().next().and_then(shifted).filter(|_| floats) {
            return Err(StudyError::MoveRefused { cause: MoveError::Floating { cell } });
        }
        let noted = self.annotations.iter().flat_map(|annotation| annotation.cells());
        if let Some(cell) = stones.chain(noted).find(|&cell| shifted(cell).is_none()) {
            return Err(StudyError::LeavesBoard { cell });
        }
        self.move_cells(|cell| shifted(cell).expect("every cell was checked"));
        Ok(())
    }

    fn move_cells(&mut self, moved: impl Fn(Cell) -> Cell) {
        let stone = |&stone: &Stone| Stone { cell: moved(stone.cell), ..stone };
        self.start = Start { setup: self.start.setup.iter().map(stone).collect(), ..self.start };
        debug_assert!(Game::from_start(self.start.clone()).is_ok());
        self.nodes.iter_mut().for_each(|node| node.cell = node.cell.map(&moved));
        for shared in self.annotations.iter_mut().filter(|shared| shared.cells().next().is_some()) {
            let annotation = Arc::make_mut(shared);
            annotation.labels.iter_mut().for_each(|label| label.cell = moved(label.cell));
            annotation.marks.iter_mut().for_each(|mark| mark.cell = moved(mark.cell));
            annotation.labels.sort_by_key(|label| label.cell);
            annotation.marks.sort_by_key(|mark| mark.cell);
        }
    }
}
