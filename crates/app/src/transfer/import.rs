//! Opening a file or pasted text.

use std::{io::Read, thread};

use inarow_records::{BACKUP_HEAD_BYTES, Format, Imported, MAX_FILE_BYTES, ReadOptions};

use super::{
    admit::{id_from_content, pace},
    backup,
};
use crate::{
    AppError, OpenedFile, disk::Disk, error::Result, handle::Mailbox, notice::News, state::State,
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

    /// Puts the first game on the board, and adds the rest to the Library in the background.
    fn import(&mut self, games: Vec<Imported>) {
        let (mut records, mut notes) = (Vec::new(), Vec::new());
        for Imported { mut record, format, notes: own } in games {
            if format != Format::Json {
                record.id = id_from_content(&record);
            }
            records.push(record);
            for note in own {
                if !notes.contains(&note) {
                    notes.push(note);
                }
            }
        }
        let news = News::Opened { count: records.len(), notes };
        let mut records = records.into_iter();
        if let Some(first) = records.next() {
            let (entry, _) = self.admit(first, false);
            self.put_on_table(entry.for_the_board());
        }
        if records.len() == 0 {
            return self.notices.post(news);
        }
        let (mailbox, disk) = (self.mailbox.clone(), self.disk.clone());
        thread::spawn(move || {
            let added = records.zip(2..).try_for_each(|(record, count)| {
                mailbox.ask(|state| state.admit(record, false)).ok_or(AppError::Internal)?;
                pace(&disk, count)
            });
            let news = added.map_or_else(|cause| News::Failed { cause }, |()| news);
            mailbox.post(|state| state.notices.post(news));
        });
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
