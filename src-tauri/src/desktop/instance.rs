//! One running app for each data folder.

use std::{
    fs::{File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use super::{
    arguments::Request,
    channel::{self, Listener},
};

/// Longer than the first instance can take to start, or to leave with a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(20);
const RETRY_AFTER: Duration = Duration::from_millis(50);

#[derive(Debug, thiserror::Error)]
pub(super) enum ClaimError {
    #[error("cannot lock the data folder {0}: {1}")]
    Lock(PathBuf, io::Error),
    #[error("the data folder {0} is in use by another Inarow, which does not answer")]
    Busy(PathBuf),
}

/// The right to write in a data folder.
pub(super) struct Instance {
    /// The system releases it however the process ends.
    pub(super) lock: File,
    /// `None` if the system refused one; the lock keeps later launches out all the same.
    pub(super) listener: Option<Listener>,
}

impl Instance {
    /// Takes the folder, or has its holder carry out `request` and returns `None`. While the holder
    /// is starting or leaving, neither is possible, so both are tried until one works.
    pub(super) fn claim(folder: &Path, request: &Request) -> Result<Option<Self>, ClaimError> {
        let failed = |error| ClaimError::Lock(folder.to_owned(), error);
        let lock = open_lock(&folder.join("lock")).map_err(failed)?;
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            match lock.try_lock() {
                Ok(()) => return Ok(Some(Self { lock, listener: listen(folder) })),
                Err(TryLockError::Error(error)) => return Err(failed(error)),
                Err(TryLockError::WouldBlock) => match channel::send(folder, request, deadline) {
                    Ok(()) => return Ok(None),
                    Err(_) => thread::sleep(RETRY_AFTER),
                },
            }
        }
        Err(ClaimError::Busy(folder.to_owned()))
    }
}

/// A folder that has become read-only can still be locked, and its games read.
fn open_lock(path: &Path) -> io::Result<File> {
    let writable = File::options().write(true).create(true).truncate(false).open(path);
    writable.or_else(|error| File::open(path).or(Err(error)))
}

fn listen(folder: &Path) -> Option<Listener> {
    Listener::bind(folder)
        .inspect_err(|error| eprintln!("inarow: later launches cannot reach this one: {error}"))
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves() -> Request {
        Request::Moves("4453".to_owned())
    }

    fn first_in(folder: &Path) -> (File, Listener) {
        let first = Instance::claim(folder, &Request::Show).unwrap().unwrap();
        (first.lock, first.listener.unwrap())
    }

    #[test]
    fn a_second_launch_hands_over_its_request() {
        let folder = tempfile::tempdir().unwrap();
        let (_lock, listener) = first_in(folder.path());
        let first = thread::spawn(move || listener.answer(|request| request == moves()));
        assert!(Instance::claim(folder.path(), &moves()).unwrap().is_none());
        first.join().unwrap().unwrap();
    }

    #[test]
    fn a_second_launch_takes_over_from_one_that_is_leaving() {
        let folder = tempfile::tempdir().unwrap();
        let (lock, listener) = first_in(folder.path());
        thread::spawn(move || {
            listener.answer(|_| false).unwrap();
            drop((listener, lock));
        });
        assert!(Instance::claim(folder.path(), &moves()).unwrap().unwrap().listener.is_some());
    }

    #[test]
    fn folders_are_independent() {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let _both = folders.each_ref().map(|folder| first_in(folder.path()));
    }
}
