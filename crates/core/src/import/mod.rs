//! Decoding a file that the player opens. It can take seconds, so a runtime does it away from the
//! core, and hands over the parts one by one.

mod file;
mod part;

use std::io::{self, Read};

use inarow_records::{
    BACKUP_HEAD_BYTES, BackupEntry, BackupError, BackupItem, BackupReader, MAX_DATABASE_BYTES,
    MAX_NAME_CHARS, ReadOptions, Reading,
};
use serde_json::Value;

use self::file::read_file;
pub use self::part::ImportPart;
pub(crate) use self::{
    file::{read_games, read_pasted_tree},
    part::{Batch, Content, Incoming},
};
use crate::{
    entry::{Details, Entry},
    error::{AppError, Checked},
    store::BATCH,
};

/// Reads games, a study or a database in any format, or a backup, and passes each part to
/// `deliver` for as long as that returns `true`.
pub fn read_import(
    name: &str,
    input: io::Result<impl Read>,
    options: ReadOptions,
    deliver: impl FnMut(ImportPart) -> bool,
) {
    read_import_with(name, input, Reading::new(options), deliver);
}

/// As [`read_import`], for a runtime that knows the player's language.
pub fn read_import_with(
    name: &str,
    input: io::Result<impl Read>,
    reading: Reading,
    mut deliver: impl FnMut(ImportPart) -> bool,
) {
    let file: String = name.chars().take(MAX_NAME_CHARS).collect();
    let mut deliver = |content, end| deliver(ImportPart { file: file.clone(), content, end });
    let read = |mut input: &mut dyn Read, deliver: &mut dyn FnMut(_, _) -> bool| -> Checked {
        let mut bytes = Vec::new();
        (&mut input).take(BACKUP_HEAD_BYTES as u64).read_to_end(&mut bytes)?;
        if inarow_records::is_backup(&bytes) {
            let reader = BackupReader::new(bytes.chain(input)).map_err(AppError::Backup)?;
            read_backup(reader, deliver);
        } else {
            input.take(MAX_DATABASE_BYTES as u64).read_to_end(&mut bytes)?;
            read_file(name, &bytes, &reading, deliver)?;
        }
        Ok(())
    };
    if let Err(cause) = input.map_err(Into::into).and_then(|mut it| read(&mut it, &mut deliver)) {
        deliver(Content::Nothing, Some(Err(cause)));
    }
}

fn read_backup(
    mut reader: BackupReader<impl Read>,
    deliver: &mut dyn FnMut(Content, Option<Checked>) -> bool,
) {
    loop {
        let (mut games, mut parts, mut damaged, mut end) = (Vec::new(), Vec::new(), 0, None);
        while end.is_none() && games.len() + parts.len() + damaged < BATCH {
            match reader.next_item() {
                Some(Ok(BackupItem::Game(game, details))) => match restored((*game, details)) {
                    Some(entry) => games.push(entry),
                    None => damaged += 1,
                },
                Some(Ok(BackupItem::Section(name, part))) => parts.push(Some((name, part))),
                Some(Ok(_)) => parts.push(None),
                Some(Err(BackupError::BadEntry { .. })) => damaged += 1,
                Some(Err(error)) => end = Some(Err(AppError::Backup(error))),
                None => end = Some(Ok(())),
            }
        }
        let is_last = end.is_some();
        if !deliver(Content::Backup { games, damaged, parts }, end) || is_last {
            return;
        }
    }
}

fn restored((BackupEntry { record, saved }, details): (BackupEntry, Value)) -> Option<Entry> {
    let details: Option<Details> = serde_json::from_value(details).ok()?;
    Some(Entry { copy_of: None, ..Entry::assemble(record, saved, details.unwrap_or_default())? })
}
