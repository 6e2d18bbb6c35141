//! What a file holds, in the parts that the core takes one at a time.

use inarow_records::{GameId, ReadNote, Study};

use crate::{chunk::Chunk, entry::Entry, error::Checked, section::NamedPart};

/// Some of what a file holds.
#[derive(Debug)]
pub struct ImportPart {
    pub(crate) file: String,
    pub(crate) content: Content,
    /// With the last part: whether the file was read to its end.
    pub(crate) end: Option<Checked>,
}

impl ImportPart {
    pub fn is_last(&self) -> bool {
        self.end.is_some()
    }
}

#[derive(Debug)]
pub(crate) enum Content {
    Games {
        games: Vec<Entry>,
        notes: Vec<ReadNote>,
    },
    /// A section's line that is damaged is `None`.
    Backup {
        games: Vec<Entry>,
        damaged: usize,
        parts: Vec<Option<NamedPart>>,
    },
    Study(Box<Incoming>),
    Collection(Batch),
    Nothing,
}

/// A study that was read, ready to be stored.
#[derive(Debug)]
pub(crate) struct Incoming {
    /// It follows from the file's content, so that the same file is known when it comes again.
    pub(crate) id: GameId,
    pub(crate) study: Study,
    pub(crate) text: String,
    pub(crate) notes: Vec<ReadNote>,
    /// Whether it goes on the study board. A game with notes goes on the game's board instead.
    pub(crate) is_shown: bool,
}

/// The next games of a database.
#[derive(Debug)]
pub(crate) struct Batch {
    /// It follows from the file's content, as a study's id does.
    pub(crate) source: GameId,
    pub(crate) chunks: Vec<Chunk>,
    /// How many were unreadable.
    pub(crate) skipped: usize,
    /// How much of the file has been read.
    pub(crate) percent: u8,
}
