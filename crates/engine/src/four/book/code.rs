//! Canonical prefix codes. A code is stored as the number of words of each length, followed by the
//! symbols in the order of their words. Bits fill a byte from the top.

use std::{cmp::Reverse, collections::BinaryHeap};

pub(super) const SYMBOLS: usize = 40;
const LONGEST: usize = 32;
pub(super) const CODE_BYTES: usize = LONGEST + SYMBOLS;

pub(super) type Code = [u8; CODE_BYTES];

/// The Huffman code for symbols that occur `counts` times. Counts that add up to less than nine
/// million cannot make a word longer than `LONGEST`.
pub(super) fn huffman(counts: &[u32; SYMBOLS]) -> Code {
    let used: Vec<usize> = (0..SYMBOLS).filter(|&symbol| counts[symbol] > 0).collect();
    let mut trees: BinaryHeap<_> = used.iter().map(|&s| Reverse((counts[s], vec![s]))).collect();
    let mut lengths = [0; SYMBOLS];
    while let (Some(Reverse(first)), Some(Reverse(second))) = (trees.pop(), trees.pop()) {
        let leaves = [first.1, second.1].concat();
        leaves.iter().for_each(|&symbol| lengths[symbol] += 1);
        trees.push(Reverse((first.0 + second.0, leaves)));
    }
    let mut words: Vec<(usize, usize)> = used.iter().map(|&s| (lengths[s].max(1), s)).collect();
    words.sort_unstable();
    let mut code = [0; CODE_BYTES];
    for (place, (length, symbol)) in words.into_iter().enumerate() {
        code[length - 1] += 1;
        code[LONGEST + place] = symbol as u8;
    }
    code
}

/// The bytes of `symbols`, each written in its own code, which must have a word for it.
pub(super) fn write<'a>(symbols: impl Iterator<Item = (&'a Code, u8)>) -> Vec<u8> {
    let mut bits = Vec::new();
    for (code, symbol) in symbols {
        let (counts, order) = code.split_at(LONGEST);
        let place = order.iter().position(|&s| s == symbol).expect("the symbol was counted");
        let (mut word, mut place, mut length) = (0, place as u64, 1);
        while place >= u64::from(counts[length - 1]) {
            place -= u64::from(counts[length - 1]);
            word = (word + u64::from(counts[length - 1])) << 1;
            length += 1;
        }
        bits.extend((0..length).rev().map(|bit| ((word + place) >> bit & 1) as u8));
    }
    let byte = |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, place)| bit << place).sum();
    bits.chunks(8).map(byte).collect()
}

pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    bit: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bit: 0 }
    }

    /// The next symbol, or `None` if the bits spell no word of `code`.
    pub(super) fn read(&mut self, code: &Code) -> Option<u8> {
        let (counts, order) = code.split_at(LONGEST);
        let (mut place, mut shorter) = (0, 0);
        for &count in counts {
            place =
                place << 1 | usize::from(self.bytes.get(self.bit / 8)? >> (7 - self.bit % 8) & 1);
            self.bit += 1;
            if place < usize::from(count) {
                return order.get(shorter + place).copied();
            }
            place -= usize::from(count);
            shorter += usize::from(count);
        }
        None
    }
}
