//! The data folder: versioned documents, read at once and written in the background.

mod writer;

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use inarow_records::ReadError;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub(crate) use self::writer::SaveState;
use self::writer::{Standing, Writer};
use crate::{AppError, Storage, notice::News, state::now};

/// A kind of file in the data folder. It is stored as a JSON object with a `version` beside its keys.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    const VERSION: u64;
    const MAX_BYTES: u64 = 1 << 20;

    /// Finds what is wrong beyond the shape.
    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }
}

/// Why a file that exists was not read.
#[derive(Debug)]
pub(crate) enum Trouble {
    /// It was damaged, and is now in the `damaged` folder.
    SetAside,
    /// It is unreadable or from a newer version.
    LeftAlone(AppError),
}

impl Trouble {
    pub(crate) fn news(self, file: String, count: usize) -> News {
        match self {
            Self::SetAside => News::SetAside { count, file },
            Self::LeftAlone(cause) => News::LeftAlone { count, file, cause },
        }
    }
}

/// One piece of news for each kind of trouble, however many files had it.
pub(crate) fn report(troubles: Vec<(String, Trouble)>) -> Vec<News> {
    let (set_aside, left_alone): (Vec<_>, _) =
        troubles.into_iter().partition(|(_, trouble)| matches!(trouble, Trouble::SetAside));
    let sum_up = |mut alike: Vec<(String, Trouble)>| {
        let count = alike.len();
        alike.pop().map(|(file, trouble)| trouble.news(file, count))
    };
    [set_aside, left_alone].into_iter().filter_map(sum_up).collect()
}

/// Files are named by their path within the folder, with `/` between the parts.
#[derive(Clone)]
pub(crate) struct Disk {
    folder: PathBuf,
    writer: Arc<Writer>,
}

impl Disk {
    /// `changed` is called from the writing thread whenever [`Disk::state`] may have changed.
    pub(crate) fn open(
        folder: PathBuf,
        storage: Arc<dyn Storage>,
        changed: impl Fn() + Send + 'static,
    ) -> Self {
        Self { writer: Writer::start(folder.clone(), storage, changed), folder }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The latest content of `file`, even if it has yet to reach the disk.
    pub(crate) fn get<T: Stored>(&self, file: &str) -> Result<Option<T>, Trouble> {
        let value = match self.writer.pending(file) {
            Some(None) => return Ok(None),
            Some(Some(document)) => Value::Object(document),
            None => match read_limited(&self.folder.join(file), T::MAX_BYTES) {
                Ok(bytes) => serde_json::from_slice(&bytes).unwrap_or_default(),
                Err(error) if is_absence(&error) => return Ok(None),
                Err(error) => return Err(self.leave_alone(file, error.into())),
            },
        };
        let version = value["version"].as_u64();
        if let Some(version) = version.filter(|&version| version > T::VERSION) {
            self.writer.set_standing(file, Standing::Protected);
            return Err(Trouble::LeftAlone(ReadError::NewerVersion { version }.into()));
        }
        match T::deserialize(&value) {
            Ok(stored) if version.is_some() && stored.check().is_ok() => {
                self.writer.set_standing(file, Standing::Known);
                Ok(Some(stored))
            }
            _ => Err(self.set_aside(file)),
        }
    }

    pub(crate) fn put<T: Stored>(&self, file: &str, content: &T) {
        let Ok(Value::Object(mut document)) = serde_json::to_value(content) else {
            unreachable!("every stored type is a struct with string keys");
        };
        document.insert("version".to_owned(), T::VERSION.into());
        self.writer.queue(file, Some(document));
    }

    pub(crate) fn remove(&self, file: &str) {
        self.writer.queue(file, None);
    }

    pub(crate) fn state(&self) -> SaveState {
        self.writer.state()
    }

    /// Whether `file` exists once every pending change is made.
    pub(crate) fn has(&self, file: &str) -> bool {
        self.writer.pending(file).map_or_else(|| self.folder.join(file).exists(), |c| c.is_some())
    }

    pub(crate) fn is_pending(&self, file: &str) -> bool {
        self.writer.pending(file).is_some()
    }

    /// The files with a change that has yet to reach the disk.
    pub(crate) fn pending_files(&self) -> Vec<String> {
        self.writer.pending_files()
    }

    /// Tries every pending write now and waits for the result, for at most `patience`.
    pub(crate) fn flush(&self, patience: Duration) -> SaveState {
        self.writer.flush(patience)
    }

    /// Flushes, and ends the writing thread.
    pub(crate) fn close(&self, patience: Duration) {
        self.writer.flush(patience);
        self.writer.close();
    }

    /// A failure to read may pass, and must not end the saving of a game that is being played.
    fn leave_alone(&self, file: &str, cause: AppError) -> Trouble {
        self.writer.protect_unless_known(file);
        Trouble::LeftAlone(cause)
    }

    fn set_aside(&self, file: &str) -> Trouble {
        let aside = self.folder.join("damaged");
        let name = format!("{}-{}", now(), file.replace('/', "-"));
        fs::create_dir_all(&aside)
            .and_then(|()| fs::rename(self.folder.join(file), aside.join(name)))
            .map_or_else(|error| self.leave_alone(file, error.into()), |()| Trouble::SetAside)
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Reads at most `limit` bytes, so that a longer file fails to parse.
fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    // A text editor may have added a byte-order mark.
    if bytes.starts_with(b"\xEF\xBB\xBF") {
        bytes.drain(..3);
    }
    Ok(bytes)
}
