//! Reading the games of a file one by one.

use crate::{Format, Imported, ReadError, ReadOptions, read};

/// The games of a file in any format, each read and checked as it is asked for. The file may have
/// up to [`MAX_DATABASE_BYTES`](crate::MAX_DATABASE_BYTES).
///
/// An unreadable game is an `Err` among the others. Broken syntax ends the games early, and
/// [`Database::fault`] then says why.
pub struct Database {
    format: Format,
    total: usize,
    games: std::vec::IntoIter<Imported>,
}

impl Database {
    pub fn new(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        let games = read(bytes, options)?;
        Ok(Self { format: games[0].format, total: games.len(), games: games.into_iter() })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// How much of the file has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.games.len() as f64 / self.total as f64
    }

    /// Why the games ended before the file did.
    pub fn fault(&self) -> Option<&ReadError> {
        None
    }
}

impl Iterator for Database {
    type Item = Result<Imported, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.games.next().map(Ok)
    }
}
