//! Stand-ins for what the shell provides: a disk that can fill up, and dialogs answered in advance.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use inarow_app::{Config, Dialogs, Document, OpenedFile, Storage};
use inarow_engine::Resources;

#[derive(Default)]
pub(crate) struct Host {
    full: AtomicBool,
    writing: Mutex<()>,
    answer: Mutex<Option<PathBuf>>,
    suggested: Mutex<Option<String>>,
}

impl Host {
    pub(crate) fn config(self: &Arc<Self>, folder: &Path, pause: Duration) -> Config {
        Config {
            folder: folder.to_owned(),
            storage: self.clone(),
            dialogs: self.clone(),
            resources: Resources { threads: 1, table_bytes: 8 << 20 },
            pause,
        }
    }

    /// While the disk is full, every write stops half way.
    pub(crate) fn set_disk_full(&self, full: bool) {
        self.full.store(full, Ordering::SeqCst);
    }

    /// No write ends until the result is dropped.
    pub(crate) fn hold_writes(&self) -> MutexGuard<'_, ()> {
        self.writing.lock().unwrap()
    }

    /// The next dialog picks `path`. One without an answer is cancelled.
    pub(crate) fn answer_dialog(&self, path: &Path) {
        *self.answer.lock().unwrap() = Some(path.to_owned());
    }

    /// The name that the last save dialog offered.
    pub(crate) fn suggested_name(&self) -> Option<String> {
        self.suggested.lock().unwrap().clone()
    }
}

impl Storage for Host {
    fn write(&self, path: &Path, document: &Document) -> io::Result<()> {
        let _turn = self.writing.lock();
        let bytes = serde_json::to_vec_pretty(document)?;
        if self.full.load(Ordering::SeqCst) {
            fs::write(path, &bytes[..bytes.len() / 2])?;
            return Err(io::ErrorKind::StorageFull.into());
        }
        fs::write(path, bytes)
    }
}

impl Dialogs for Host {
    fn open(&self) -> Option<OpenedFile> {
        self.answer.lock().unwrap().take().map(|path| OpenedFile::at(&path))
    }

    fn save(
        &self,
        suggested_name: &str,
        fill: &mut dyn FnMut(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<bool> {
        *self.suggested.lock().unwrap() = Some(suggested_name.to_owned());
        let Some(path) = self.answer.lock().unwrap().take() else { return Ok(false) };
        fill(&mut File::create(path)?).map(|()| true)
    }
}
