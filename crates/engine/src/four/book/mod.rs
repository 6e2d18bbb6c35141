//! The opening book of 7x6: exact scores of the positions with up to 8 discs and with 12. The
//! search bridges the gap between them in a few hundred look-ups.
//!
//! The file holds no positions, only scores in the order that [`address`] defines, and is read in
//! place. Numbers are little-endian. Its parts are:
//!
//! 1. a prefix [`code`] for each symbol, which encodes the symbol that follows it;
//! 2. the number of blocks, as a `u32`;
//! 3. for each block, in rising order, its name and the offset of its bytes, as two `u32`;
//! 4. the blocks, each a run of coded symbols that starts on a byte.

mod address;
mod code;
mod compile;

pub use compile::compile_book;

use address::Address;
use code::{CODE_BYTES, Reader, SYMBOLS};

/// The discs of the deepest positions.
const DEPTH: u32 = 12;
/// The symbol of a position that has no score here. Any other is a score plus `SCORE_OFFSET`.
const ABSENT: u8 = 0;
const SCORE_OFFSET: i32 = 20;

fn covers(discs: u32) -> bool {
    discs <= 8 || discs == DEPTH
}

#[derive(Clone, Copy)]
pub(super) struct Book<'a> {
    bytes: &'a [u8],
}

#[cfg(any(test, not(feature = "worker")))]
static BUILT_IN: &[u8] = include_bytes!("../../../data/four-7x6.book");

impl Book<'_> {
    /// No position with fewer free cells is in the book.
    pub(super) const FEWEST_FREE: i32 = 42 - DEPTH as i32;

    pub(super) fn built_in() -> Self {
        #[cfg(feature = "worker")]
        return Self { bytes: crate::worker::book() };
        #[cfg(not(feature = "worker"))]
        Self { bytes: BUILT_IN }
    }

    /// The score of a position in which the mover cannot win at once; the others hold filler.
    pub(super) fn score(&self, mover: u64, other: u64) -> Option<i32> {
        let discs = (mover | other).count_ones();
        if !covers(discs) || mover.count_ones() != discs / 2 {
            return None;
        }
        let (codes, rest) = self.bytes.split_at_checked(SYMBOLS * CODE_BYTES)?;
        let (count, rest) = rest.split_first_chunk()?;
        let (directory, blocks) = rest.split_at_checked(8 * u32::from_le_bytes(*count) as usize)?;
        let directory = directory.as_chunks::<4>().0.as_chunks::<2>().0;

        let Address { block, index } = Address::of(mover, other);
        let found = directory.binary_search_by_key(&block, |[name, _]| u32::from_le_bytes(*name));
        let offset = u32::from_le_bytes(directory[found.ok()?][1]);
        let mut reader = Reader::new(blocks.get(offset as usize..)?);
        let codes = codes.as_chunks().0;
        let symbol =
            (0..=index).try_fold(ABSENT, |last, _| reader.read(&codes[usize::from(last)]))?;
        (symbol != ABSENT).then(|| i32::from(symbol) - SCORE_OFFSET)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{code::huffman, *};
    use crate::four::bits::{Bits, Lanes};

    #[test]
    fn every_colouring_has_an_address_of_its_own_and_mirror_images_share_it() {
        let discs: u64 = 0x0001_0000_3f03_0007;
        let mut seen = HashSet::new();
        for choice in (0..1u32 << DEPTH).filter(|choice| choice.count_ones() == DEPTH / 2) {
            let chosen = discs.singles().enumerate().filter(|(i, _)| choice >> i & 1 == 1);
            let mover: u64 = chosen.map(|(_, disc)| disc).sum();
            let address = Address::of(mover, discs ^ mover);
            assert_eq!(address, Address::of(mover.mirror(7), (discs ^ mover).mirror(7)));
            assert!(seen.insert(address));
        }
        assert_eq!(seen.iter().map(|address| address.block).collect::<HashSet<_>>().len(), 3);
    }

    #[test]
    fn codes_read_back_what_was_written() {
        let even = [1; SYMBOLS];
        let skewed = std::array::from_fn(|symbol| 1 << (symbol / 2));
        let lone = std::array::from_fn(|symbol| u32::from(symbol == 7));
        for counts in [even, skewed, lone] {
            let code = huffman(&counts);
            let symbols = (0..SYMBOLS as u8).filter(|&symbol| counts[usize::from(symbol)] > 0);
            let bytes = code::write(symbols.clone().map(|symbol| (&code, symbol)));
            let mut reader = Reader::new(&bytes);
            symbols.for_each(|symbol| assert_eq!(reader.read(&code), Some(symbol)));
        }
    }

    #[test]
    fn the_book_is_within_its_size() {
        assert!((1..3_000_000).contains(&BUILT_IN.len()));
    }
}
