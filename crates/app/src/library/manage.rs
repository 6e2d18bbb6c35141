//! Saving, renaming and deleting.

use inarow_records::GameId;

use super::{Entry, file_of};
use crate::{
    AppError,
    error::Result,
    name::checked_name,
    notice::News,
    state::{State, now},
};

/// How many deletions can be undone.
const MOST_DELETED: usize = 100;

impl State {
    /// Reads a game, telling the player of any trouble with its file.
    pub(crate) fn entry(&mut self, id: GameId) -> Result<Entry> {
        match super::read(&self.disk, id) {
            Ok(Some(entry)) => return Ok(entry),
            Ok(None) => self.library.list(id, None),
            Err(trouble) => self.report_troubles(vec![(id, trouble)]),
        }
        Err(AppError::GameNotFound)
    }

    /// Keeps a named copy of the current game. The player is told once it is on the disk.
    pub(crate) fn save(&mut self, title: &str) -> Result {
        let mut copy = self.table.current()?.clone();
        copy.record.title = checked_name(title)?;
        (copy.record.id, copy.record.updated) = (GameId::random(), now());
        (copy.saved, copy.copy_of) = (true, None);
        self.library.put(&copy);
        self.library.unannounced.push((copy.id(), copy.record.title));
        Ok(())
    }

    pub(crate) fn announce_saves(&mut self) {
        let is_written = |(id, _): &mut (GameId, String)| !self.disk.is_pending(&file_of(*id));
        for (_, title) in self.library.unannounced.extract_if(.., is_written) {
            self.notices.post(News::Saved { title });
        }
    }

    pub(crate) fn rename(&mut self, id: GameId, title: &str) -> Result {
        let mut entry = self.entry(id)?;
        entry.record.title = checked_name(title)?;
        self.library.put(&entry);
        self.retitle_current(&entry);
        Ok(())
    }

    pub(crate) fn delete(&mut self, id: GameId) -> Result {
        let entry = self.entry(id)?;
        self.take_off_table(id);
        self.library.remove(id);
        self.library.unannounced.retain(|(copy, _)| *copy != id);
        if self.library.deleted.len() == MOST_DELETED {
            self.library.deleted.remove(0);
        }
        self.library.deleted.push(entry);
        self.notices.post(News::Deleted { game: id });
        Ok(())
    }

    pub(crate) fn undelete(&mut self, id: GameId) -> Result {
        let place = self.library.deleted.iter().rposition(|entry| entry.id() == id);
        let mut entry = self.library.deleted.remove(place.ok_or(AppError::GameNotFound)?);
        // Opening a file or a backup may have brought the id back, and play gone on under it.
        match self.library.reader().read(id) {
            Ok(None) => self.library.put(&entry),
            Ok(Some(held)) if held.has_same_moves_as(&entry) && held.is_listed() => {}
            Ok(Some(_)) | Err(_) => {
                entry.record.id = GameId::random();
                self.library.put(&entry);
            }
        }
        self.notices.withdraw(|news| *news == News::Deleted { game: id });
        Ok(())
    }
}
