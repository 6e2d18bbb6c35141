//! Narrows the bounds of a score by repeated null-window searches, as MTD(f) does. Each runs on the
//! fastest kernel, and on several threads if it is long enough.

use std::thread;

use super::{
    abdada::Abdada,
    bits::Bits,
    book::Book,
    counter::SharedCounter,
    grid::{Grid, Node},
    score::{Bounds, loss_in, win_in},
    search::{Context, Search},
    table::BoundsTable,
};
use crate::Budget;

/// A search shorter than this is over before another thread could help.
const SOLO_NODES: u64 = 4096;

/// A size of bitboard, with the fastest kernel that this CPU has for it.
pub(super) trait Searchable: Bits {
    fn search(context: Context<'_, Self>, node: &Node<Self>, target: i32) -> Option<i32> {
        portable(context, node, target)
    }
}

impl Searchable for u64 {
    #[cfg(target_arch = "x86_64")]
    fn search(context: Context<'_, Self>, node: &Node<Self>, target: i32) -> Option<i32> {
        if crate::cpu::has_avx512() {
            // SAFETY: the CPU has just been checked.
            unsafe { Search::<super::avx512::Octet>::run(context, node, target) }
        } else if crate::cpu::has_avx2() {
            // SAFETY: the CPU has just been checked.
            unsafe { Search::<super::avx2::Quad>::run(context, node, target) }
        } else {
            portable(context, node, target)
        }
    }

    #[cfg(any(
        all(target_arch = "aarch64", target_feature = "neon"),
        all(target_arch = "wasm32", target_feature = "simd128")
    ))]
    fn search(context: Context<'_, Self>, node: &Node<Self>, target: i32) -> Option<i32> {
        // SAFETY: the whole program is built for these instructions.
        unsafe { Search::<super::pair::Pair>::run(context, node, target) }
    }
}

impl Searchable for u128 {}

/// One null-window search on one thread: [`Searchable::search`] or [`portable`].
pub(super) type SearchFn<B> = fn(Context<'_, B>, &Node<B>, i32) -> Option<i32>;

pub(super) fn portable<B: Bits>(
    context: Context<'_, B>,
    node: &Node<B>,
    target: i32,
) -> Option<i32> {
    // SAFETY: this kernel uses no special instructions.
    unsafe { Search::<B>::run(context, node, target) }
}

pub(super) struct Driver<'a, B> {
    pub grid: Grid<B>,
    pub table: &'a BoundsTable,
    pub book: Option<Book<'static>>,
    pub threads: usize,
    pub search: SearchFn<B>,
}

impl<B: Searchable> Driver<'_, B> {
    /// What is known of `node` without a search.
    fn static_bounds(&self, node: &Node<B>) -> Bounds {
        if node.wins(&self.grid).any() {
            Bounds::exactly(win_in(1, node.free))
        } else if !node.safe(&self.grid).any() {
            Bounds::exactly(loss_in(1, node.free))
        } else {
            let score = self.book.and_then(|b| b.score(node.mine.digest(), node.theirs.digest()));
            let open = Bounds { low: loss_in(2, node.free), high: win_in(2, node.free) };
            score.map_or(open, Bounds::exactly)
        }
    }

    /// What is known without a search of the score for playing `disc`.
    pub(super) fn static_bounds_of_move(&self, node: &Node<B>, disc: B) -> Bounds {
        if (disc & node.my_threats).any() {
            Bounds::exactly(win_in(1, node.free))
        } else {
            self.static_bounds(&node.after(&self.grid, disc)).flipped()
        }
    }

    pub(super) fn solve(&self, node: &Node<B>, counter: &SharedCounter) -> Option<i32> {
        let mut bounds = self.static_bounds(node);
        while bounds.exact().is_none() {
            let target = bounds.next_target();
            bounds = bounds.with(target, self.probe(node, target, counter)?);
        }
        bounds.exact()
    }

    /// Narrows the `bounds` of playing `disc`, which began as [`Driver::static_bounds_of_move`],
    /// until they tell whether it reaches `target`.
    pub(super) fn narrow(
        &self,
        node: &Node<B>,
        disc: B,
        bounds: Bounds,
        target: i32,
        counter: &SharedCounter,
    ) -> Option<Bounds> {
        if bounds.answer(target).is_some() {
            return Some(bounds);
        }
        let answer = -self.probe(&node.after(&self.grid, disc), 1 - target, counter)?;
        Some(bounds.with(target, answer))
    }

    /// Searches a node whose static bounds do not settle `target`.
    fn probe(&self, node: &Node<B>, target: i32, counter: &SharedCounter) -> Option<i32> {
        if counter.is_spent() {
            return None;
        }
        let Self { grid, table, book, threads, search } = *self;
        let context = Context { grid, table, recent: table.recent(0), book, counter, abdada: None };
        if threads <= 1 {
            return search(context, node, target);
        }
        let solo = counter.part(Budget::Nodes(SOLO_NODES));
        search(Context { counter: &solo, ..context }, node, target)
            .or_else(|| search_in_parallel(search, context, threads, node, target))
    }
}

fn search_in_parallel<B: Searchable>(
    search: SearchFn<B>,
    context: Context<'_, B>,
    threads: usize,
    node: &Node<B>,
    target: i32,
) -> Option<i32> {
    let abdada = Abdada::new();
    let work = |thread| {
        let recent = context.table.recent(thread);
        let answer = search(Context { abdada: Some(&abdada), recent, ..context }, node, target);
        abdada.finish();
        answer
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |index| thread::Builder::new().spawn_scoped(scope, move || work(index)).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        others.into_iter().fold(work(0), |answer, other| {
            answer.or(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}
