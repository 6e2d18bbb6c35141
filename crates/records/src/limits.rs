//! The bounds on input. `docs/formats.md` lists them.

/// The largest file that [`read`](crate::read()) takes. Backups are streamed, and may be larger.
pub const MAX_FILE_BYTES: usize = 8 << 20;

/// The largest file that [`read_study`](crate::read_study) takes.
pub const MAX_STUDY_BYTES: usize = 128 << 20;

/// The most moves in one study, counting those that were deleted since it was opened.
pub const MAX_STUDY_NODES: usize = 4_000_000;

/// The longest comment, as UTF-8.
pub const MAX_COMMENT_BYTES: usize = 64 << 10;

pub const MAX_LABEL_CHARS: usize = 16;

/// The largest file that a [`Database`](crate::Database) takes.
pub const MAX_DATABASE_BYTES: usize = 256 << 20;

pub(crate) const MAX_DATABASE_GAMES: usize = 1_000_000;

/// The most comments, labels and marks together in a study that is read.
pub(crate) const MAX_ANNOTATIONS: usize = 4_000_000;

/// How often a file may come back to a node that it has annotated, with more to say.
pub(crate) const MAX_REPEATED_NOTES: usize = 100_000;

/// The most rules, players and tournaments together in a rif file.
pub(crate) const MAX_RIF_ROWS: usize = 500_000;

/// The most games in one backup.
pub(crate) const MAX_BACKUP_GAMES: usize = 1_000_000;

/// How much of a file [`is_backup`](crate::is_backup) looks at.
pub const BACKUP_HEAD_BYTES: usize = 512;

/// The longest line of a backup. A game of the greatest length takes under a tenth of it.
pub(crate) const MAX_ENTRY_BYTES: usize = 1 << 20;

pub(crate) const MAX_FILE_GAMES: usize = 10_000;

/// How deep the branches of SGF or RenLib nest. Some programs open one for every move, so this is
/// above the longest game.
pub(crate) const MAX_TREE_DEPTH: usize = 1024;

/// The limit is serde_json's.
pub(crate) const MAX_JSON_DEPTH: usize = 127;

/// The most points that one SGF game may add or erase. The largest board has 400.
pub(crate) const MAX_SETUP_POINTS: usize = 1000;

/// The most values under the known keys of one JSON game. The longest game has about 3,300.
pub(crate) const MAX_JSON_VALUES: usize = 100_000;

/// The longest string under a known key of a JSON game.
pub(crate) const MAX_JSON_STRING_BYTES: usize = 64 << 10;

/// How much of a file the detector of encodings sees, from the first byte that is not ASCII.
pub(crate) const DETECTED_BYTES: usize = 256 << 10;
