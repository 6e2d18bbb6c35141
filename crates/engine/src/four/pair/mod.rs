//! Two boards in one 128-bit register, so that the search looks at two moves at once.
//!
//! NEON and WebAssembly SIMD are chosen when the program is built: every AArch64 CPU has the one,
//! and a WebAssembly module cannot ask whether it may use the other.

#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
mod register;

pub(super) use register::Pair;

use super::{
    bits::Bits,
    grid::Node,
    kernel::{Kernel, PerColumn},
    search::Search,
};

impl Kernel for Pair {
    type Columns = [usize; 2];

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

    #[cfg(target_arch = "aarch64")]
    #[inline(always)]
    fn weigh(weights: [i32; 12], sets: [u64; 12], masks: [u64; 12]) -> i32 {
        register::weigh(weights, sets, masks)
    }

    unsafe fn search(search: &mut Search<'_, Self>, node: &Node<u64>, target: i32) -> i32 {
        search.visit(node, target)
    }
}
