//! The limit on open files, of which each connection takes one.

/// Files that are kept from players: a quarter of them for the database and the like, and the rest
/// for connections that are being told why they are refused.
const RESERVE: usize = 320;

/// How many connections may be served, and how many refused, at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capacity {
    pub(crate) served: usize,
    pub(crate) refused: usize,
}

impl Capacity {
    /// Raises the process's soft limit as far as `wanted` connections need and the hard limit lets.
    pub(crate) fn claim(wanted: usize) -> Self {
        let needed = wanted.saturating_add(RESERVE);
        let files = rlimit::increase_nofile_limit(needed as u64)
            .inspect_err(|error| tracing::warn!(%error, "cannot raise the limit on open files"))
            .map_or(needed, |files| files.try_into().unwrap_or(usize::MAX));
        let capacity = Self::within(files, wanted);
        if capacity.served < wanted {
            let connections = capacity.served;
            tracing::warn!(files, connections, "the limit on open files allows fewer connections");
        }
        capacity
    }

    fn within(files: usize, wanted: usize) -> Self {
        let reserve = RESERVE.min(files / 2);
        let served = wanted.min(files - reserve).min(tokio::sync::Semaphore::MAX_PERMITS);
        Self { served, refused: reserve * 3 / 4 }
    }
}
