//! The whole Library as one file.

use std::io::{self, Read, Write};

use inarow_records::{BACKUP_EXTENSION, BackupEntry, BackupError, BackupReader, BackupWriter};
use inarow_rules::Game;

use super::admit::{pace, wait_for};
use crate::{
    AppError,
    disk::Disk,
    error::Result,
    handle::Mailbox,
    library::{self, Entry, Reader},
    notice::News,
    state::State,
};

impl State {
    pub(crate) fn back_up(&mut self) {
        let (disk, mailbox) = (self.disk.clone(), self.mailbox.clone());
        self.save_as(format!("inarow.{BACKUP_EXTENSION}"), move |output| {
            let count = write(Reader::new(disk.clone(), mailbox.clone()), output);
            count.map(|count| News::BackedUp { count }).map_err(io::Error::other)
        });
    }

    /// Says whether the Library gained by it. Of two stages of one game it keeps the later.
    fn restore_game(&mut self, BackupEntry { record, saved }: BackupEntry) -> bool {
        let held = self.library.reader().read(record.id).ok().flatten();
        if let Some(held) = held.filter(|held| held.is_listed() && !held.saved && !saved) {
            let furthest = held.redone();
            if held.record.game == record.game || leads_to(&record.game, &furthest) {
                return false;
            }
            let is_in_play = self.table.current().is_ok_and(|current| current.id() == record.id);
            if leads_to(&furthest, &record.game) && !is_in_play {
                self.library.put(&Entry { record, redo: Vec::new(), ..held });
                return true;
            }
        }
        self.admit(record, saved).1
    }
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    earlier == later || *earlier == later.rewound(earlier.actions().len())
}

fn write(mut reader: Reader, output: &mut dyn Write) -> std::result::Result<usize, BackupError> {
    let mut writer = BackupWriter::new(output)?;
    let ids = library::all_ids(reader.disk()).into_iter();
    let mut count = 0;
    for mut entry in ids.filter_map(|id| reader.read(id).ok()?).filter(Entry::is_listed) {
        // A backup holds no moves to redo, and without them this game would be an empty board.
        if !entry.saved && entry.game().actions().is_empty() {
            entry.record.game = entry.redone();
        }
        writer.add(&entry.record, entry.saved)?;
        count += 1;
    }
    writer.finish().map(|_| count)
}

/// Adds the games that the Library lacks. What was read before an error stays restored.
pub(super) fn restore(input: impl Read, mailbox: &Mailbox, disk: &Disk) -> Result {
    let (mut added, mut known, mut damaged) = (0, 0, 0);
    let result = BackupReader::new(input).map_err(AppError::Backup)?.try_for_each(|item| {
        match item {
            Ok(game) => match mailbox.ask(|state| state.restore_game(game)) {
                Some(true) => added += 1,
                Some(false) => known += 1,
                None => return Err(AppError::Internal),
            },
            Err(BackupError::BadEntry { .. }) => damaged += 1,
            Err(error) => return Err(AppError::Backup(error)),
        }
        pace(disk, added + known + damaged)
    });
    let written = wait_for(disk);
    mailbox.post(move |state| state.notices.post(News::Restored { added, known, damaged }));
    result.and(written)
}
