//! The moves of a node that are still to be tried.

use super::{
    bits::Bits,
    kernel::{Kernel, PerColumn},
};

/// The rank of a column with no move left.
pub(super) const TAKEN: i32 = i32::MIN;
/// More than any difference in rank.
const POSTPONED: i32 = 1 << 28;

/// A rank for each column: its move's points, above a byte that holds the position of its bit.
pub(super) trait Ranks: Copy {
    /// The highest rank, whose column becomes [`TAKEN`].
    fn pop<B: Bits>(&mut self) -> i32;
    /// Makes the columns of `moves` [`TAKEN`].
    fn take<B: Bits>(&mut self, moves: B);
    fn to_array(self) -> PerColumn<i32>;
    fn from_array(ranks: PerColumn<i32>) -> Self;
}

impl Ranks for PerColumn<i32> {
    #[inline(always)]
    fn pop<B: Bits>(&mut self) -> i32 {
        let rank = self.iter().copied().fold(TAKEN, i32::max);
        self[(rank & 0xff) as usize / B::STRIDE as usize] = TAKEN;
        rank
    }

    #[inline(always)]
    fn take<B: Bits>(&mut self, moves: B) {
        for disc in moves.singles() {
            self[disc.column()] = TAKEN;
        }
    }

    #[inline(always)]
    fn to_array(self) -> Self {
        self
    }

    #[inline(always)]
    fn from_array(ranks: Self) -> Self {
        ranks
    }
}

/// Yields moves, the most promising first. Most nodes need only one, so nothing is sorted.
pub(super) struct MoveQueue<K: Kernel> {
    pub ranks: K::Ranks,
}

impl<K: Kernel> MoveQueue<K> {
    #[inline(always)]
    pub(super) fn remove(&mut self, moves: K::Bits) {
        self.ranks.take(moves);
    }

    /// Puts back a move, behind all that have not been put back.
    #[inline(always)]
    pub(super) fn postpone(&mut self, disc: K::Bits) {
        // The earlier a move is put back, the more are still waiting, and the sooner it returns.
        let mut ranks = self.ranks.to_array();
        let waiting = ranks.iter().filter(|&&rank| rank > -POSTPONED / 2).count() as i32;
        ranks[disc.column()] = (waiting << 8 | disc.first() as i32) - POSTPONED;
        self.ranks = Ranks::from_array(ranks);
    }
}

impl<K: Kernel> Iterator for MoveQueue<K> {
    type Item = K::Bits;

    #[inline(always)]
    fn next(&mut self) -> Option<K::Bits> {
        let rank = self.ranks.pop::<K::Bits>();
        (rank != TAKEN).then_some(K::Bits::ONE << (rank & 0xff) as u32)
    }
}
