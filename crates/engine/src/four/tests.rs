//! Each short cut of the search, against the rules or against plain minimax.

use std::collections::HashMap;

use inarow_rules::{Cell, Position, RuleSet, Variant};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    bits::Bits,
    counter::SharedCounter,
    driver::{Driver, SearchFn, Searchable, portable},
    follow_up::{follow_up, guaranteed},
    grid::{Grid, Node, bit, cell, is_narrow},
    key::key,
    score::{Bounds, win_in},
    search::Context,
    table::{BoundsTable, Table},
};
use crate::{Budget, Limits};

fn size(width: u8, height: u8) -> Variant {
    Variant::new(RuleSet::Four, width, height).unwrap()
}

fn unlimited() -> SharedCounter<'static> {
    SharedCounter::new(Limits::new(Budget::Unlimited))
}

/// The score of every position that it has met, by minimax without pruning.
struct Minimax {
    grid: Grid<u64>,
    scores: HashMap<(u64, u64), i32>,
}

impl Minimax {
    fn score(&mut self, node: &Node<u64>) -> i32 {
        let grid = self.grid;
        if node.wins(&grid).any() {
            return win_in(1, node.free);
        }
        if let Some(&score) = self.scores.get(&(node.mine, node.theirs)) {
            return score;
        }
        let moves = grid.playable(node.discs()).singles();
        let score = moves.map(|disc| -self.score(&node.after(&grid, disc))).max().unwrap_or(0);
        self.scores.insert((node.mine, node.theirs), score);
        score
    }

    /// Endgames of boards of even and odd width and height, each with all that can follow it.
    fn samples() -> impl Iterator<Item = Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        [(4, 4), (5, 5), (6, 5), (7, 6), (8, 7)].into_iter().map(move |(width, height)| {
            let grid = Grid::new(size(width, height));
            let mut minimax = Self { grid, scores: HashMap::new() };
            for _ in 0..60 {
                minimax.score(&Node::of(&grid, &quiet(size(width, height), 14, &mut rng)));
            }
            minimax
        })
    }

    fn nodes(&self) -> impl Iterator<Item = (Node<u64>, i32)> {
        let node = |&(mine, theirs): &(u64, u64)| Node::new(&self.grid, mine, theirs);
        self.scores.iter().map(move |(discs, &score)| (node(discs), score))
    }
}

/// A position with `free` cells, after random moves, where the mover has a safe move and no win.
fn quiet(variant: Variant, free: usize, rng: &mut impl Rng) -> Position {
    let grid = Grid::<u128>::new(variant);
    loop {
        let mut position = Position::new(variant);
        while let Some(disc) = Node::of(&grid, &position).safe(&grid).singles().choose(rng) {
            if position.stone_count() + free == variant.area() {
                return position;
            }
            position.play(cell(disc)).unwrap();
        }
    }
}

fn check_against_the_rules<B: Bits>(position: &Position) {
    let grid = Grid::<B>::new(position.variant());
    let node = Node::of(&grid, position);
    let (board, turn) = (position.board(), position.turn());
    let all = |test: &dyn Fn(Cell) -> bool| {
        position.variant().cells().filter(|&at| test(at)).fold(B::NONE, |all, at| all | bit(at))
    };
    let is_safe = |at| {
        let Ok(next) = position.after(at) else { return false };
        !next.legal().any(|reply| next.board().wins_at(reply, turn.other()))
    };
    assert_eq!(grid.playable(node.discs()), all(&|at| position.check(at).is_ok()));
    assert_eq!(node.my_threats, all(&|at| board.is_free(at) && board.wins_at(at, turn)));
    assert!(node.wins(&grid).any() || node.safe(&grid) == all(&is_safe), "{position:?}");
}

#[test]
fn bitboards_agree_with_the_rules_on_every_size() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for variant in (4..=9).flat_map(|width| (4..=9).map(move |height| size(width, height))) {
        for _ in 0..20 {
            let mut position = Position::new(variant);
            while let Some(at) = position.legal().choose(&mut rng) {
                check_against_the_rules::<u128>(&position);
                if is_narrow(variant) {
                    check_against_the_rules::<u64>(&position);
                }
                position.play(at).unwrap();
            }
        }
    }
}

#[test]
fn positions_with_one_key_have_one_score() {
    for minimax in Minimax::samples() {
        let mut by_key = HashMap::new();
        for (node, score) in minimax.nodes() {
            let key = key(&minimax.grid, node.mine, node.theirs);
            assert_eq!(*by_key.entry(key).or_insert(score), score, "{node:x?}");
        }
        assert!(by_key.len() + 1000 < minimax.scores.len(), "few keys are shared");
    }
}

#[test]
fn following_up_promises_no_more_than_minimax_gives() {
    for minimax in Minimax::samples() {
        let mut held = [0; 2];
        for (node, score) in minimax.nodes() {
            let Node { mine, theirs, their_threats, free, .. } = node;
            let plan = follow_up(&minimax.grid, mine, theirs, their_threats, free);
            if plan.holds.any() {
                assert!(guaranteed(plan.margin) <= -score, "{node:x?}");
                held[free as usize % 2] += 1;
            }
        }
        assert!(held.iter().all(|&count| count > 100), "{held:?}");
    }
}

#[test]
fn the_search_agrees_with_minimax_through_one_table() {
    for minimax in Minimax::samples() {
        let table = BoundsTable::new(0, 1);
        let driver = Driver {
            grid: minimax.grid,
            table: &table,
            book: None,
            threads: 1,
            search: u64::search,
        };
        for (node, score) in minimax.nodes().filter(|(node, _)| node.free >= 8) {
            assert_eq!(driver.solve(&node, &unlimited()), Some(score), "{node:x?}");
        }
    }
}

/// Whether each position reaches each of a few targets, and the nodes that all of that takes.
fn answers<B: Bits>(search: SearchFn<B>, positions: &[Position]) -> (Vec<bool>, u64) {
    let (grid, table, counter) =
        (Grid::new(positions[0].variant()), BoundsTable::new(0, 1), unlimited());
    let context = Context {
        grid,
        table: &table,
        recent: table.recent(0),
        book: None,
        counter: &counter,
        abdada: None,
    };
    let ask = |position| {
        [4, -3, 1, 0]
            .map(|target| search(context, &Node::of(&grid, position), target) >= Some(target))
    };
    (positions.iter().flat_map(ask).collect(), counter.nodes())
}

#[test]
fn all_kernels_agree() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for variant in [size(7, 6), size(8, 7), size(5, 7)] {
        let positions: Vec<_> = (0..30).map(|_| quiet(variant, 24, &mut rng)).collect();
        let plain = answers::<u64>(portable, &positions);
        assert_eq!(answers(u64::search, &positions), plain);
        #[cfg(target_arch = "x86_64")]
        if crate::cpu::has_avx2() {
            // SAFETY: the CPU has just been checked.
            let avx2: SearchFn<u64> = |context, node, target| unsafe {
                super::search::Search::<super::avx2::Quad>::run(context, node, target)
            };
            assert_eq!(answers(avx2, &positions), plain);
        }
        assert_eq!(answers::<u128>(portable, &positions).0, plain.0);
    }
}

#[test]
fn a_crowded_table_forgets_cheap_entries_and_confuses_none() {
    let table = BoundsTable::new(0, 1);
    let bounds = |key: u64| Bounds { low: (key % 41) as i32 - 41, high: (key % 37) as i32 };
    let is_costly = |key: u64| key.is_multiple_of(100);
    // Keys that differ only in their top bits are the easiest to confuse.
    let keys = || (1..3_000_000u64).map(|n| n.rotate_right(20));
    keys().for_each(|key| table.put(key, bounds(key), if is_costly(key) { 1000 } else { 1 }));
    let (kept, lost): (Vec<_>, Vec<_>) = keys().partition(|&k| table.get(k) == bounds(k));
    assert!(kept.len() > lost.len() && !lost.is_empty());
    assert!(lost.iter().all(|&key| table.get(key) == Bounds::UNKNOWN && !is_costly(key)));
}

#[test]
fn a_small_table_confuses_no_keys_and_belongs_to_one_thread() {
    let table = BoundsTable::new(0, 2);
    let (own, other) = (table.recent(0), table.recent(1));
    let bounds = |key: u64| Bounds { low: (key % 41) as i32 - 41, high: (key % 37) as i32 };
    let keys = || (1..100_000u64).flat_map(|n| [n, n.rotate_right(17)]);
    for key in keys() {
        own.put(key, bounds(key), 1);
        assert_eq!([own.get(key), other.get(key)], [bounds(key), Bounds::UNKNOWN]);
    }
    assert!(keys().all(|key| [bounds(key), Bounds::UNKNOWN].contains(&own.get(key))));
}

#[test]
fn every_target_narrows_the_bounds() {
    for low in -41..41 {
        for high in low + 1..=41 {
            let bounds = Bounds { low, high };
            assert_eq!(bounds.answer(bounds.next_target()), None, "{bounds:?}");
        }
    }
}
