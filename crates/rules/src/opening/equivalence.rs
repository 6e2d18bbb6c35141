//! Fifth moves that count as one.

use crate::{Board, Cell, Color};

type Point = (i32, i32);

fn point(cell: Cell) -> Point {
    (cell.column().into(), cell.row().into())
}

/// One of the square's eight symmetries, about the origin.
fn turned((x, y): Point, symmetry: u8) -> Point {
    let (x, y) = (if symmetry & 1 == 0 { x } else { -x }, if symmetry & 2 == 0 { y } else { -y });
    if symmetry & 4 == 0 { (x, y) } else { (y, x) }
}

impl Board {
    /// Whether `one` and `other` are the same move by a symmetry of the stones, as offered fifth
    /// moves may not be: a reflection or rotation of the plane, about any centre, leaves the stones
    /// as they are and takes `one` to `other`. The edge of the board is ignored.
    pub fn are_equivalent(&self, one: Cell, other: Cell) -> bool {
        let stones: Vec<(Point, Color)> =
            self.stones().map(|(cell, color)| (point(cell), color)).collect();
        let (from, to) = (point(one), point(other));
        (0..8).any(|symmetry| {
            let image = |(x, y): Point| {
                let (across, up) = turned((x - from.0, y - from.1), symmetry);
                (to.0 + across, to.1 + up)
            };
            stones.iter().all(|&(at, color)| stones.contains(&(image(at), color)))
        })
    }
}
