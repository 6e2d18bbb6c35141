//! The solver's signature: its node counts over fixed positions.
//!
//! Every CPU and every kernel must give these counts. A change that is meant to alter the search
//! updates them; any other change must leave them alone.

use inarow_engine::four::{Solution, Solver};

use crate::fixtures::{SMALL, played, size, unlimited};

/// The width, the height, the moves, the score and the nodes.
const POSITIONS: [(u8, u8, &str, i32, u64); 8] = [
    (7, 6, "472612134724", 5, 173_944),
    (7, 6, "712722723325", -3, 138_218),
    (7, 6, "662262431342", -5, 15_033),
    (8, 7, "8852184184264262347117154773", 2, 21_820),
    (8, 7, "1282844426763255336156666847", -1, 163_699),
    (5, 7, "23513351", 4, 21_407),
    (5, 7, "24143544", 0, 14_588),
    (9, 7, "479929881194594755732114221381915782", -5, 6_720),
];

#[test]
fn the_node_counts_are_unchanged() {
    let solve = |(width, height, moves, ..): (u8, u8, &str, i32, u64)| {
        let position = played(size(width, height), moves);
        Solver::without_book(SMALL).solve(&position, &unlimited()).unwrap()
    };
    assert_eq!(POSITIONS.map(solve), POSITIONS.map(|(.., score, nodes)| Solution { score, nodes }));
}
