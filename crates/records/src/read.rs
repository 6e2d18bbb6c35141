//! Recognising a format by its content.

use inarow_rules::{RuleSet, Variant};

use crate::{
    Format, MAX_FILE_BYTES, ReadError, ReadNote, Record, encoding, is_backup, json,
    limits::MAX_FILE_GAMES, moves, psq, sgf,
};

/// How much of a file decides whether it is text.
const SAMPLE_BYTES: usize = 4096;

/// What to use where the input does not say. What a file stores always wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub rules: Option<RuleSet>,
    /// Width and height.
    pub size: Option<(u8, u8)>,
}

impl ReadOptions {
    /// A note for each option that `variant` does not follow.
    pub(crate) fn overruled_by(&self, variant: Variant) -> Vec<ReadNote> {
        let (rules, width, height) = (variant.rules(), variant.width(), variant.height());
        let mut notes = Vec::new();
        if self.rules.is_some_and(|asked| asked != rules) {
            notes.push(ReadNote::StoredRulesKept { rules });
        }
        if self.size.is_some_and(|asked| asked != (width, height)) {
            notes.push(ReadNote::StoredSizeKept { width, height });
        }
        notes
    }
}

/// A game that was read. Unless it came from our JSON it has a fresh id, and dates that the file
/// does not store are 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub record: Record,
    pub format: Format,
    pub notes: Vec<ReadNote>,
}

/// Reads every game in `bytes`, whatever their format and encoding. The list is never empty.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Imported>, ReadError> {
    if is_backup(bytes) {
        return Err(ReadError::IsBackup);
    }
    if is_binary(&encoding::decode(&bytes[..bytes.len().min(SAMPLE_BYTES)])) {
        return Err(ReadError::UnknownFormat);
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::FileTooLarge { max: MAX_FILE_BYTES });
    }
    let text = encoding::decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::EmptyInput);
    }
    // What is too short to be judged as binary must not be quoted either.
    let has_controls = || count_controls(&text) > 0;
    read_text(&text, options)
        .map_err(|cause| if has_controls() { ReadError::UnknownFormat } else { cause })
}

/// Whether `head` begins a picture, an archive or the like. A tenth of random bytes are control
/// characters, while a game has at most a stray one. A PDF can do without any.
fn is_binary(head: &str) -> bool {
    head.starts_with("%PDF-") || count_controls(head) > 2 + head.chars().count() / 50
}

/// Leaves out the zeros that a crash can leave at the end of a text file.
fn count_controls(text: &str) -> usize {
    let is_control = |c: &char| *c < ' ' && !c.is_whitespace() && *c != '\u{1a}';
    text.trim_end_matches('\0').chars().filter(is_control).count()
}

fn read_text(text: &str, options: &ReadOptions) -> Result<Vec<Imported>, ReadError> {
    let mut games = Games::default();
    match recognise(text) {
        (start, Format::Json) => json::read(text, start, options, &mut games)?,
        (start, Format::Sgf) => sgf::read(text, start, options, &mut games)?,
        (_, Format::Psq) => psq::read(text, options, &mut games)?,
        _ => moves::read(text, options, &mut games)?,
    }
    games.finish()
}

/// The format whose opening comes first, and where. One format's comments can quote another, and
/// a title can come before any.
fn recognise(text: &str) -> (usize, Format) {
    [
        (json::find(text), Format::Json),
        (sgf::find(text), Format::Sgf),
        (psq::find(text), Format::Psq),
    ]
    .into_iter()
    .filter_map(|(start, format)| Some((start?, format)))
    .min_by_key(|&(start, _)| start)
    .unwrap_or((0, Format::Moves))
}

/// The games of one file. An unreadable game does not keep the others from opening.
#[derive(Default)]
pub(crate) struct Games {
    read: Vec<Imported>,
    failed: Vec<(usize, ReadError)>,
}

impl Games {
    pub(crate) fn add(&mut self, game: Result<Imported, ReadError>) -> Result<(), ReadError> {
        let number = self.read.len() + self.failed.len() + 1;
        if number > MAX_FILE_GAMES {
            return Err(ReadError::TooManyGames { max: MAX_FILE_GAMES });
        }
        match game {
            Ok(game) => self.read.push(game),
            Err(cause) => self.failed.push((number, cause)),
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Imported>, ReadError> {
        let mut failed = self.failed.into_iter();
        let Some(first) = self.read.first_mut() else {
            return Err(failed.next().map_or(ReadError::UnknownFormat, |(_, cause)| cause));
        };
        first.notes.extend(failed.map(|(number, cause)| ReadNote::GameLeftOut { number, cause }));
        Ok(self.read)
    }
}
