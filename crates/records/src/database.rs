//! Reading the games of a file one by one.

use std::vec;

use encoding_rs::Encoding;

use crate::{
    ForeignFormat, Format, Imported, ImportedStudy, ReadError, ReadNote, ReadOptions, bdt,
    encoding::{self, Decoded, Region},
    imported::Next,
    is_backup,
    json::{self, Listed},
    limits::{MAX_DATABASE_BYTES, MAX_DATABASE_GAMES, MAX_FILE_BYTES, MAX_STUDY_BYTES},
    moves, playok, pos, psq,
    recognise::{has_controls, is_binary, recognise},
    renlib, rif, sav, sgf, site_link,
    text::{Cursor, fold},
};

/// The games of a file in any format, each read and checked as it is asked for.
///
/// An unreadable game is an `Err` among the others. Broken syntax ends the games early, and
/// [`Database::fault`] then says why.
///
/// ```
/// use inarow_records::{Database, ReadOptions};
///
/// let mut games = Database::new(b"(;B[hh])(;B[zz])(;B[", &ReadOptions::default())?;
/// assert!(games.by_ref().map(|game| game.is_ok()).eq([true, false]));
/// assert!(games.fault().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Database {
    format: Format,
    options: ReadOptions,
    source: Source,
    text: String,
    cursor: Cursor,
    guess: Option<&'static Encoding>,
    /// Whether the file may be no text at all, so that its first error must not quote it.
    is_doubtful: bool,
    given: usize,
    end: Option<Result<(), ReadError>>,
}

enum Source {
    /// Formats that never hold many games are read at once.
    Listed(vec::IntoIter<Listed>),
    Library(Option<Box<ImportedStudy>>),
    Sgf,
    Rif(rif::Tables),
    Lines(fn(&str, &mut Cursor, &ReadOptions) -> Next<Imported>),
}

impl Database {
    /// `bytes` may be up to [`MAX_DATABASE_BYTES`] long.
    pub fn new(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        Self::open(bytes, options, None, MAX_DATABASE_BYTES)
    }

    pub(crate) fn open(
        bytes: &[u8],
        options: &ReadOptions,
        region: Option<Region>,
        max: usize,
    ) -> Result<Self, ReadError> {
        if is_backup(bytes) {
            return Err(ReadError::IsBackup);
        }
        if bytes.starts_with(renlib::MAGIC) {
            check_size(bytes, max.min(MAX_STUDY_BYTES))?;
            let library = Box::new(renlib::read(bytes, options, region)?);
            return Ok(Self::of(Format::Lib, options, Source::Library(Some(library))));
        }
        // A short text can have the shape of a pos file by chance, and then it is what it reads as.
        let reads = |mut games: Self| games.next().is_some_and(|game| game.is_ok());
        if pos::is_pos(bytes)
            && (!bytes.is_ascii() || !Self::of_text(bytes, options, region, max).is_ok_and(reads))
        {
            return Ok(Self::of(Format::Pos, options, one(pos::read(bytes, options))));
        }
        if let Some(kind) = ForeignFormat::of_bytes(bytes) {
            return Err(ReadError::NotRead { kind });
        }
        Self::of_text(bytes, options, region, max)
    }

    fn of(format: Format, options: &ReadOptions, source: Source) -> Self {
        let (text, guess, is_doubtful, given, end) = Default::default();
        let (options, cursor) = (*options, Cursor::START);
        Self { format, options, source, text, cursor, guess, is_doubtful, given, end }
    }

    fn of_text(
        bytes: &[u8],
        options: &ReadOptions,
        region: Option<Region>,
        max: usize,
    ) -> Result<Self, ReadError> {
        if is_binary(bytes) {
            return Err(ReadError::UnknownFormat);
        }
        check_size(bytes, max.min(MAX_DATABASE_BYTES))?;
        let Decoded { text, guess } = encoding::decode_in(bytes, region);
        if text.trim().is_empty() {
            return Err(ReadError::EmptyInput);
        }
        let (start, format) = recognise(&text);
        match format {
            Format::Json => check_size(bytes, MAX_STUDY_BYTES)?,
            Format::Moves | Format::Sav => check_size(bytes, MAX_FILE_BYTES)?,
            _ => {}
        }
        let is_doubtful = has_controls(&text);
        let source = Source::of(format, &text, start, options)
            .map_err(|cause| if is_doubtful { ReadError::UnknownFormat } else { cause })?;
        let mut database = Self { guess, is_doubtful, ..Self::of(format, options, source) };
        if !matches!(database.source, Source::Listed(_)) {
            database.cursor.advance(&text, start);
            database.text = text;
        }
        Ok(database)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// How much of the file has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let (done, all) = match &self.source {
            _ if self.end.is_some() => (1, 1),
            Source::Listed(rest) => (self.given, self.given + rest.len()),
            Source::Library(_) => (self.given, 1),
            _ => (self.cursor.offset, self.text.len()),
        };
        done as f64 / all.max(1) as f64
    }

    /// Why the games ended before the file did.
    pub fn fault(&self) -> Option<&ReadError> {
        self.end.as_ref()?.as_ref().err()
    }

    /// As [`Iterator::next`], with all of the game's lines, comments, labels and marks.
    pub fn next_study(&mut self) -> Option<Result<ImportedStudy, ReadError>> {
        let mut found = self.step(|this| match &mut this.source {
            Source::Listed(games) => {
                Ok(games.next().map(|(game, tree)| json::study_of(game?, tree)))
            }
            Source::Library(library) => Ok(library.take().map(|library| Ok(*library))),
            Source::Sgf => sgf::next_study(&this.text, &mut this.cursor, &this.options),
            _ => Ok(this.next_game()?.map(|game| game.map(ImportedStudy::of_game))),
        })?;
        if let Ok(found) = &mut found {
            found.notes.extend(self.guess.map(ReadNote::encoding_guessed));
        }
        Some(found)
    }

    fn next_game(&mut self) -> Next<Imported> {
        let Self { text, cursor, options, .. } = self;
        match &mut self.source {
            Source::Listed(games) => Ok(games.next().map(|(game, _)| game)),
            Source::Library(library) => Ok(library.take().map(|library| Ok(library.main_line()))),
            Source::Sgf => sgf::next(text, cursor, options),
            Source::Rif(tables) => tables.next(text, cursor, options),
            Source::Lines(next) => next(text, cursor, options),
        }
    }

    fn step<T>(&mut self, next: impl FnOnce(&mut Self) -> Next<T>) -> Option<Result<T, ReadError>> {
        if self.end.is_some() {
            return None;
        }
        let unquoted = self.is_doubtful && self.given == 0;
        let unquote = |cause| if unquoted { ReadError::UnknownFormat } else { cause };
        self.end = Some(match next(self) {
            Ok(Some(_)) if self.given == MAX_DATABASE_GAMES => {
                Err(ReadError::TooManyGames { max: MAX_DATABASE_GAMES })
            }
            Ok(Some(game)) => {
                self.given += 1;
                return Some(game.map_err(unquote));
            }
            Ok(None) if self.given == 0 => Err(ReadError::EmptyInput),
            Ok(None) => Ok(()),
            Err(cause) => Err(unquote(cause)),
        });
        None
    }
}

impl Iterator for Database {
    type Item = Result<Imported, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut found = self.step(Self::next_game)?;
        if let Ok(Imported { record, notes, .. }) = &mut found {
            let names = [&record.title, &record.players[0].name, &record.players[1].name];
            let guess = self.guess.filter(|_| names.iter().any(|name| !name.is_ascii()));
            notes.extend(guess.map(ReadNote::encoding_guessed));
        }
        Some(found)
    }
}

impl Source {
    /// The reader for `text`, in which `format` opens at `start`.
    fn of(
        format: Format,
        text: &str,
        start: usize,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        Ok(match format {
            Format::Json => Self::Listed(json::read(text, start, options)?.into_iter()),
            Format::Sgf => Self::Sgf,
            Format::Psq => Self::Lines(psq::next),
            Format::Bdt => Self::Lines(bdt::next),
            Format::Playok => Self::Lines(playok::next),
            Format::Rif => Self::Rif(rif::Tables::read(&text[start..])?),
            Format::Sav => one(sav::read(text, options)),
            Format::Moves | Format::Lib | Format::Pos => {
                let text = fold(text);
                if let Some(kind) = ForeignFormat::of_lines(&text) {
                    return Err(ReadError::NotRead { kind });
                }
                let linked = site_link::read_all(&text, options)?;
                if linked.is_empty() {
                    return Ok(one(moves::read(&text, options)));
                }
                let games = linked.into_iter().map(|game| (game, None));
                Self::Listed(games.collect::<Vec<_>>().into_iter())
            }
        })
    }
}

fn one(game: Result<Imported, ReadError>) -> Source {
    Source::Listed(vec![(game, None)].into_iter())
}

fn check_size(bytes: &[u8], max: usize) -> Result<(), ReadError> {
    if bytes.len() > max { Err(ReadError::FileTooLarge { max }) } else { Ok(()) }
}
