//! What the app needs from the program that it runs in.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use inarow_core::Document;
use inarow_engine::Resources;

/// Writes documents as JSON objects. It is only ever given temporary names, by one thread, so it
/// need be neither atomic nor durable.
pub trait Storage: Send + Sync {
    fn write(&self, path: &Path, document: &Document) -> io::Result<()>;
}

/// A file to read, which on a phone has no path.
pub struct OpenedFile {
    pub name: String,
    /// Dropped only once the game is on its way in, which is how a second launch knows to leave.
    pub content: io::Result<Box<dyn Read + Send>>,
}

impl OpenedFile {
    pub fn at(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        // Opening a pipe or a device could block for ever.
        let content = fs::metadata(path).and_then(|about| match about.is_file() {
            true => Ok(Box::new(File::open(path)?) as Box<dyn Read + Send>),
            false => Err(io::ErrorKind::IsADirectory.into()),
        });
        Self { name, content }
    }

    /// Text given in the place of a file, such as a move string on the command line.
    pub fn of_text(text: String) -> Self {
        Self { name: text.clone(), content: Ok(Box::new(io::Cursor::new(text))) }
    }
}

/// The system's file dialogs. Each call blocks a thread of its own until the player answers.
pub trait Dialogs: Send + Sync {
    /// `None` if the player cancels.
    fn open(&self) -> Option<OpenedFile>;

    /// Asks where to save and has `fill` write the file. `false` if the player cancels.
    fn save(
        &self,
        suggested_name: &str,
        fill: &mut dyn FnMut(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<bool>;
}

pub struct Config {
    /// The data folder, which the caller must have to itself.
    pub folder: PathBuf,
    pub storage: Arc<dyn Storage>,
    pub dialogs: Arc<dyn Dialogs>,
    pub resources: Resources,
    /// The least time before the computer's move appears, so that the player sees their own land.
    pub pause: Duration,
}

/// Has `write` fill a temporary file, then puts that in the place of `path`. After a crash or a
/// power cut `path` holds the old content or the new, whole.
pub fn replace_file(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let mut temporary = path.as_os_str().to_owned();
    temporary.push(".part");
    let temporary = Path::new(&temporary);
    let result = write(temporary)
        .and_then(|()| File::options().write(true).open(temporary)?.sync_all())
        .and_then(|()| fs::rename(temporary, path));
    if result.is_err() {
        let _ = fs::remove_file(temporary);
    }
    result.and_then(|()| sync_parent(path))
}

/// Makes a rename or a removal durable. Only Unix can open a folder to do so.
pub(crate) fn sync_parent(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent().filter(|_| cfg!(unix)) else { return Ok(()) };
    match File::open(folder)?.sync_all() {
        // Some network and FUSE file systems cannot sync a folder.
        Err(e) if matches!(e.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => {
            Ok(())
        }
        result => result,
    }
}
