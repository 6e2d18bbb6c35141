//! Alpha-beta search.
//!
//! Pruning never invents a proof: a node that left out a defence reports no worse than
//! `-LIKELY`, and it leaves none out when its window asks about a proved loss.

mod fours;
mod heuristics;
mod node;
mod picker;
mod pruning;
mod root;
#[cfg(test)]
mod signature;

pub(super) use root::{RootMove, SearchParams, SearchResult, search_position};

use super::{
    board::Board,
    counter::NodeCounter,
    network::{Evaluator, Network},
    point::Point,
    table::TranspositionTable,
};
use heuristics::Heuristics;

/// The longest path; forced replies cost no depth, so depth alone does not bound it.
const MOST_PLIES: usize = 120;

/// One thread's search.
struct Searcher<'a> {
    board: Board,
    network: &'a Network,
    evaluator: Evaluator<'a>,
    table: &'a TranspositionTable,
    counter: NodeCounter,
    heuristics: Heuristics,
    /// The untried moves of every node on the path.
    moves: Vec<i32>,
    /// By ply, the best line from there, last move first.
    lines: Vec<Vec<Point>>,
}

impl<'a> Searcher<'a> {
    fn new(
        board: &Board,
        network: &'a Network,
        table: &'a TranspositionTable,
        counter: NodeCounter,
    ) -> Self {
        Self {
            board: board.clone(),
            network,
            evaluator: Evaluator::new(network, board),
            table,
            counter,
            heuristics: Heuristics::new(),
            moves: Vec::new(),
            lines: vec![Vec::new(); MOST_PLIES + 2],
        }
    }

    /// Makes `point`, followed by the line just found after it, the best line from here.
    fn extend_line(&mut self, point: Point) {
        let ply = self.board.ply();
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(point);
    }
}
