//! The whole Library as one file.

use std::{
    io::{self, Read, Write},
    time::Duration,
};

use inarow_records::{BACKUP_EXTENSION, BackupError, BackupReader, BackupWriter};

use super::import::admit;
use crate::{
    AppError,
    disk::{Disk, SaveState},
    error::Result,
    handle::Mailbox,
    library::{self, Entry},
    notice::News,
    state::State,
};

/// Games restored between waits for the disk, so that the player's own moves never queue for long.
const BATCH: usize = 32;

impl State {
    pub(crate) fn back_up(&mut self) {
        let disk = self.disk.clone();
        self.save_as(format!("inarow.{BACKUP_EXTENSION}"), move |output| {
            write(&disk, output).map(|count| News::BackedUp { count }).map_err(io::Error::other)
        });
    }
}

fn write(disk: &Disk, output: &mut dyn Write) -> std::result::Result<usize, BackupError> {
    let mut writer = BackupWriter::new(output)?;
    let ids = library::all_ids(disk).into_iter();
    let mut count = 0;
    for entry in ids.filter_map(|id| library::read(disk, id).ok()?).filter(Entry::is_listed) {
        writer.add(&entry.record, entry.saved)?;
        count += 1;
    }
    writer.finish().map(|_| count)
}

/// Adds the games that the Library lacks. What was read before an error stays restored.
pub(super) fn restore(input: impl Read, mailbox: &Mailbox, disk: &Disk) -> Result {
    let (mut added, mut known, mut damaged) = (0, 0, 0);
    let mut result = Ok(());
    for item in BackupReader::new(input).map_err(AppError::Backup)? {
        match item {
            Ok(game) => {
                let add = move |state: &mut State| {
                    let (entry, is_new) = admit(&state.disk, game.record, game.saved);
                    is_new.then(|| state.library.put(&entry)).is_some()
                };
                match mailbox.ask(add).ok_or(AppError::Internal)? {
                    true => added += 1,
                    false => known += 1,
                }
            }
            Err(BackupError::BadEntry { .. }) => damaged += 1,
            Err(error) => result = Err(AppError::Backup(error)),
        }
        if (added + known) % BATCH == 0
            && let SaveState::Failed { cause } = disk.flush(Duration::from_secs(60))
        {
            result = Err(AppError::File(cause));
            break;
        }
    }
    disk.flush(Duration::from_secs(60));
    mailbox.post(move |state| state.notices.post(News::Restored { added, known, damaged }));
    result
}
