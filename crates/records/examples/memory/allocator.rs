//! An allocator that counts the bytes in use.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

/// What a typical `malloc` adds to each block.
const OVERHEAD: usize = 16;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

/// It has no `realloc` of its own, so a block that grows counts at its old and its new size at once.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let size = layout.size() + OVERHEAD;
        PEAK.fetch_max(IN_USE.fetch_add(size, Relaxed) + size, Relaxed);
        // SAFETY: the caller keeps the contract of `GlobalAlloc::alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size() + OVERHEAD, Relaxed);
        // SAFETY: `block` came from `System.alloc` with this layout.
        unsafe { System.dealloc(block, layout) }
    }
}

/// The result of `work`, and the most bytes in use while it ran, with those held beforehand.
pub(crate) fn peak_during<T>(work: impl FnOnce() -> T) -> (T, usize) {
    PEAK.store(IN_USE.load(Relaxed), Relaxed);
    (work(), PEAK.load(Relaxed))
}
