//! The one thread that changes files in the data folder. What fails stays queued and is retried.

use std::{
    collections::{BTreeMap, HashMap},
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use serde::Serialize;
use ts_rs::TS;

use crate::{Document, Storage, error::FileError, handle::guarded, host};

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "state", rename_all = "kebab-case")]
pub(crate) enum SaveState {
    /// Every change is on the disk.
    #[default]
    Saved,
    Saving,
    Failed {
        cause: FileError,
    },
}

/// A file's next content; `None` removes it.
type Change = Arc<Option<Document>>;

/// Whether a file may be written. One that has no standing yet may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    /// The app has read or written it since launch, so it knows what a write would replace.
    Known,
    /// Every change to it does nothing.
    Protected,
}

#[derive(Default)]
struct Queue {
    pending: BTreeMap<String, Change>,
    standings: HashMap<String, Standing>,
    failure: Option<FileError>,
    /// Rises whenever there is reason for another round of writing.
    asked: u64,
    /// The value of `asked` that the last finished round began with.
    answered: u64,
    closed: bool,
}

#[derive(Default)]
pub(super) struct Writer {
    queue: Mutex<Queue>,
    signal: Condvar,
}

impl Writer {
    pub(super) fn start(
        folder: PathBuf,
        storage: Arc<dyn Storage>,
        changed: impl Fn() + Send + 'static,
    ) -> Arc<Self> {
        let writer = Arc::new(Self::default());
        let own = Arc::clone(&writer);
        thread::spawn(move || {
            while let Some((asked, changes)) = own.next_round() {
                let mut failure = None;
                for (file, change) in changes.into_iter().take_while(|_| !own.lock().closed) {
                    let applied = guarded(|| apply(&*storage, &folder.join(&file), &change));
                    match applied.unwrap_or_else(|| Err(io::ErrorKind::Other.into())) {
                        Ok(()) => own.mark_done(&file, &change),
                        Err(error) => failure = Some(error.into()),
                    }
                }
                let mut queue = own.lock();
                (queue.failure, queue.answered) = (failure, asked);
                drop(queue);
                own.signal.notify_all();
                changed();
            }
        });
        writer
    }

    pub(super) fn queue(&self, file: &str, content: Option<Document>) {
        let mut queue = self.lock();
        if *queue.standings.entry(file.to_owned()).or_insert(Standing::Known) == Standing::Known {
            queue.pending.insert(file.to_owned(), Arc::new(content));
            queue.asked += 1;
            self.signal.notify_all();
        }
    }

    pub(super) fn pending(&self, file: &str) -> Option<Option<Document>> {
        self.lock().pending.get(file).map(|change| Option::clone(change))
    }

    pub(super) fn pending_files(&self) -> Vec<String> {
        self.lock().pending.keys().cloned().collect()
    }

    pub(super) fn set_standing(&self, file: &str, standing: Standing) {
        self.lock().standings.insert(file.to_owned(), standing);
    }

    pub(super) fn protect_unless_known(&self, file: &str) {
        self.lock().standings.entry(file.to_owned()).or_insert(Standing::Protected);
    }

    pub(super) fn state(&self) -> SaveState {
        let queue = self.lock();
        match &queue.failure {
            _ if queue.pending.is_empty() => SaveState::Saved,
            Some(cause) => SaveState::Failed { cause: cause.clone() },
            None => SaveState::Saving,
        }
    }

    pub(super) fn flush(&self, patience: Duration) -> SaveState {
        let mut queue = self.lock();
        queue.asked += 1;
        let asked = queue.asked;
        self.signal.notify_all();
        drop(self.signal.wait_timeout_while(queue, patience, |q| q.answered < asked && !q.closed));
        self.state()
    }

    pub(super) fn close(&self) {
        self.lock().closed = true;
        self.signal.notify_all();
    }

    /// Waits for work. Games go before the files that refer to them, and removals go last, so that
    /// a crash between two changes leaves nothing dangling.
    fn next_round(&self) -> Option<(u64, Vec<(String, Change)>)> {
        let is_idle = |queue: &mut Queue| queue.asked == queue.answered && !queue.closed;
        let queue = self.lock();
        let queue = if queue.failure.is_some() {
            let waited = self.signal.wait_timeout_while(queue, RETRY_AFTER, is_idle);
            waited.unwrap_or_else(PoisonError::into_inner).0
        } else {
            self.signal.wait_while(queue, is_idle).unwrap_or_else(PoisonError::into_inner)
        };
        let mut changes: Vec<_> = queue.pending.clone().into_iter().collect();
        changes.sort_by_key(|(file, change)| (change.is_none(), !file.contains('/')));
        (!queue.closed).then_some((queue.asked, changes))
    }

    fn mark_done(&self, file: &str, change: &Change) {
        let mut queue = self.lock();
        if queue.pending.get(file).is_some_and(|latest| Arc::ptr_eq(latest, change)) {
            queue.pending.remove(file);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn apply(storage: &dyn Storage, path: &Path, content: &Option<Document>) -> io::Result<()> {
    let Some(document) = content else {
        return match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result.and_then(|()| host::sync_parent(path)),
        };
    };
    if let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) {
        fs::create_dir_all(folder)?;
        host::sync_parent(folder)?;
    }
    host::replace_file(path, |temporary| storage.write(temporary, document))
}
