//! The instructions that a search runs on.

use super::{
    bits::{Bits, Lanes},
    grid::Node,
    search::Search,
};

pub(super) type PerColumn<T> = [T; 9];

/// A way to work on the moves of a node, one to a lane. All kernels visit the same nodes.
pub(super) trait Kernel: Lanes {
    /// Groups of lanes that between them hold each of `moves`, with the column of their first lane.
    /// A lane may be empty.
    fn groups(moves: Self::Bits) -> impl Iterator<Item = (usize, Self)>;

    fn load(from: &PerColumn<Self::Bits>, column: usize) -> Self;

    fn store(self, into: &mut PerColumn<Self::Bits>, column: usize);

    /// The cells of all lanes together.
    fn union(self) -> Self::Bits;

    /// [`Search::visit`], compiled for these instructions.
    ///
    /// # Safety
    /// The CPU must have them.
    unsafe fn search(search: &mut Search<'_, Self>, node: &Node<Self::Bits>, target: i32) -> i32;
}

/// The portable kernel, which takes one move at a time.
impl<B: Bits> Kernel for B {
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
