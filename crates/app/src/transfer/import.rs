//! Opening a file or pasted text.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io::Read,
    thread,
};

use inarow_records::{
    BACKUP_HEAD_BYTES, Format, GameId, Imported, MAX_FILE_BYTES, ReadOptions, Record,
};

use super::backup;
use crate::{
    OpenedFile,
    disk::Disk,
    error::Result,
    handle::Mailbox,
    library::{self, Entry},
    notice::News,
    state::{State, now},
};

impl State {
    /// Opens `text`, or without it asks for a file.
    pub(crate) fn open(&mut self, text: Option<String>, options: ReadOptions) -> Result {
        let Some(text) = text else {
            let (dialogs, mailbox) = (self.dialogs.clone(), self.mailbox.clone());
            thread::spawn(move || {
                if let Some(file) = dialogs.open() {
                    mailbox.post(move |state| state.open_file(file, options));
                }
            });
            return Ok(());
        };
        self.import(inarow_records::read(text.as_bytes(), &options)?);
        Ok(())
    }

    pub(crate) fn open_file(&mut self, file: OpenedFile, options: ReadOptions) {
        let (mailbox, disk) = (self.mailbox.clone(), self.disk.clone());
        thread::spawn(move || {
            let OpenedFile { name, content } = file;
            let result =
                content.map_err(Into::into).and_then(|c| read(c, options, &mailbox, &disk));
            if let Err(cause) = result {
                let file = name.chars().take(inarow_records::MAX_NAME_CHARS).collect();
                mailbox.post(|state| state.notices.post(News::NotOpened { file, cause }));
            }
        });
    }

    /// Adds the games to the Library and puts the first on the board.
    fn import(&mut self, games: Vec<Imported>) {
        let count = games.len();
        let (mut first, mut notes) = (None, Vec::new());
        for Imported { mut record, format, notes: own } in games {
            if format != Format::Json {
                record.id = id_from_content(&record);
            }
            let (entry, is_new) = admit(&self.disk, record, false);
            if is_new && entry.is_listed() {
                self.library.put(&entry);
            }
            first.get_or_insert(entry);
            for note in own {
                if !notes.contains(&note) {
                    notes.push(note);
                }
            }
        }
        if let Some(entry) = first {
            self.put_on_table(entry.for_the_board());
        }
        self.notices.post(News::Opened { count, notes });
    }
}

fn read(
    mut content: Box<dyn Read + Send>,
    options: ReadOptions,
    mailbox: &Mailbox,
    disk: &Disk,
) -> Result {
    let mut bytes = Vec::new();
    content.by_ref().take(BACKUP_HEAD_BYTES as u64).read_to_end(&mut bytes)?;
    if inarow_records::is_backup(&bytes) {
        return backup::restore(bytes.chain(content), mailbox, disk);
    }
    content.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
    let games = inarow_records::read(&bytes, &options)?;
    mailbox.post(|state| state.import(games));
    Ok(())
}

/// Finds the place of an incoming game in the Library: the entry that already holds it, or a new
/// one (`true`). It never takes the place of a different game with the same id; it tries ids
/// derived from its content instead, so that it is found again when it comes a second time.
pub(super) fn admit(disk: &Disk, mut record: Record, saved: bool) -> (Entry, bool) {
    loop {
        match library::read(disk, record.id) {
            Ok(Some(held)) if held.record.game == record.game && held.is_listed() => {
                return (held, false);
            }
            Ok(None) => break,
            Ok(Some(_)) | Err(_) => record.id = digest(&(record.id, id_from_content(&record))),
        }
    }
    if record.updated == 0 {
        record.updated = now();
    }
    (Entry { saved, ..Entry::new(record) }, true)
}

fn id_from_content(record: &Record) -> GameId {
    let game = &record.game;
    let names = record.players.each_ref().map(|player| &player.name);
    digest(&(game.position(), game.actions(), game.outcome(), names, &record.title))
}

/// Only duplicates hang on this hash: should it change, a game is at worst listed twice.
fn digest(content: &impl Hash) -> GameId {
    let [high, low] = [0u8, 1].map(|half| {
        let mut hasher = DefaultHasher::new();
        (half, content).hash(&mut hasher);
        hasher.finish()
    });
    format!("{high:016x}{low:016x}").parse().expect("32 hex digits are a UUID")
}
