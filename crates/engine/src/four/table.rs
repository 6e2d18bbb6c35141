//! The transposition tables: a large one that threads share without locks, as an entry is one
//! atomic word, and a small one for each thread, which stays in its cache.

use std::{
    hint::select_unpredictable,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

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

/// 256 kB. An entry's place and all its bits above the bounds spell out the whole key.
const RECENT_BITS: u32 = 15;
const _: () = assert!(RECENT_BITS >= CHECK_SHIFT);

/// Where a search keeps the bounds that it finds.
pub(super) trait Table: Copy {
    fn prefetch(self, key: u64);
    fn get(self, key: u64) -> Bounds;
    /// Records `bounds`, which took `work` nodes to find.
    fn put(self, key: u64, bounds: Bounds, work: u64);
}

/// The large table. It owns the threads' small ones too.
pub(super) struct BoundsTable {
    words: Box<[AtomicU64]>,
    /// Where the first bucket starts, on the boundary of a huge page.
    start: usize,
    index_bits: u32,
    recent: Box<[AtomicU64]>,
}

impl BoundsTable {
    /// Takes `bytes` rounded down to a power of two from 16 MB to 1 GB, or a smaller one of those
    /// if the system refuses it.
    pub(super) fn new(bytes: usize, threads: usize) -> Self {
        let recent = bytemuck::zeroed_slice_box(threads.max(1) << RECENT_BITS);
        let bytes = 1 << bytes.clamp(MIN_BYTES, MAX_BYTES).ilog2();
        let [wanted, least, padding] =
            [bytes, MIN_BYTES, HUGE_PAGE].map(|bytes| bytes / size_of::<u64>());
        let words = memory::allocate::<AtomicU64>(wanted, least, padding);
        let index_bits = ((words.len() - padding) / WAYS).ilog2();
        let start = words.as_ptr().addr().wrapping_neg() % HUGE_PAGE / size_of::<u64>();
        memory::ask_for_huge_pages(&words[start..][..WAYS << index_bits]);
        Self { words, start, index_bits, recent }
    }

    pub(super) fn clear(&mut self) {
        for entries in [&mut self.words[self.start..][..WAYS << self.index_bits], &mut self.recent]
        {
            entries.iter_mut().for_each(|entry| *entry.get_mut() = 0);
        }
    }

    /// The small table of one of the threads that [`BoundsTable::new`] was told of.
    pub(super) fn recent(&self, thread: usize) -> RecentTable<'_> {
        RecentTable(&self.recent.as_chunks().0[thread])
    }

    /// The bucket of `key`, and the check bits of its entry.
    #[inline(always)]
    fn bucket(&self, key: u64) -> (&[AtomicU64; WAYS], u64) {
        let mixed = mix(key);
        let first = self.start + WAYS * (mixed >> (64 - self.index_bits)) as usize;
        // SAFETY: the index has `index_bits` bits, and `new` left that many buckets after `start`.
        let bucket = unsafe { &*self.words.as_ptr().add(first).cast() };
        (bucket, mixed << CHECK_SHIFT & CHECK_MASK)
    }
}

impl Table for &BoundsTable {
    #[inline(always)]
    fn prefetch(self, key: u64) {
        prefetch(&self.bucket(key).0[0]);
    }

    #[inline(always)]
    fn get(self, key: u64) -> Bounds {
        let (bucket, check) = self.bucket(key);
        let mut found = 0;
        for entry in bucket {
            let entry = entry.load(Relaxed);
            found = select_unpredictable(entry & CHECK_MASK == check, entry, found);
        }
        unpack(found)
    }

    /// Overwrites the key's own entry, or else the one that was cheapest to find.
    #[inline(always)]
    fn put(self, key: u64, bounds: Bounds, work: u64) {
        let (bucket, check) = self.bucket(key);
        let mut victim = u64::MAX;
        for (way, entry) in bucket.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let worth = if entry & CHECK_MASK == check { 0 } else { (entry >> WORK_SHIFT) + 1 };
            victim = victim.min(worth * WAYS as u64 + way as u64);
        }
        let work = u64::from((work | 1).ilog2() + 1).min(u64::MAX >> WORK_SHIFT);
        bucket[victim as usize % WAYS].store(work << WORK_SHIFT | check | pack(bounds), Relaxed);
    }
}

/// A table for positions near the horizon, which are met again soon or never. A key has one place,
/// and the latest entry keeps it.
#[derive(Clone, Copy)]
pub(super) struct RecentTable<'a>(&'a [AtomicU64; 1 << RECENT_BITS]);

impl<'a> RecentTable<'a> {
    /// The entry for `key`, and its check bits.
    #[inline(always)]
    fn entry(self, key: u64) -> (&'a AtomicU64, u64) {
        let mixed = mix(key);
        (&self.0[(mixed >> (64 - RECENT_BITS)) as usize], mixed << CHECK_SHIFT)
    }
}

impl Table for RecentTable<'_> {
    #[inline(always)]
    fn prefetch(self, key: u64) {
        prefetch(self.entry(key).0);
    }

    #[inline(always)]
    fn get(self, key: u64) -> Bounds {
        let (entry, check) = self.entry(key);
        let rest = entry.load(Relaxed) ^ check;
        unpack(select_unpredictable(rest >> CHECK_SHIFT == 0, rest, 0))
    }

    #[inline(always)]
    fn put(self, key: u64, bounds: Bounds, _: u64) {
        let (entry, check) = self.entry(key);
        entry.store(check | pack(bounds), Relaxed);
    }
}

/// WebAssembly has no prefetch, but the CPU goes on past a load whose value nothing needs.
#[inline(always)]
fn prefetch(entry: &AtomicU64) {
    if cfg!(all(target_family = "wasm", not(target_feature = "atomics"))) {
        // SAFETY: the entry is valid, and the module has one thread, so nothing writes to it.
        unsafe { entry.as_ptr().read_volatile() };
    } else {
        memory::prefetch(entry);
    }
}

/// Multiplying by an odd number spreads the keys and loses nothing.
#[inline(always)]
fn mix(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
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
