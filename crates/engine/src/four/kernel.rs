//! The instructions that a search runs on.

use super::{
    bits::{Bits, Lanes},
    grid::Node,
    search::Search,
};

pub(super) type PerColumn<T> = [T; 9];

/// A way to work on the moves of a node, one to a lane. All kernels visit the same nodes.
pub(super) trait Kernel: Lanes {
    /// Which columns the lanes of a group stand for.
    type Columns: Copy;

    /// Groups of lanes that between them hold each of `moves`. A lane may be empty or a repeat.
    fn groups(moves: Self::Bits) -> impl Iterator<Item = (Self::Columns, Self)>;

    fn load(from: &PerColumn<Self::Bits>, columns: Self::Columns) -> Self;

    fn store(self, into: &mut PerColumn<Self::Bits>, columns: Self::Columns);

    /// The cells of all lanes together.
    fn union(self) -> Self::Bits;

    /// The sum of each weight times the number of cells that its set shares with its mask.
    #[inline(always)]
    fn weigh(weights: [i32; 12], sets: [Self::Bits; 12], masks: [Self::Bits; 12]) -> i32 {
        let mut points = 0;
        for index in 0..12 {
            points += weights[index] * (sets[index] & masks[index]).count();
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

    unsafe fn search(search: &mut Search<'_, B>, node: &Node<B>, target: i32) -> i32 {
        search.visit(node, target)
    }
}
