//! The search's signature: its node counts at a fixed depth over fixed positions.
//!
//! Every CPU must give these counts. A change that is meant to alter the search or the weights
//! updates them; any other change must leave them alone.

use inarow_rules::{Position, RuleSet, Variant};

use super::{RootMove, SearchParams, Searcher};
use crate::{
    Budget, Limits,
    five::{
        board::Board, counter::NodeCounter, network::Network, policy, table::TranspositionTable,
    },
};

const DEPTH: u32 = 10;

/// The rules, the board's side, the moves and the nodes.
const POSITIONS: [(RuleSet, u8, &str, u64); 6] = [
    (RuleSet::Freestyle, 15, "h8 i9 j8", 12_094),
    (RuleSet::Freestyle, 20, "c3 e4 d6 f6 g3 d5", 3_912),
    (RuleSet::Standard, 15, "h8 h9 j10 i9 g9 i7 i8 j8", 2_511),
    (RuleSet::Standard, 9, "e5 d4 f4 d6", 6_856),
    (RuleSet::Renju, 15, "h8 i9 j6 i8 i7", 1_386),
    (RuleSet::Renju, 15, "h8 h9 h6 i10 g8 i8 g10 i9", 141),
];

fn nodes(variant: Variant, moves: &str) -> u64 {
    let mut position = Position::new(variant);
    moves.split(' ').for_each(|cell| position.play(cell.parse().unwrap()).unwrap());
    let (mut board, network) = (Board::new(&position), Network::builtin(variant.rules()));
    let points = board.sensible_moves();
    let ranked = policy::ranked(network, &board, points);
    let moves = ranked.into_iter().map(|point| RootMove::new(point, 0)).collect();
    let mut table = TranspositionTable::new(1 << 20);
    table.begin(false);
    let params = SearchParams { network, table: &table, threads: 1, lines: 1, depth: DEPTH };
    let counter = NodeCounter::new(&Limits::new(Budget::Unlimited));
    let mut searcher = Searcher::new(&board, network, &table, counter);
    searcher.deepen(moves, &params, 1, &mut |_| ());
    searcher.counter.nodes()
}

#[test]
fn the_node_counts_are_unchanged() {
    let search = |(rules, side, moves, _)| nodes(Variant::new(rules, side, side).unwrap(), moves);
    assert_eq!(POSITIONS.map(search), POSITIONS.map(|(.., nodes)| nodes));
}
