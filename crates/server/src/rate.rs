//! Token buckets, each kept as the one time at which it will be full again.

use std::{collections::HashMap, fmt, hash::Hash, str::FromStr};

use inarow_online::OnlineError;

/// The most addresses or accounts that one rate remembers.
pub(crate) const KEYS: usize = 100_000;
const SWEEP_EVERY: u64 = 10_000;
/// Each with its length in seconds.
const UNITS: [(&str, u32); 3] = [("s", 1), ("min", 60), ("h", 3600)];
/// The most in a burst, or in one unit of time.
const MOST: u32 = 1_000_000;

/// A burst and then a steady pace, written as `40+20/s`, `30+1/min` or `10+6/h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    burst: u32,
    count: u32,
    unit: (&'static str, u32),
}

impl Rate {
    /// The microseconds in which one token comes back.
    fn every(self) -> u64 {
        u64::from(self.unit.1) * 1_000_000 / u64::from(self.count)
    }
}

impl FromStr for Rate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.parse().ok().filter(|number| (1..=MOST).contains(number));
        let read = || {
            let (burst, pace) = text.split_once('+')?;
            let (count, unit) = pace.split_once('/')?;
            let unit = UNITS.into_iter().find(|(name, _)| *name == unit)?;
            Some(Self { burst: number(burst)?, count: number(count)?, unit })
        };
        read().ok_or("a rate is like 40+20/s, 30+1/min or 10+6/h, with numbers from 1 to 1000000")
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}/{}", self.burst, self.count, self.unit.0)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Bucket {
    /// In microseconds.
    full_at: u64,
}

impl Bucket {
    /// `now` is in milliseconds.
    pub(crate) fn take(&mut self, rate: Rate, now: u64) -> Result<(), OnlineError> {
        let now = now * 1000;
        let wait = self.full_at.saturating_sub(now + u64::from(rate.burst - 1) * rate.every());
        if wait > 0 {
            return Err(OnlineError::TooFast { seconds: wait.div_ceil(1_000_000) as u32 });
        }
        self.full_at = self.full_at.max(now) + rate.every();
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
            self.buckets.retain(|_, bucket| bucket.full_at > now * 1000);
            self.swept = now;
        }
        if self.buckets.len() >= KEYS && !self.buckets.contains_key(&key) {
            return Err(OnlineError::Busy);
        }
        self.buckets.entry(key).or_default().take(self.rate, now)
    }

    /// Returns the token of an attempt that proved right, so that only failures count.
    pub(crate) fn refund(&mut self, key: &K) {
        if let Some(bucket) = self.buckets.get_mut(key) {
            bucket.full_at = bucket.full_at.saturating_sub(self.rate.every());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_the_steady_rate() {
        let mut limiter = Limiter::new("2+20/min".parse().unwrap());
        assert_eq!([limiter.take(1, 0), limiter.take(1, 0)], [Ok(()), Ok(())]);
        assert_eq!(limiter.take(1, 500), Err(OnlineError::TooFast { seconds: 3 }));
        assert_eq!(limiter.take(2, 500), Ok(()));
        assert_eq!(limiter.take(1, 3000), Ok(()));
        assert!(limiter.take(1, 3000).is_err());
        limiter.refund(&1);
        assert_eq!(limiter.take(1, 3000), Ok(()));
    }

    #[test]
    fn a_rate_is_read_as_it_is_written() {
        for text in ["1+1/h", "40+20/s", "1000000+1000000/s", "1000000+1/min"] {
            assert_eq!(text.parse::<Rate>().unwrap().to_string(), text);
        }
        for text in ["", "40", "40+20", "0+1/s", "1+0/s", "1+1/day", "1000001+1/s", "1+1.5/s"] {
            assert!(text.parse::<Rate>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_keys_are_bounded_and_forgotten() {
        let mut limiter = Limiter::new("2+1000/s".parse().unwrap());
        assert!((0..KEYS).all(|key| limiter.take(key, 0).is_ok()));
        assert_eq!(limiter.take(KEYS, 0), Err(OnlineError::Busy));
        assert_eq!(limiter.take(KEYS, SWEEP_EVERY), Ok(()));
    }
}
