//! The ways to read a file: as a list of games, as a study, or game by game.

use crate::{
    Database, Imported, ImportedStudy, ReadError, ReadNote, ReadOptions,
    encoding::Region,
    limits::{MAX_DATABASE_BYTES, MAX_FILE_BYTES, MAX_FILE_GAMES, MAX_STUDY_BYTES},
};

/// Reads every game in `bytes`, whatever their format and encoding. The list is never empty.
///
/// Its notes leave out a guessed encoding, dropped comments and a league's unstated result, which
/// [`Reading::games`] tells too.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Imported>, ReadError> {
    use ReadNote::{CommentsLeftOut, DecidedOffBoard, EncodingGuessed};
    let mut games = Reading::new(*options).games(bytes)?;
    for game in &mut games {
        game.notes.retain(|note| {
            !matches!(note, EncodingGuessed { .. } | CommentsLeftOut | DecidedOffBoard)
        });
    }
    Ok(games)
}

/// Reads the first game or tree in `bytes`, whatever their format and encoding.
pub fn read_study(bytes: &[u8], options: &ReadOptions) -> Result<ImportedStudy, ReadError> {
    Reading::new(*options).study(bytes)
}

/// All that is known before a file is read: the options, and the language of who reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    options: ReadOptions,
    region: Option<Region>,
}

impl Reading {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, region: None }
    }

    /// A short name in a file that states no encoding can be valid Chinese, Japanese and Korean at
    /// once. The language, as in `zh-Hans` or `zh_CN.UTF-8`, then decides.
    #[must_use]
    pub fn in_language(self, tag: &str) -> Self {
        Self { region: Region::of_language(tag), ..self }
    }

    pub fn options(&self) -> ReadOptions {
        self.options
    }

    /// The main line of every game. An unreadable one does not keep the others from opening, but
    /// broken syntax does. The list is never empty.
    pub fn games(&self, bytes: &[u8]) -> Result<Vec<Imported>, ReadError> {
        let mut database = Database::open(bytes, &self.options, self.region, MAX_FILE_BYTES)?;
        let (mut games, mut failed) = (Vec::<Imported>::new(), Vec::new());
        for (number, game) in (1..).zip(&mut database) {
            match game {
                _ if number > MAX_FILE_GAMES => {
                    return Err(ReadError::TooManyGames { max: MAX_FILE_GAMES });
                }
                Ok(game) => games.push(game),
                Err(cause) => failed.push((number, cause)),
            }
        }
        if let Some(fault) = database.fault() {
            return Err(fault.clone());
        }
        let mut failed = failed.into_iter();
        let Some(first) = games.first_mut() else {
            return Err(failed.next().map_or(ReadError::UnknownFormat, |(_, cause)| cause));
        };
        first.notes.extend(failed.map(|(number, cause)| ReadNote::GameLeftOut { number, cause }));
        Ok(games)
    }

    /// The first game, with its whole tree. A note counts the others.
    pub fn study(&self, bytes: &[u8]) -> Result<ImportedStudy, ReadError> {
        let mut database = Database::open(bytes, &self.options, self.region, MAX_STUDY_BYTES)?;
        let first = database.next_study().transpose()?;
        let count = database.by_ref().count();
        let (Some(mut first), None) = (first, database.fault()) else {
            return Err(database.fault().cloned().unwrap_or(ReadError::EmptyInput));
        };
        first.notes.extend((count > 0).then_some(ReadNote::OtherGamesLeftOut { count }));
        Ok(first)
    }

    pub fn database(&self, bytes: &[u8]) -> Result<Database, ReadError> {
        Database::open(bytes, &self.options, self.region, MAX_DATABASE_BYTES)
    }
}
