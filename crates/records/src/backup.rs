//! A whole Library as one file: a header line, a line for each game, and a line with their count.
//!
//! Each line is JSON by itself, so memory does not grow with the Library and damage stops at the
//! next line end. The count shows a file that was cut between two lines.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;
use ts_rs::TS;

use crate::{
    BACKUP_HEAD_BYTES, ReadError, Record, encoding, json,
    limits::{MAX_BACKUP_GAMES, MAX_ENTRY_BYTES},
};

/// The ending of a backup's name, without the dot.
pub const BACKUP_EXTENSION: &str = "inarow-backup";

const FORMAT: &str = "inarow-backup";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackupEntry {
    pub record: Record,
    /// Whether the player saved this game, rather than the app keeping it.
    pub saved: bool,
}

/// What went wrong with a backup. It serialises as a `code` with values for the UI to word.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum BackupError {
    #[error("this is not a backup of an Inarow Library")]
    NotBackup,
    #[error("the backup has format version {version}, from a newer Inarow")]
    NewerBackup {
        #[ts(type = "number")]
        version: u64,
    },
    /// Reading goes on after this one. `number` counts the entries from 1.
    #[error("game {number} of the backup: {cause}")]
    BadEntry { number: usize, cause: ReadError },
    #[error("the backup is cut short after {found} games")]
    BackupTruncated { found: usize },
    #[error("the backup should hold {expected} games, but holds {found}")]
    BackupMiscounted { expected: usize, found: usize },
    #[error("a backup holds at most {max} games")]
    BackupTooLarge { max: usize },
    #[error("{detail}")]
    BackupIo { detail: String },
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        Self::BackupIo { detail: error.to_string() }
    }
}

/// Whether a file that starts with `head` is a backup, of any version. [`BACKUP_HEAD_BYTES`] of it
/// are enough.
pub fn is_backup(head: &[u8]) -> bool {
    let text = encoding::decode(&head[..head.len().min(BACKUP_HEAD_BYTES)]);
    let bare: String = text.split_whitespace().collect();
    let first_object = bare.split('}').next().unwrap_or_default();
    first_object.starts_with('{') && first_object.contains(&format!(r#""format":"{FORMAT}""#))
}

/// Writes a backup game by game, through a buffer of its own.
pub struct BackupWriter<W: Write> {
    output: BufWriter<W>,
    count: usize,
}

impl<W: Write> BackupWriter<W> {
    pub fn new(output: W) -> Result<Self, BackupError> {
        let mut output = BufWriter::new(output);
        writeln!(output, r#"{{"format":"{FORMAT}","version":{VERSION}}}"#)?;
        Ok(Self { output, count: 0 })
    }

    pub fn add(&mut self, record: &Record, saved: bool) -> Result<(), BackupError> {
        self.write_line(record, saved, None::<&()>)
    }

    /// Adds a game with `details`: whatever else the app keeps about it, which other readers ignore.
    pub fn add_with_details(
        &mut self,
        record: &Record,
        saved: bool,
        details: &impl Serialize,
    ) -> Result<(), BackupError> {
        self.write_line(record, saved, Some(details))
    }

    /// Flushes, and gives the output, so that a buffer in memory can be emptied along the way.
    pub fn flushed(&mut self) -> Result<&mut W, BackupError> {
        self.output.flush()?;
        Ok(self.output.get_mut())
    }

    fn write_line(
        &mut self,
        record: &Record,
        saved: bool,
        details: Option<&impl Serialize>,
    ) -> Result<(), BackupError> {
        if self.count == MAX_BACKUP_GAMES {
            return Err(BackupError::BackupTooLarge { max: MAX_BACKUP_GAMES });
        }
        write!(self.output, r#"{{"saved":{saved},"game":"#)?;
        serde_json::to_writer(&mut self.output, record).map_err(io::Error::from)?;
        if let Some(details) = details {
            self.output.write_all(br#","details":"#)?;
            serde_json::to_writer(&mut self.output, details).map_err(io::Error::from)?;
        }
        self.output.write_all(b"}\n")?;
        self.count += 1;
        Ok(())
    }

    /// Writes the closing line, without which the backup reads as cut short, and flushes.
    pub fn finish(mut self) -> Result<W, BackupError> {
        writeln!(self.output, r#"{{"count":{}}}"#, self.count)?;
        self.output.flush()?;
        Ok(self.output.into_inner().map_err(io::IntoInnerError::into_error)?)
    }
}

/// Reads a backup game by game. It goes on after [`BackupError::BadEntry`]; any other error is its
/// last item.
pub struct BackupReader<R: Read> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    found: usize,
    /// The count in the last line read, if that was a closing line.
    expected: Option<usize>,
    done: bool,
}

impl<R: Read> BackupReader<R> {
    pub fn new(input: R) -> Result<Self, BackupError> {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let mut reader =
            Self { input: BufReader::new(decoded), found: 0, expected: None, done: false };
        let header = reader.next_line()?.and_then(Result::ok).unwrap_or_default();
        match header["version"].as_u64().filter(|_| header["format"] == FORMAT) {
            Some(VERSION) => Ok(reader),
            Some(version) if version > VERSION => Err(BackupError::NewerBackup { version }),
            _ => Err(BackupError::NotBackup),
        }
    }

    /// As `next`, with the game's details as they were written, or null if it has none.
    pub fn next_with_details(&mut self) -> Option<Result<(BackupEntry, Value), BackupError>> {
        if self.done {
            return None;
        }
        let item = self.next_entry().transpose();
        self.done = !matches!(item, Some(Ok(_) | Err(BackupError::BadEntry { .. })));
        item
    }

    /// The next line that is not blank, parsed.
    fn next_line(&mut self) -> io::Result<Option<Result<Value, ReadError>>> {
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() {
            line.clear();
            let limit = MAX_ENTRY_BYTES as u64 + 1;
            if self.input.by_ref().take(limit).read_until(b'\n', &mut line)? == 0 {
                return Ok(None);
            }
        }
        if line.len() > MAX_ENTRY_BYTES && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            return Ok(Some(Err(ReadError::FileTooLarge { max: MAX_ENTRY_BYTES })));
        }
        Ok(Some(serde_json::from_slice(&line).map_err(json::syntax_error)))
    }

    fn next_entry(&mut self) -> Result<Option<(BackupEntry, Value)>, BackupError> {
        while let Some(line) = self.next_line()? {
            let count = line.as_ref().ok().and_then(|value| value["count"].as_u64());
            self.expected = count.and_then(|count| count.try_into().ok());
            if self.expected.is_some() {
                continue;
            }
            if self.found == MAX_BACKUP_GAMES {
                return Err(BackupError::BackupTooLarge { max: MAX_BACKUP_GAMES });
            }
            self.found += 1;
            let entry = line.and_then(|mut value| Ok((entry(&value)?, value["details"].take())));
            return entry
                .map(Some)
                .map_err(|cause| BackupError::BadEntry { number: self.found, cause });
        }
        match (self.expected, self.found) {
            (None, found) => Err(BackupError::BackupTruncated { found }),
            (Some(expected), found) if expected == found => Ok(None),
            (Some(expected), found) => Err(BackupError::BackupMiscounted { expected, found }),
        }
    }
}

impl<R: Read> Iterator for BackupReader<R> {
    type Item = Result<BackupEntry, BackupError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_with_details()?.map(|(entry, _)| entry))
    }
}

fn entry(value: &Value) -> Result<BackupEntry, ReadError> {
    let record = Record::from_json(&value["game"])?;
    let saved = value["saved"].as_bool().ok_or_else(|| json::damaged("`saved` is missing"))?;
    Ok(BackupEntry { record, saved })
}
