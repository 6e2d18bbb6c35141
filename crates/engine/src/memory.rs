//! Allocating a large table, and hints that make it quicker to probe.

use std::hint::black_box;

use bytemuck::{Zeroable, try_zeroed_slice_box, zeroed_slice_box};

/// What must still be free beside a table, for the stacks and lists of a search.
const HEADROOM: usize = 8 << 20;

/// The size of a huge page, in bytes.
pub(crate) const HUGE_PAGE: usize = 2 << 20;

/// `wanted` zeroed items and `padding` more. While the system refuses them, `wanted` is halved, but
/// not below `least`. The pages cost nothing until they are touched.
pub(crate) fn allocate<T: Zeroable>(mut wanted: usize, least: usize, padding: usize) -> Box<[T]> {
    // It is taken once: glibc would serve a second from a heap that other threads cannot use.
    let mut headroom = Vec::<u8>::new();
    // Without `black_box` the compiler would drop an allocation that nothing reads.
    let has_headroom = black_box(&mut headroom).try_reserve_exact(HEADROOM).is_ok();
    while has_headroom && wanted > least {
        if let Ok(table) = try_zeroed_slice_box(wanted + padding) {
            return table;
        }
        wanted /= 2;
    }
    drop(headroom);
    zeroed_slice_box(least + padding)
}

/// Starts fetching `value` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has SSE, and a prefetch has no effect on the program's state.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Random access to small pages spends more time on address translation than on the entries.
#[cfg(target_os = "linux")]
pub(crate) fn ask_for_huge_pages<T>(memory: &[T]) {
    let start = memory.as_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies inside `memory`, and the advice does not change its contents.
        unsafe { libc::madvise(start.add(skipped).cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn ask_for_huge_pages<T>(_: &[T]) {}
