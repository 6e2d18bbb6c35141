//! What the engines ask of a browser's worker. No other thread can raise a [`Stop`](crate::Stop)
//! there, and the book is a download of its own.

use std::sync::OnceLock;

pub trait Host: Sync {
    /// Whether the running search must end. It is asked thousands of times a second.
    fn is_stopped(&self) -> bool;

    /// The bytes of `data/four-7x6.book`. A host that lacks them gives none and stops the search.
    fn book(&self) -> &'static [u8];
}

static HOST: OnceLock<&dyn Host> = OnceLock::new();

/// Only the first call counts.
pub fn set_host(host: &'static dyn Host) {
    HOST.get_or_init(|| host);
}

pub(crate) fn is_stopped() -> bool {
    HOST.get().is_some_and(|host| host.is_stopped())
}

pub(crate) fn book() -> &'static [u8] {
    HOST.get().expect("the feature `worker` needs a host").book()
}
