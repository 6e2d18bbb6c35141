//! A whole Library as one file: a header line, a line for each game, and a line with their count.
//!
//! Each line is JSON by itself, so memory does not grow with the Library and damage stops at the
//! next line end. The count shows a file that was cut between two lines.
//!
//! After the games may come the parts of named sections, a line each. They repeat the count, so a
//! reader that knows no sections takes them for closing lines and passes over them.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;
use ts_rs::TS;

use crate::{
    BACKUP_HEAD_BYTES, ReadError, Record, encoding,
    error::damaged,
    json,
    limits::{MAX_BACKUP_GAMES, MAX_ENTRY_BYTES},
};

/// The ending of a backup's name, without the dot.
pub const BACKUP_EXTENSION: &str = "inarow-backup";

const FORMAT: &str = "inarow-backup";
const VERSION: u64 = 1;
/// How the line of a section starts, by which even a damaged one is told from a game.
const SECTION_START: &str = r#"{"section":"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackupEntry {
    pub record: Record,
    /// Whether the player saved this game, rather than the app keeping it.
    pub saved: bool,
}

/// One line of a backup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BackupItem {
    /// With the game's details as they were written, or null if it has none.
    Game(Box<BackupEntry>, Value),
    /// A part of the section with that name.
    Section(String, Value),
    DamagedSection,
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

    /// Adds a part of the section `name`, after the last game. A part of more than 1 MiB is
    /// refused, since no reader would take it.
    pub fn add_section(&mut self, name: &str, part: &Value) -> Result<(), BackupError> {
        let (quoted, count) = (Value::from(name), self.count);
        let line = format!(r#"{SECTION_START}{quoted},"count":{count},"part":{part}}}"#);
        if line.len() > MAX_ENTRY_BYTES {
            let detail = format!("a part of the section {quoted} is over {MAX_ENTRY_BYTES} bytes");
            return Err(BackupError::BackupIo { detail });
        }
        Ok(writeln!(self.output, "{line}")?)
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
    /// How many lines of sections have been read.
    parts: usize,
    /// The count in the last line read, if that was a closing line.
    expected: Option<usize>,
    done: bool,
}

impl<R: Read> BackupReader<R> {
    pub fn new(input: R) -> Result<Self, BackupError> {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let input = BufReader::new(decoded);
        let mut reader = Self { input, found: 0, parts: 0, expected: None, done: false };
        let header = reader.next_line()?.and_then(|line| line.value.ok()).unwrap_or_default();
        match header["version"].as_u64().filter(|_| header["format"] == FORMAT) {
            Some(VERSION) => Ok(reader),
            Some(version) if version > VERSION => Err(BackupError::NewerBackup { version }),
            _ => Err(BackupError::NotBackup),
        }
    }

    /// As `next`, with the game's details as they were written, or null if it has none.
    pub fn next_with_details(&mut self) -> Option<Result<(BackupEntry, Value), BackupError>> {
        std::iter::from_fn(|| self.next_item()).find_map(|item| match item {
            Ok(BackupItem::Game(entry, details)) => Some(Ok((*entry, details))),
            Ok(BackupItem::Section(..) | BackupItem::DamagedSection) => None,
            Err(error) => Some(Err(error)),
        })
    }

    /// As `next`, with the sections too.
    pub fn next_item(&mut self) -> Option<Result<BackupItem, BackupError>> {
        if self.done {
            return None;
        }
        let item = self.read_item().transpose();
        self.done = !matches!(item, Some(Ok(_) | Err(BackupError::BadEntry { .. })));
        item
    }

    /// The next line that is not blank, parsed.
    fn next_line(&mut self) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() {
            line.clear();
            let limit = MAX_ENTRY_BYTES as u64 + 1;
            if self.input.by_ref().take(limit).read_until(b'\n', &mut line)? == 0 {
                return Ok(None);
            }
        }
        let value = if line.len() > MAX_ENTRY_BYTES && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            Err(ReadError::FileTooLarge { max: MAX_ENTRY_BYTES })
        } else {
            serde_json::from_slice::<Value>(&line).map_err(json::syntax_error)
        };
        let is_section = match &value {
            Ok(value) => value.get("section").is_some() && value.get("game").is_none(),
            Err(_) => line.starts_with(SECTION_START.as_bytes()),
        };
        Ok(Some(Line { value, is_section }))
    }

    fn read_item(&mut self) -> Result<Option<BackupItem>, BackupError> {
        while let Some(Line { value: line, is_section }) = self.next_line()? {
            if is_section {
                if self.parts == MAX_BACKUP_GAMES {
                    return Err(BackupError::BackupTooLarge { max: MAX_BACKUP_GAMES });
                }
                (self.parts, self.expected) = (self.parts + 1, None);
                return Ok(Some(line.ok().and_then(section).unwrap_or(BackupItem::DamagedSection)));
            }
            let count = line.as_ref().ok().and_then(|value| value["count"].as_u64());
            self.expected = count.and_then(|count| count.try_into().ok());
            if self.expected.is_some() {
                continue;
            }
            if self.found == MAX_BACKUP_GAMES {
                return Err(BackupError::BackupTooLarge { max: MAX_BACKUP_GAMES });
            }
            self.found += 1;
            let entry = line.and_then(|mut value| {
                Ok(BackupItem::Game(Box::new(entry(&value)?), value["details"].take()))
            });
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

struct Line {
    value: Result<Value, ReadError>,
    is_section: bool,
}

fn section(mut line: Value) -> Option<BackupItem> {
    let name = line["section"].as_str()?.to_owned();
    Some(BackupItem::Section(name, line.get_mut("part")?.take()))
}

fn entry(value: &Value) -> Result<BackupEntry, ReadError> {
    let record = Record::from_json(&value["game"])?;
    let saved = value["saved"].as_bool().ok_or_else(|| damaged("`saved` is missing"))?;
    Ok(BackupEntry { record, saved })
}
