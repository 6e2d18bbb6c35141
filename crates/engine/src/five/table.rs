//! The transposition table, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{board::mix, point::Point, score::Score};
use crate::memory;

/// Depths are stored in quarters of a ply.
const DEPTH_STEPS: f32 = 4.0;
const NO_MOVE: u64 = 511;
const LEAST_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub(super) score: Score,
    pub(super) depth: f32,
    /// Whether the true score is at least `score`.
    pub(super) is_lower_bound: bool,
    /// Whether the true score is at most `score`.
    pub(super) is_upper_bound: bool,
    pub(super) best: Option<Point>,
}

impl Entry {
    fn pack(self, age: u16) -> u64 {
        u64::from(self.score as u16)
            | u64::from((self.depth * DEPTH_STEPS).ceil() as u8) << 16
            | u64::from(self.is_lower_bound) << 24
            | u64::from(self.is_upper_bound) << 25
            | self.best.map_or(NO_MOVE, |point| point.index() as u64) << 32
            | u64::from(age) << 48
    }

    fn unpack(data: u64) -> Self {
        let best = data >> 32 & NO_MOVE;
        Self {
            score: Score::from(data as i16),
            depth: f32::from((data >> 16) as u8) / DEPTH_STEPS,
            is_lower_bound: data >> 24 & 1 == 1,
            is_upper_bound: data >> 25 & 1 == 1,
            best: (best != NO_MOVE).then(|| Point::from_index(best as usize)),
        }
    }
}

/// The key xor the data, then the data: a slot torn by two writers matches no key.
type Slot = [AtomicU64; 2];

pub(super) struct TranspositionTable {
    buckets: Box<[[Slot; 2]]>,
    /// Counts searches, so that older entries give way.
    age: u16,
    salt: u64,
}

impl TranspositionTable {
    /// Takes `bytes`, or less if the system refuses them.
    pub(super) fn new(bytes: usize) -> Self {
        let [wanted, least] = [bytes, LEAST_BYTES].map(|bytes| bytes / size_of::<[Slot; 2]>());
        let buckets = memory::allocate(wanted, least, 0);
        memory::ask_for_huge_pages(&buckets);
        Self { buckets, age: 0, salt: 0 }
    }

    /// Starts a search. Unless it `remembers`, it runs exactly as it would on an empty table.
    pub(super) fn begin(&mut self, remembers: bool) {
        if self.age == u16::MAX {
            self.buckets.fill_with(Default::default);
            self.age = 0;
        }
        self.age += 1;
        if !remembers {
            self.salt = mix(self.salt.wrapping_add(1));
        }
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|slot| self.read(slot, key)).map(Entry::unpack)
    }

    pub(super) fn put(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        let worth = |slot: &&Slot| {
            let data = slot[1].load(Relaxed);
            ((data >> 48) as u16 == self.age).then_some(((data >> 16) as u8, data))
        };
        let slot = match bucket.iter().find_map(|slot| Some((slot, self.read(slot, key)?))) {
            Some((slot, old)) => {
                entry.best = entry.best.or(Entry::unpack(old).best);
                slot
            }
            None => std::cmp::min_by_key(&bucket[0], &bucket[1], worth),
        };
        let data = entry.pack(self.age);
        slot[0].store(key ^ self.salt ^ data, Relaxed);
        slot[1].store(data, Relaxed);
    }

    /// Starts fetching the entry for `key` into the cache.
    pub(super) fn prefetch(&self, key: u64) {
        memory::prefetch(self.bucket(key));
    }

    fn read(&self, slot: &Slot, key: u64) -> Option<u64> {
        let data = slot[1].load(Relaxed);
        (slot[0].load(Relaxed) ^ data == key ^ self.salt && data != 0).then_some(data)
    }

    fn bucket(&self, key: u64) -> &[Slot; 2] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }
}
