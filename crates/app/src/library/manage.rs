//! Saving, renaming and deleting.

use inarow_records::GameId;

use super::{Entry, file_of};
use crate::{
    AppError,
    error::{Result, checked_name},
    notice::News,
    state::{State, now},
};

/// How many deletions can be undone.
const MOST_DELETED: usize = 100;

impl State {
    /// Reads a game, telling the player of any trouble with its file.
    pub(crate) fn entry(&mut self, id: GameId) -> Result<Entry> {
        let entry = super::read(&self.disk, id).unwrap_or_else(|trouble| {
            self.notices.post(trouble.news(file_of(id), 1));
            None
        });
        if entry.is_none() {
            self.library.list(id, None);
        }
        entry.ok_or(AppError::GameNotFound)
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
        if self.library.deleted.len() == MOST_DELETED {
            self.library.deleted.remove(0);
        }
        self.library.deleted.push(entry);
        self.notices.post(News::Deleted { game: id });
        Ok(())
    }

    pub(crate) fn undelete(&mut self, id: GameId) -> Result {
        let place = self.library.deleted.iter().rposition(|entry| entry.id() == id);
        let entry = self.library.deleted.remove(place.ok_or(AppError::GameNotFound)?);
        self.library.put(&entry);
        self.notices.withdraw(|news| *news == News::Deleted { game: id });
        Ok(())
    }
}
