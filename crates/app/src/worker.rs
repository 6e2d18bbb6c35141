//! A thread that does one kind of work, in order.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc,
    thread,
};

/// The engines search recursively.
const STACK_BYTES: usize = 16 << 20;

/// Dropping it lets the thread end once it has done what is queued.
pub(crate) struct Worker<Job>(mpsc::Sender<Job>);

impl<Job: Send + 'static> Worker<Job> {
    pub(crate) fn start(name: &str, work: impl FnMut(Job) + Send + 'static) -> Self {
        let (sender, jobs) = mpsc::channel();
        let builder = thread::Builder::new().name(name.to_owned()).stack_size(STACK_BYTES);
        builder
            .spawn(move || jobs.into_iter().for_each(work))
            .expect("the system can start a thread");
        Self(sender)
    }

    pub(crate) fn submit(&self, job: Job) {
        let _ = self.0.send(job);
    }
}

/// A fault in one job must not take the game, or the chance to save it, down with it.
pub(crate) fn guarded<T>(job: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(job)).ok()
}
