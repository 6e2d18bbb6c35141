//! Where each point lies: on which lines, and how near the edges.

use crate::five::point::{Point, SIDE};

/// Distances to an edge from this one on count as the same.
const FAR: usize = 4;
/// The values of [`Place::edge`].
pub(in crate::five) const EDGES: usize = (FAR + 1) * (FAR + 1);
pub(in crate::five) const MOST_LINES: usize = lines(SIDE);

/// The rows, columns and diagonals of a board with that side.
pub(in crate::five) const fn lines(side: usize) -> usize {
    6 * side - 2
}

#[derive(Clone, Copy, Default)]
pub(in crate::five) struct Place {
    /// The number of the point's line in each direction, below [`lines`].
    pub(in crate::five) lines: [u8; 4],
    /// The distances to the two nearest edges, as one number.
    pub(in crate::five) edge: u8,
}

impl Place {
    pub(in crate::five) fn of(point: Point, side: usize) -> Self {
        let (x, y) = (point.x(), point.y());
        let [across, up] = [x, y].map(|at| at.min(side - 1 - at).min(FAR));
        Self {
            lines: [y, side + x, 3 * side - 1 + x - y, 4 * side - 1 + x + y].map(|it| it as u8),
            edge: (across.min(up) * (FAR + 1) + across.max(up)) as u8,
        }
    }
}
