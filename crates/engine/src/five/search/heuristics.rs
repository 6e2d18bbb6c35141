//! What a search learns about moves as it goes.

use crate::five::{
    board::Board,
    point::{Point, PointSet, SLOTS},
};

pub(super) const REPLIES: usize = 1 << 12;

/// The history and refutation heuristics: what a search has learnt about moves in general.
pub(super) struct Heuristics {
    /// The move that last refuted a position with the same stones of the mover's. Most of the
    /// opponent's moves leave that refutation intact, and this replays it to any depth.
    pub(super) replies: Vec<Option<Point>>,
    /// By colour and point, how often a move was best lately.
    pub(super) history: [[i16; SLOTS]; 2],
}

impl Heuristics {
    /// The bound on a history entry.
    pub(super) const MOST: i32 = 4096;

    pub(super) fn new() -> Self {
        Self { replies: vec![None; REPLIES], history: [[0; SLOTS]; 2] }
    }

    /// Records that `best` was better than the moves `tried` before it.
    pub(super) fn learn(&mut self, board: &Board, best: Point, tried: PointSet, depth: f32) {
        self.replies[board.own_key() as usize % REPLIES] = Some(best);
        let step = ((depth * 64.0) as i32).min(Self::MOST / 4);
        for point in tried {
            let entry = &mut self.history[board.turn().index()][point.index()];
            let change = if point == best { step } else { -step };
            *entry += (change - i32::from(*entry) * step / Self::MOST) as i16;
        }
    }
}
