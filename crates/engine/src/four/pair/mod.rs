//! Two boards in one 128-bit register, so that the search looks at two moves at once.
//!
//! NEON and WebAssembly SIMD are chosen when the program is built: every AArch64 CPU has the one,
//! and a WebAssembly module cannot ask whether it may use the other.

#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
mod register;

pub(super) use register::Pair;

use super::{
    bits::{Bits, Lanes},
    grid::Node,
    kernel::{Kernel, PerColumn},
    order::{Ranking, windows},
    queue::Ranks,
    search::Search,
};

impl Kernel for Pair {
    type Columns = [usize; 2];
    type Ranks = register::Ranks;

    /// Most nodes have only a few moves, so the lanes take the next two, whatever their columns.
    /// An odd move out fills both lanes.
    #[inline(always)]
    fn groups(moves: u64) -> impl Iterator<Item = ([usize; 2], Self)> {
        let mut moves = moves.singles();
        std::iter::from_fn(move || {
            let first = moves.next()?;
            let second = moves.next().unwrap_or(first);
            Some(([first.column(), second.column()], Self::new([first, second])))
        })
    }

    #[inline(always)]
    fn load(from: &PerColumn<u64>, [first, second]: [usize; 2]) -> Self {
        Self::new([from[first], from[second]])
    }

    #[inline(always)]
    fn store(self, into: &mut PerColumn<u64>, [first, second]: [usize; 2]) {
        [into[first], into[second]] = self.lanes();
    }

    #[inline(always)]
    fn union(self) -> u64 {
        let [first, second] = self.lanes();
        first | second
    }

    #[cfg(target_arch = "wasm32")]
    #[inline(always)]
    fn has_cells(self) -> bool {
        self.is_nonzero()
    }

    #[inline(always)]
    fn rank(ranking: &Ranking<u64>, moves: u64, threats: &PerColumn<u64>) -> Self::Ranks {
        Ranks::from_array(ranking.one_by_one::<Self>(moves, threats))
    }

    #[inline(always)]
    fn windows(cells: u64, mine: u64, theirs: u64) -> [[u64; 3]; 2] {
        let unblocked = Self::splat(cells) & !Self::new([theirs, mine]);
        let [open, one, two] = windows(unblocked, Self::new([mine, theirs]));
        let (open, one, two) = (open.lanes(), one.lanes(), two.lanes());
        [[open[0], one[0], two[0]], [open[1], one[1], two[1]]]
    }

    #[cfg(target_arch = "aarch64")]
    #[inline(always)]
    fn weigh(weights: [i32; super::order::TERMS], sets: [u64; super::order::TERMS]) -> i32 {
        register::weigh(weights, sets)
    }

    unsafe fn search(search: &mut Search<'_, Self>, node: &Node<u64>, target: i32) -> i32 {
        search.visit(node, target)
    }
}
