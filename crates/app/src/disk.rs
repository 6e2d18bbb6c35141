//! The data folder. One thread reads it, and one makes every change to it.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::UNIX_EPOCH,
};

use inarow_core::{Change, Event, FileInfo, Ticket};

use crate::{
    host::{Storage, replace_file, sync_parent},
    mailbox::Mailbox,
    worker::{Worker, guarded},
};

enum WriterJob {
    Changes(Ticket, Vec<(String, Change)>),
    /// To be dropped when its turn comes.
    Last(mpsc::Sender<()>),
}

pub(crate) struct Disk {
    folder: PathBuf,
    mailbox: Mailbox,
    reader: Worker<(Ticket, Vec<(String, u64)>)>,
    writer: Worker<WriterJob>,
    is_closed: Arc<AtomicBool>,
}

impl Disk {
    pub(crate) fn new(folder: PathBuf, storage: Arc<dyn Storage>, mailbox: &Mailbox) -> Self {
        let (root, answers) = (folder.clone(), mailbox.clone());
        let reader = Worker::start("reader", move |(ticket, files): (_, Vec<(String, u64)>)| {
            let contents = files.iter().map(|(file, limit)| Ok(read(&root.join(file), *limit)?));
            answers.tell(Event::Read { ticket, contents: contents.collect() });
        });
        let is_closed = Arc::new(AtomicBool::new(false));
        let (root, answers, has_ended) = (folder.clone(), mailbox.clone(), is_closed.clone());
        let writer = Worker::start("writer", move |job| match job {
            WriterJob::Changes(ticket, changes) => {
                let changes = changes.iter().take_while(|_| !has_ended.load(Ordering::SeqCst));
                let results = changes.map(|(file, change)| {
                    let applied = guarded(|| apply(&*storage, &root, file, change));
                    Ok(applied.unwrap_or_else(|| Err(io::ErrorKind::Other.into()))?)
                });
                answers.tell(Event::Written { ticket, results: results.collect() });
            }
            WriterJob::Last(ended) => drop(ended),
        });
        Self { folder, mailbox: mailbox.clone(), reader, writer, is_closed }
    }

    pub(crate) fn read(&self, ticket: Ticket, files: Vec<(String, u64)>) {
        self.reader.submit((ticket, files));
    }

    /// A large folder takes a second, which no read should wait for.
    pub(crate) fn list(&self, ticket: Ticket, folder: &str) {
        let (path, mailbox) = (self.folder.join(folder), self.mailbox.clone());
        thread::spawn(move || {
            mailbox.tell(Event::Listed { ticket, files: list(&path).map_err(Into::into) })
        });
    }

    pub(crate) fn write(&self, ticket: Ticket, changes: Vec<(String, Change)>) {
        self.writer.submit(WriterJob::Changes(ticket, changes));
    }

    /// Starts no further change, and drops `ended` once the one under way is over.
    pub(crate) fn close(&self, ended: mpsc::Sender<()>) {
        self.is_closed.store(true, Ordering::SeqCst);
        self.writer.submit(WriterJob::Last(ended));
    }
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(e) if matches!(e.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(about) = unless_absent(fs::metadata(path))? else { return Ok(None) };
    // Opening a pipe or a device could block for ever.
    if !about.is_file() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut bytes = Vec::with_capacity(about.len().min(limit) as usize);
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    Ok(unless_absent(read)?.map(|_| bytes))
}

/// A name that is not Unicode is given as nearly as it can be.
fn list(folder: &Path) -> io::Result<Vec<FileInfo>> {
    let files = unless_absent(fs::read_dir(folder))?.into_iter().flatten().flatten();
    let info = |file: fs::DirEntry| {
        let about = file.metadata().ok()?;
        let changed = about.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let name = file.file_name().to_string_lossy().into_owned();
        Some(FileInfo::new(name, about.len(), changed.unwrap_or_default().as_micros() as u64))
    };
    Ok(files.filter_map(info).collect())
}

fn apply(storage: &dyn Storage, root: &Path, file: &str, change: &Change) -> io::Result<()> {
    let path = &root.join(file);
    match change {
        Change::Write(document) => {
            make_parent(path)?;
            replace_file(path, |temporary| storage.write(temporary, document))
        }
        Change::Remove => {
            unless_absent(fs::remove_file(path))?.map_or(Ok(()), |()| sync_parent(path))
        }
        Change::Move { to } => {
            let to = &root.join(to);
            if unless_absent(fs::symlink_metadata(path))?.is_none() || to.exists() {
                return Ok(());
            }
            make_parent(to)?;
            fs::rename(path, to)?;
            sync_parent(to).and_then(|()| sync_parent(path))
        }
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) else { return Ok(()) };
    fs::create_dir_all(folder).and_then(|()| sync_parent(folder))
}
