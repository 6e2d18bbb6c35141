//! Token buckets, each kept as the one time at which it will be full again.

use std::{collections::HashMap, hash::Hash};

use inarow_online::OnlineError;

use crate::limits::RATE_KEYS;

const SWEEP_EVERY: u64 = 10_000;

/// `burst` at once, then one in `every` milliseconds.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) burst: u64,
    pub(crate) every: u64,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Bucket {
    full_at: u64,
}

impl Bucket {
    pub(crate) fn take(&mut self, rate: Rate, now: u64) -> Result<(), OnlineError> {
        let wait = self.full_at.saturating_sub(now + (rate.burst - 1) * rate.every);
        if wait > 0 {
            return Err(OnlineError::TooFast { seconds: wait.div_ceil(1000) as u32 });
        }
        self.full_at = self.full_at.max(now) + rate.every;
        Ok(())
    }
}

/// A bucket for each key.
pub(crate) struct Limiter<K> {
    rate: Rate,
    buckets: HashMap<K, Bucket>,
    swept: u64,
}

impl<K: Eq + Hash> Limiter<K> {
    pub(crate) fn new(rate: Rate) -> Self {
        Self { rate, buckets: HashMap::new(), swept: 0 }
    }

    pub(crate) fn take(&mut self, key: K, now: u64) -> Result<(), OnlineError> {
        if now >= self.swept + SWEEP_EVERY {
            self.buckets.retain(|_, bucket| bucket.full_at > now);
            self.swept = now;
        }
        if self.buckets.len() >= RATE_KEYS && !self.buckets.contains_key(&key) {
            return Err(OnlineError::Busy);
        }
        self.buckets.entry(key).or_default().take(self.rate, now)
    }

    /// Returns the token of an attempt that proved right, so that only failures count.
    pub(crate) fn refund(&mut self, key: &K) {
        if let Some(bucket) = self.buckets.get_mut(key) {
            bucket.full_at = bucket.full_at.saturating_sub(self.rate.every);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_the_steady_rate() {
        let mut limiter = Limiter::new(Rate { burst: 2, every: 3000 });
        assert_eq!([limiter.take(1, 0), limiter.take(1, 0)], [Ok(()), Ok(())]);
        assert_eq!(limiter.take(1, 500), Err(OnlineError::TooFast { seconds: 3 }));
        assert_eq!(limiter.take(2, 500), Ok(()));
        assert_eq!(limiter.take(1, 3000), Ok(()));
        assert!(limiter.take(1, 3000).is_err());
        limiter.refund(&1);
        assert_eq!(limiter.take(1, 3000), Ok(()));
    }

    #[test]
    fn the_keys_are_bounded_and_forgotten() {
        let mut limiter = Limiter::new(Rate { burst: 2, every: 1 });
        assert!((0..RATE_KEYS).all(|key| limiter.take(key, 0).is_ok()));
        assert_eq!(limiter.take(RATE_KEYS, 0), Err(OnlineError::Busy));
        assert_eq!(limiter.take(RATE_KEYS, SWEEP_EVERY), Ok(()));
    }
}
