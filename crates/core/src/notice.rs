//! Things that the player is told once.

use inarow_records::{GameId, Loss, ReadNote};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    entry::Summary,
    error::{AppError, FileError},
};

const MOST_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum News {
    /// An unfinished game made way for another; `load` brings it back.
    Shelved {
        game: GameId,
        /// `false` for an unchanged copy, which has no place of its own in the Library.
        listed: bool,
    },
    /// A named copy has reached the disk.
    Saved {
        title: String,
    },
    /// `undelete` brings it back.
    Deleted {
        game: GameId,
        /// `None` for a game that the Library did not list.
        summary: Option<Box<Summary>>,
    },
    /// Damaged files, `file` among them, were moved to the `damaged` folder.
    SetAside {
        count: usize,
        file: String,
    },
    /// Files that are unreadable or from a newer version, `file` among them, were not touched.
    LeftAlone {
        count: usize,
        file: String,
        cause: AppError,
    },
    Opened {
        count: usize,
        notes: Vec<ReadNote>,
        /// Whether the first went on the board. Those of a file found in `games` do not.
        shown: bool,
    },
    /// A file's variations and comments are in a study of `size` moves.
    StudyOpened {
        id: GameId,
        title: String,
        size: usize,
        notes: Vec<ReadNote>,
        /// Whether it went on the study board. Otherwise its main line was opened as a game.
        shown: bool,
    },
    /// A study could not be backed up, restored or made from pasted text.
    StudyLeftOut {
        title: String,
        cause: AppError,
    },
    /// A study or a collection. `study_undelete` brings it back.
    StudyDeleted {
        id: GameId,
        title: String,
    },
    /// Another study's moves were added. `lost` of its labels and marks found their point taken.
    Merged {
        added: usize,
        lost: usize,
    },
    /// A database is in a collection, `whole` unless it was stopped or cut short.
    Collected {
        title: String,
        games: usize,
        skipped: usize,
        whole: bool,
    },
    NotOpened {
        file: String,
        cause: AppError,
    },
    /// A friend's link was something other than their next turn.
    LinkOpened {
        finding: LinkFinding,
    },
    /// The computer was offered a draw, and plays on.
    DrawDeclined,
    Exported {
        losses: Vec<Loss>,
    },
    NotExported {
        cause: AppError,
    },
    BackedUp {
        count: usize,
    },
    Restored {
        added: usize,
        known: usize,
        damaged: usize,
        /// Whether the backup held settings or progress, which have been merged.
        progress: bool,
        /// How many parts of those were damaged, or from a newer version.
        unread: usize,
    },
    /// The player tried to leave with changes that cannot be written.
    Unsaved {
        cause: FileError,
    },
    Failed {
        cause: AppError,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LinkFinding {
    /// The player made it.
    Own,
    Repeated,
    Old,
    /// It plays on in a game that has ended here.
    Ended,
    /// Another guest answered the same invitation, and has a game of their own now.
    SecondAnswer,
    /// This device did not have the game, and has taken the seat that the link is for.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Notice {
    id: u32,
    news: News,
}

#[derive(Default)]
pub(crate) struct Notices {
    shown: Vec<Notice>,
    last_id: u32,
}

impl Notices {
    /// Shows `news` in the place of any earlier news of its kind, unless that reports on the data.
    pub(crate) fn post(&mut self, news: News) {
        if !matches!(news, News::SetAside { .. } | News::LeftAlone { .. }) {
            self.withdraw(|old| std::mem::discriminant(old) == std::mem::discriminant(&news));
        }
        self.withdraw(|old| *old == news);
        if self.shown.len() == MOST_SHOWN {
            self.shown.remove(0);
        }
        self.last_id += 1;
        self.shown.push(Notice { id: self.last_id, news });
    }

    pub(crate) fn withdraw(&mut self, is_stale: impl Fn(&News) -> bool) {
        self.shown.retain(|notice| !is_stale(&notice.news));
    }

    pub(crate) fn dismiss(&mut self, id: u32) {
        self.shown.retain(|notice| notice.id != id);
    }

    pub(crate) fn shown(&self) -> &[Notice] {
        &self.shown
    }
}
