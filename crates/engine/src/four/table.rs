//! The transposition table, which threads share without locks: an entry is one atomic word.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::Bounds;
use crate::memory::{self, HUGE_PAGE};

const WAYS: usize = 4;
const BUCKET_BYTES: usize = WAYS * size_of::<u64>();

// An entry, from its lowest bit: the two bounds, the key's check bits, the logarithm of the work.
const BOUND_BITS: u32 = 7;
const CHECK_BITS: u32 = 45;
const CHECK_SHIFT: u32 = 2 * BOUND_BITS;
const CHECK_MASK: u64 = ((1 << CHECK_BITS) - 1) << CHECK_SHIFT;
const WORK_SHIFT: u32 = CHECK_SHIFT + CHECK_BITS;

/// With this many buckets, the bucket and the check bits together spell out all 64 bits of a key,
/// so two keys are never confused.
const MIN_BYTES: usize = BUCKET_BYTES << (64 - CHECK_BITS);
const MAX_BYTES: usize = 1 << 30;

pub(super) struct BoundsTable {
    words: Box<[AtomicU64]>,
    /// Where the first bucket starts, on the boundary of a huge page.
    start: usize,
    index_bits: u32,
}

/// The place of one key in the table.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    bucket: &'a [AtomicU64; WAYS],
    check: u64,
}

impl BoundsTable {
    /// Takes `bytes` rounded down to a power of two from 16 MB to 1 GB, or a smaller one of those
    /// if the system refuses it.
    pub(super) fn new(bytes: usize) -> Self {
        let bytes = 1 << bytes.clamp(MIN_BYTES, MAX_BYTES).ilog2();
        let [wanted, least, padding] =
            [bytes, MIN_BYTES, HUGE_PAGE].map(|bytes| bytes / size_of::<u64>());
        let words = memory::allocate::<AtomicU64>(wanted, least, padding);
        let index_bits = ((words.len() - padding) / WAYS).ilog2();
        let start = words.as_ptr().addr().wrapping_neg() % HUGE_PAGE / size_of::<u64>();
        let table = Self { words, start, index_bits };
        memory::ask_for_huge_pages(table.entries());
        table
    }

    pub(super) fn clear(&mut self) {
        let entries = &mut self.words[self.start..][..WAYS << self.index_bits];
        entries.iter_mut().for_each(|entry| *entry.get_mut() = 0);
    }

    fn entries(&self) -> &[AtomicU64] {
        &self.words[self.start..][..WAYS << self.index_bits]
    }

    #[inline(always)]
    pub(super) fn slot(&self, key: u64) -> Slot<'_> {
        // Multiplying by an odd number spreads the keys and loses nothing.
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let first = self.start + WAYS * (mixed >> (64 - self.index_bits)) as usize;
        // SAFETY: the index has `index_bits` bits, and `new` left that many buckets after `start`.
        let bucket = unsafe { &*self.words.as_ptr().add(first).cast() };
        Slot { bucket, check: mixed << CHECK_SHIFT & CHECK_MASK }
    }
}

impl Slot<'_> {
    #[inline(always)]
    pub(super) fn prefetch(self) {
        memory::prefetch(self.bucket);
    }

    #[inline(always)]
    pub(super) fn get(self) -> Bounds {
        let mut found = 0;
        for entry in self.bucket {
            let entry = entry.load(Relaxed);
            found = std::hint::select_unpredictable(self.owns(entry), entry, found);
        }
        unpack(found)
    }

    /// Records `bounds`, which took `work` nodes to find, over the key's own entry or else over the
    /// one that was cheapest to find.
    #[inline(always)]
    pub(super) fn put(self, bounds: Bounds, work: u64) {
        let mut victim = u64::MAX;
        for (way, entry) in self.bucket.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let worth = if self.owns(entry) { 0 } else { (entry >> WORK_SHIFT) + 1 };
            victim = victim.min(worth * WAYS as u64 + way as u64);
        }
        let work = u64::from((work | 1).ilog2() + 1).min(u64::MAX >> WORK_SHIFT);
        let entry = work << WORK_SHIFT | self.check | pack(bounds);
        self.bucket[victim as usize % WAYS].store(entry, Relaxed);
    }

    #[inline(always)]
    fn owns(self, entry: u64) -> bool {
        entry & CHECK_MASK == self.check
    }
}

/// Bounds are kept as distances from [`Bounds::UNKNOWN`], so an entry of zeros claims nothing.
#[inline(always)]
fn pack(bounds: Bounds) -> u64 {
    let (low, high) = (bounds.low - Bounds::UNKNOWN.low, Bounds::UNKNOWN.high - bounds.high);
    (high << BOUND_BITS | low) as u64
}

#[inline(always)]
fn unpack(entry: u64) -> Bounds {
    let field = |shift: u32| (entry >> shift) as i32 & ((1 << BOUND_BITS) - 1);
    Bounds { low: Bounds::UNKNOWN.low + field(0), high: Bounds::UNKNOWN.high - field(BOUND_BITS) }
}
