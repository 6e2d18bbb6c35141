//! Where a position's score lies in the book.
//!
//! A position is its column heights and a choice of which discs are the mover's. The heights, or
//! their mirror image, name a group of blocks; the rank of the choice among all choices of as many
//! discs gives the place in that group.

use crate::four::bits::{Bits, Lanes};

/// A third of the 924 ways to colour 12 discs. A look-up decodes half a block on average.
pub(super) const BLOCK_SYMBOLS: u32 = 308;

/// From the edges inwards. The first discs change fastest from one rank to the next, and those at
/// the edge matter least, so neighbouring scores are alike and compress well.
const COLUMNS: [u32; 7] = [0, 6, 1, 5, 2, 4, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Address {
    pub block: u32,
    pub index: u32,
}

impl Address {
    /// Distinct for all positions with up to 12 discs, of which the mover has half, rounded down.
    /// Mirror images share an address unless their column heights are symmetric.
    pub(super) fn of(mover: u64, other: u64) -> Self {
        let discs = mover | other;
        let (mover, discs) = if discs.mirror(7) < discs {
            (mover.mirror(7), discs.mirror(7))
        } else {
            (mover, discs)
        };
        let (mut heights, mut rank, mut seen, mut chosen) = (0, 0, 0, 0);
        for column in COLUMNS {
            let height = (discs >> (8 * column) & 0xff).count() as u32;
            heights = heights * 7 + height;
            for row in (0..height).rev() {
                if mover >> (8 * column + row) & 1 == 1 {
                    chosen += 1;
                    rank += binomial(seen, chosen);
                }
                seen += 1;
            }
        }
        Self { block: heights * 3 + rank / BLOCK_SYMBOLS, index: rank % BLOCK_SYMBOLS }
    }
}

fn binomial(from: u32, choose: u32) -> u32 {
    (0..choose).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}
