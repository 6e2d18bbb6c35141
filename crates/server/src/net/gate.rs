//! How many connections one address has, and how fast it opens them.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use inarow_online::OnlineError;

use super::refusal::Refusal;
use crate::{Rate, rate::Limiter};

#[derive(Clone)]
pub(super) struct Gate {
    most: usize,
    began: Instant,
    counts: Arc<Mutex<Counts>>,
}

struct Counts {
    open: HashMap<IpAddr, usize>,
    opened: Limiter<IpAddr>,
}

/// Counts as one connection until it is dropped.
pub(super) struct Pass {
    gate: Gate,
    /// What the limits know the client by.
    pub(super) address: IpAddr,
}

impl Gate {
    pub(super) fn new(most: usize, rate: Rate) -> Self {
        let counts = Counts { open: HashMap::new(), opened: Limiter::new(rate) };
        Self { most, began: Instant::now(), counts: Arc::new(Mutex::new(counts)) }
    }

    pub(super) fn admit(&self, client: IpAddr) -> Result<Pass, Refusal> {
        let address = subscriber(client);
        let mut counts = self.counts();
        if counts.open.get(&address).copied().unwrap_or(0) >= self.most {
            return Err(Refusal::AddressFull);
        }
        counts.opened.take(address, self.began.elapsed().as_millis() as u64).map_err(|error| {
            match error {
                OnlineError::TooFast { seconds } => Refusal::TooFast { seconds },
                _ => Refusal::ServerFull,
            }
        })?;
        *counts.open.entry(address).or_default() += 1;
        Ok(Pass { gate: self.clone(), address })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.gate.counts();
        if let Some(open) = counts.open.remove(&self.address).filter(|&open| open > 1) {
            counts.open.insert(self.address, open - 1);
        }
    }
}

/// One IPv6 subscriber has a whole /64.
fn subscriber(client: IpAddr) -> IpAddr {
    match client.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() & (u128::MAX << 64)).into(),
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_subscriber_is_counted_once_however_it_is_written() {
        let gate = Gate::new(1, crate::Limits::default().new_connections);
        let admit = |ip: &str| gate.admit(ip.parse().unwrap()).ok();
        let held = [admit("2001:db8::1"), admit("2001:db8:0:1::1"), admit("192.0.2.1")];
        assert!(held.iter().all(Option::is_some));
        assert!(admit("2001:db8::2").is_none() && admit("::ffff:192.0.2.1").is_none());
        drop(held);
        assert!(admit("2001:db8::2").is_some());
    }
}
