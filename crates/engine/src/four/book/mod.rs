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

static BUILT_IN: &[u8] = include_bytes!("../../../data/four-7x6.book");

impl Book<'_> {
    /// No position with fewer free cells is in the book.
    pub(super) const FEWEST_FREE: i32 = 42 - DEPTH as i32;

    pub(super) fn built_in() -> Self {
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
