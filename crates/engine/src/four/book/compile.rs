//! Makes the book from the scores of its deepest positions.

use std::collections::{BTreeMap, HashMap};

use inarow_rules::{Position, Variant};

use super::{
    ABSENT, DEPTH, SCORE_OFFSET,
    address::{Address, BLOCK_SYMBOLS},
    code::{self, SYMBOLS},
    covers,
};
use crate::four::{
    bits::{Bits, Lanes},
    grid::{Grid, Node},
    lines,
    score::win_in,
};

/// The book file for the given scores of unfinished 7x6 positions with six discs of each colour.
///
/// Mirror images, and positions where the mover wins at once, may be left out. Shallower scores
/// follow by minimax; one that depends on a missing position is left out of the book.
///
/// # Panics
/// If a position is of another kind, or a score is one that it cannot have.
pub fn compile_book(deepest: &mut dyn Iterator<Item = (Position, i32)>) -> Vec<u8> {
    let mut scores = Scores { grid: Grid::new(Variant::FOUR), known: HashMap::new() };
    for (position, score) in deepest {
        assert!(position.variant() == Variant::FOUR && position.outcome().is_none());
        let node = Node::of(&scores.grid, &position);
        assert!([node.mine, node.theirs].map(u64::count_ones) == [DEPTH / 2; 2]);
        assert!(score.abs() <= win_in(1, node.free));
        scores.known.insert(identity(&node), Some(score as i8));
    }
    let mut blocks = BTreeMap::new();
    for discs in shapes(7, DEPTH) {
        if covers(discs.count_ones()) && discs <= discs.mirror(7) {
            scores.fill(discs, &mut blocks);
        }
    }
    blocks.retain(|_, symbols| symbols.iter().any(|&symbol| symbol != ABSENT));
    encode(&blocks)
}

struct Scores {
    grid: Grid<u64>,
    known: HashMap<u64, Option<i8>>,
}

impl Scores {
    fn get(&mut self, node: &Node<u64>) -> Option<i8> {
        if node.wins(&self.grid).any() {
            return Some(win_in(1, node.free) as i8);
        }
        let known = self.known.get(&identity(node)).copied();
        if known.is_some() || node.discs().count_ones() == DEPTH {
            return known.flatten();
        }
        let grid = self.grid;
        let mut moves = grid.playable(node.discs()).singles();
        let score = moves
            .try_fold(i8::MIN, |best, disc| Some(best.max(-self.get(&node.after(&grid, disc))?)));
        self.known.insert(identity(node), score);
        score
    }

    /// Adds the blocks for every colouring of `discs`.
    fn fill(&mut self, discs: u64, blocks: &mut BTreeMap<u32, Vec<u8>>) {
        let count = discs.count_ones();
        // Colourings in the order of their addresses, so that filler can repeat the symbol before.
        let mut colourings: Vec<_> = (0..1u32 << count)
            .filter(|choice| choice.count_ones() == count / 2)
            .map(|choice| {
                let chosen = discs.singles().enumerate().filter(|(i, _)| choice >> i & 1 == 1);
                let mover: u64 = chosen.map(|(_, disc)| disc).sum();
                (Address::of(mover, discs ^ mover), mover)
            })
            .collect();
        colourings.sort_unstable_by_key(|(at, _)| at.block * BLOCK_SYMBOLS + at.index);
        for (address, mover) in colourings {
            let node = Node::new(&self.grid, mover, discs ^ mover);
            let block = blocks.entry(address.block).or_default();
            let is_over =
                [node.mine, node.theirs].iter().any(|&s| (lines::completions(s) & s).any());
            block.push(if is_over || node.wins(&self.grid).any() {
                block.last().copied().unwrap_or(ABSENT)
            } else {
                self.get(&node).map_or(ABSENT, |score| (i32::from(score) + SCORE_OFFSET) as u8)
            });
        }
    }
}

/// The same for a position and its mirror image, and for no other.
fn identity(node: &Node<u64>) -> u64 {
    let marked = node.mine | (node.discs() + 0x0001_0101_0101_0101);
    marked.min(marked.mirror(7))
}

/// Every way to stack at most `most` discs in the first `columns` columns.
fn shapes(columns: u32, most: u32) -> Vec<u64> {
    let Some(rest) = columns.checked_sub(1) else { return vec![0] };
    let stacked = |height: u32| {
        shapes(rest, most - height).into_iter().map(move |s| s << 8 | ((1u64 << height) - 1))
    };
    (0..=most.min(6)).flat_map(stacked).collect()
}

/// Each symbol with the one before it.
fn in_context(symbols: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    [ABSENT].iter().chain(symbols).map(|&last| usize::from(last)).zip(symbols.iter().copied())
}

fn encode(blocks: &BTreeMap<u32, Vec<u8>>) -> Vec<u8> {
    let mut counts = [[0; SYMBOLS]; SYMBOLS];
    for (last, symbol) in blocks.values().flat_map(|symbols| in_context(symbols)) {
        counts[last][usize::from(symbol)] += 1;
    }
    let codes = counts.each_ref().map(code::huffman);
    let mut file = codes.concat();
    file.extend((blocks.len() as u32).to_le_bytes());
    let mut data = Vec::new();
    for (name, symbols) in blocks {
        file.extend(name.to_le_bytes());
        file.extend((data.len() as u32).to_le_bytes());
        data.extend(code::write(in_context(symbols).map(|(last, symbol)| (&codes[last], symbol))));
    }
    file.extend(data);
    file
}
