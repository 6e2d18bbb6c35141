//! The instructions that a search runs on.

use super::{
    bits::{Bits, Lanes},
    grid::Node,
    order::{Ranking, TERMS, windows},
    queue::Ranks,
    search::Search,
};

pub(super) type PerColumn<T> = [T; 9];

/// A way to work on the moves of a node, one to a lane. All kernels visit the same nodes.
pub(super) trait Kernel: Lanes {
    /// Which columns the lanes of a group stand for.
    type Columns: Copy;
    type Ranks: Ranks;

    /// Groups of lanes that between them hold each of `moves`. A lane may be empty or a repeat.
    fn groups(moves: Self::Bits) -> impl Iterator<Item = (Self::Columns, Self)>;

    fn load(from: &PerColumn<Self::Bits>, columns: Self::Columns) -> Self;

    fn store(self, into: &mut PerColumn<Self::Bits>, columns: Self::Columns);

    /// The cells of all lanes together.
    fn union(self) -> Self::Bits;

    /// Whether any lane has a cell.
    #[inline(always)]
    fn has_cells(self) -> bool {
        self.union().any()
    }

    /// The [`windows`] that the mover can still complete, and those of the opponent.
    #[inline(always)]
    fn windows(cells: Self::Bits, mine: Self::Bits, theirs: Self::Bits) -> [[Self::Bits; 3]; 2] {
        [windows(cells & !theirs, mine), windows(cells & !mine, theirs)]
    }

    /// The ranks of `moves`, after each of which the mover has the `threats` of its column.
    fn rank(
        ranking: &Ranking<Self::Bits>,
        moves: Self::Bits,
        threats: &PerColumn<Self::Bits>,
    ) -> Self::Ranks;

    /// The sum of each weight times the number of cells in its set.
    #[inline(always)]
    fn weigh(weights: [i32; TERMS], sets: [Self::Bits; TERMS]) -> i32 {
        let mut points = 0;
        for index in 0..TERMS {
            points += weights[index] * sets[index].count();
        }
        points
    }

    /// [`Search::visit`], compiled for these instructions.
    ///
    /// # Safety
    /// The CPU must have them.
    unsafe fn search(search: &mut Search<'_, Self>, node: &Node<Self::Bits>, target: i32) -> i32;
}

/// The portable kernel, which takes one move at a time.
impl<B: Bits> Kernel for B {
    type Columns = usize;
    type Ranks = PerColumn<i32>;

    #[inline(always)]
    fn groups(moves: B) -> impl Iterator<Item = (usize, B)> {
        moves.singles().map(|disc| (disc.column(), disc))
    }

    #[inline(always)]
    fn load(from: &PerColumn<B>, column: usize) -> B {
        from[column]
    }

    #[inline(always)]
    fn store(self, into: &mut PerColumn<B>, column: usize) {
        into[column] = self;
    }

    #[inline(always)]
    fn union(self) -> B {
        self
    }

    #[inline(always)]
    fn rank(ranking: &Ranking<B>, moves: B, threats: &PerColumn<B>) -> PerColumn<i32> {
        ranking.one_by_one::<Self>(moves, threats)
    }

    unsafe fn search(search: &mut Search<'_, B>, node: &Node<B>, target: i32) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if size_of::<B>() > size_of::<u64>() && is_x86_feature_detected!("popcnt") {
            // SAFETY: the CPU has just been checked.
            return unsafe { search_with_popcnt(search, node, target) };
        }
        search.visit(node, target)
    }
}

/// The boards that no vector kernel takes still gain from an instruction that counts bits.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt")]
fn search_with_popcnt<B: Bits>(search: &mut Search<'_, B>, node: &Node<B>, target: i32) -> i32 {
    search.visit(node, target)
}
