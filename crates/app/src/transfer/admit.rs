//! Finding the place of an incoming game in the Library, so that none is lost or listed twice.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use inarow_records::{GameId, Record};

use crate::{
    AppError,
    disk::{Disk, SaveState},
    error::Result,
    library::{Entry, Occupied, file_of},
    state::{State, now},
};

/// Games added between waits for the disk, so that the player's own moves never queue for long.
const BATCH: usize = 32;

impl State {
    /// Gives the entry that already holds the game, or adds one (`true`). It never takes the place
    /// of a different game with the same id; it tries ids derived from its content instead, so that
    /// it is found again when it comes a second time.
    pub(super) fn admit(&mut self, mut record: Record, saved: bool) -> (Entry, bool) {
        let mut reader = self.library.reader();
        loop {
            record.id = match reader.read(record.id) {
                Ok(Some(held)) if held.record.game == record.game && held.is_listed() => {
                    return (held, false);
                }
                Ok(None) => break,
                // Where the whole folder is unreadable, every other id would fail as well.
                Err(Occupied) if !self.disk.has(&file_of(record.id)) => {
                    record.id = GameId::random();
                    break;
                }
                Ok(Some(_)) | Err(Occupied) => digest(&(record.id, id_from_content(&record))),
            };
        }
        if record.updated == 0 {
            record.updated = now();
        }
        let entry = Entry { saved, ..Entry::new(record) };
        let is_added = entry.is_listed();
        if is_added {
            self.library.put(&entry);
        }
        (entry, is_added)
    }
}

/// Lets the disk catch up after every batch of the `count` games handled so far.
pub(super) fn pace(disk: &Disk, count: usize) -> Result {
    if count.is_multiple_of(BATCH) { wait_for(disk) } else { Ok(()) }
}

pub(super) fn wait_for(disk: &Disk) -> Result {
    match disk.flush(Duration::from_secs(60)) {
        SaveState::Failed { cause } => Err(AppError::File(cause)),
        SaveState::Saved | SaveState::Saving => Ok(()),
    }
}

pub(super) fn id_from_content(record: &Record) -> GameId {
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
