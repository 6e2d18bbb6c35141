//! Reading and writing games and studies in every format, and drawing them as diagrams.
//!
//! ```
//! use inarow_records::{Format, ReadOptions, read, write};
//!
//! let games = read(b"1. H8 I9 2. J10", &ReadOptions::default())?;
//! assert_eq!(write(&games[0].record, Format::Moves)?.text, "h8i9j10\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each format has a module of its name. `read` and `write` choose among them, and no format imports
//! those two. A reader finds its moves and leaves the rest to a `Draft`, or for a tree to a `Grower`.

mod backup;
mod bdt;
mod claim;
mod database;
mod date;
mod diagram;
mod draft;
mod encoding;
mod error;
mod foreign;
mod format;
mod imported;
mod json;
mod limits;
mod link;
mod loss;
mod moves;
mod name;
mod note;
mod options;
mod plain;
mod playok;
mod pos;
mod psq;
mod read;
mod recognise;
mod record;
mod renlib;
mod rif;
mod rule_names;
mod sav;
mod sgf;
mod site_link;
mod study;
mod text;
mod write;
mod written;

pub use backup::{
    BACKUP_EXTENSION, BackupEntry, BackupError, BackupItem, BackupReader, BackupWriter, is_backup,
};
pub use database::Database;
pub use diagram::{DiagramOptions, Drawing, DrawnPath, DrawnText, diagram, drawing};
pub use error::{ReadError, WriteError};
pub use foreign::ForeignFormat;
pub use format::Format;
pub use imported::{Imported, ImportedStudy};
pub use limits::{
    BACKUP_HEAD_BYTES, MAX_COMMENT_BYTES, MAX_DATABASE_BYTES, MAX_FILE_BYTES, MAX_LABEL_CHARS,
    MAX_STUDY_BYTES, MAX_STUDY_NODES,
};
pub use link::{Envelope, Link, LinkError, Pairing};
pub use loss::Loss;
pub use name::{MAX_NAME_CHARS, tidy_name};
pub use note::ReadNote;
pub use options::ReadOptions;
pub use read::{Reading, read, read_study};
pub use record::{GameId, Player, PlayerKind, Record, Timestamp};
pub use study::{
    Annotation, DeletedLine, Label, Mark, Shape, Study, StudyError, StudyNode, TreeCounts,
};
pub use write::{write, write_study};
pub use written::{Written, WrittenStudy};
