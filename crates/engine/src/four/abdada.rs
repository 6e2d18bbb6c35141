//! How the threads of one search divide the work, by a simplified ABDADA (Weill, 1996).
//!
//! All threads search the same tree through one table. They take the first move of a node together,
//! since it usually settles the node; any other move that a thread is already on, the others leave
//! until last. These are only hints: a lost or stale mark costs time, never correctness.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const MARK_BITS: u32 = 12;

pub(super) struct Abdada {
    marks: Box<[AtomicU64]>,
    finished: AtomicBool,
}

impl Abdada {
    pub(super) fn new() -> Self {
        let marks = (0..1 << MARK_BITS).map(|_| AtomicU64::new(0)).collect();
        Self { marks, finished: AtomicBool::new(false) }
    }

    pub(super) fn enter(&self, key: u64) {
        self.mark(key).store(key, Relaxed);
    }

    pub(super) fn leave(&self, key: u64) {
        if self.is_busy(key) {
            self.mark(key).store(0, Relaxed);
        }
    }

    pub(super) fn is_busy(&self, key: u64) -> bool {
        self.mark(key).load(Relaxed) == key
    }

    /// Tells every thread that the answer is in.
    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    fn mark(&self, key: u64) -> &AtomicU64 {
        &self.marks[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MARK_BITS)) as usize]
    }
}
