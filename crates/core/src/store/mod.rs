//! The data folder: versioned documents, read on demand and written in the background.
//!
//! A read always gives the latest content, even if that has yet to reach the disk.

mod file_info;
mod reads;
mod writes;

use std::{collections::HashMap, sync::Arc};

use inarow_records::ReadError;

pub use self::file_info::FileInfo;
pub(crate) use self::writes::SaveState;
use self::{
    reads::{Reads, Stage},
    writes::{Phase, Writes},
};
use crate::{
    effect::{Change, Effects},
    error::{AppError, FileError, Ready},
    notice::News,
    now::Now,
    stored::{Flaw, Stored, decode, encode},
    ticket::Ticket,
};

/// How many files a long task reads or writes at a time, so that the player's own never queue long.
pub(crate) const BATCH: usize = 32;

/// What a read found. Any trouble is reported to the player by the store.
pub(crate) enum Loaded<T> {
    Found(T),
    /// There is no such file, or it was damaged and has been set aside.
    Absent,
    /// It cannot be read, or is from a newer version.
    Unreadable,
}

impl<T> Loaded<T> {
    pub(crate) fn found(self) -> Option<T> {
        match self {
            Self::Found(content) => Some(content),
            Self::Absent | Self::Unreadable => None,
        }
    }
}

/// Whether a file may be changed. One that has not been met yet may.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    /// The app has read or written it since launch, so it knows what a write would replace.
    Known,
    /// Every change to it does nothing.
    Protected,
}

#[derive(Default)]
pub(crate) struct Store {
    reads: Reads,
    writes: Writes,
    access: HashMap<String, Access>,
    /// The trouble that the player has yet to hear of: one piece of news for each kind.
    set_aside: Option<(usize, String)>,
    left_alone: Option<(usize, String, AppError)>,
}

impl Store {
    pub(crate) fn get<T: Stored>(&mut self, file: &str) -> Ready<Loaded<T>> {
        match self.writes.pending(file) {
            Some(Change::Write(document)) => {
                return Ok(T::deserialize(&**document).map_or(Loaded::Unreadable, Loaded::Found));
            }
            Some(Change::Remove | Change::Move { .. }) => return Ok(Loaded::Absent),
            None => {}
        }
        let stage = self.reads.file(file, T::MAX_BYTES)?;
        let cause = match stage {
            Stage::Absent => return Ok(Loaded::Absent),
            Stage::Read(bytes) => match decode(bytes) {
                Ok(content) => {
                    self.access.insert(file.to_owned(), Access::Known);
                    return Ok(Loaded::Found(content));
                }
                Err(Flaw::Damaged) if T::IS_CACHE => return Ok(Loaded::Absent),
                Err(Flaw::Damaged) => {
                    *stage = Stage::Damaged;
                    return self.reads.wait();
                }
                Err(Flaw::Newer { version }) => {
                    self.access.insert(file.to_owned(), Access::Protected);
                    ReadError::NewerVersion { version }.into()
                }
            },
            Stage::Failed(cause) => AppError::File(cause.clone()),
            _ => return Ok(Loaded::Unreadable),
        };
        *stage = Stage::Unreadable;
        if !T::IS_CACHE {
            self.leave_alone(file, cause);
        }
        Ok(Loaded::Unreadable)
    }

    /// Reads several files at once, so that [`Store::get`] need not wait for each.
    pub(crate) fn prefetch<T: Stored>(
        &mut self,
        files: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Ready {
        let mut all = Ok(());
        for file in files.into_iter().filter(|file| self.writes.pending(file.as_ref()).is_none()) {
            all = self.reads.file(file.as_ref(), T::MAX_BYTES).and(all);
        }
        all
    }

    /// The first `limit` bytes of a file that the app did not write, unless it cannot be read.
    pub(crate) fn bytes(&mut self, file: &str, limit: u64) -> Ready<Option<Vec<u8>>> {
        let stage = self.reads.file(file, limit)?;
        let cause = match stage {
            Stage::Read(bytes) => return Ok(Some(bytes.clone())),
            Stage::Failed(cause) => AppError::File(cause.clone()),
            _ => return Ok(None),
        };
        *stage = Stage::Unreadable;
        self.leave_alone(file, cause);
        Ok(None)
    }

    /// What is on the disk, without the changes that are pending.
    pub(crate) fn list(&mut self, folder: &str) -> Ready<Vec<FileInfo>> {
        Ok(self.reads.folder(folder)?.unwrap_or_else(|cause| {
            self.leave_alone(folder, AppError::File(cause));
            Vec::new()
        }))
    }

    pub(crate) fn put<T: Stored>(&mut self, file: &str, content: &T) {
        let phase = if file.contains('/') { Phase::Content } else { Phase::Pointer };
        self.change(file, Change::Write(Arc::new(encode(content))), phase);
    }

    /// Removes `file` once every write so far has succeeded.
    pub(crate) fn remove(&mut self, file: &str) {
        self.change(file, Change::Remove, Phase::CleanUp);
    }

    /// Moves `file` once every write so far has succeeded.
    pub(crate) fn retire(&mut self, file: &str, to: String) {
        self.change(file, Change::Move { to }, Phase::CleanUp);
    }

    /// Moves `file` ahead of any write. If newer content has yet to reach it, that is written to
    /// `to` instead, and `file` is removed afterwards.
    pub(crate) fn rename(&mut self, file: &str, to: String) {
        if let Some(write @ Change::Write(_)) = self.writes.pending(file) {
            self.change(&to, write.clone(), Phase::Content);
            self.remove(file);
        } else {
            self.change(file, Change::Move { to }, Phase::Early);
        }
    }

    fn change(&mut self, file: &str, change: Change, phase: Phase) {
        if *self.access.entry(file.to_owned()).or_insert(Access::Known) == Access::Known {
            self.reads.forget(file);
            self.writes.queue(file, change, phase);
        }
    }

    /// Tells the player that `file` is not used. A failure to read may pass, so it does not end
    /// the saving of a file that the app knows.
    pub(crate) fn leave_alone(&mut self, file: &str, cause: AppError) {
        self.access.entry(file.to_owned()).or_insert(Access::Protected);
        let count = self.left_alone.take().map_or(0, |(count, ..)| count) + 1;
        self.left_alone = Some((count, file.to_owned(), cause));
    }

    /// Whether a change to `file` would be made. It would not to one that was left alone.
    pub(crate) fn may_change(&self, file: &str) -> bool {
        self.access.get(file) != Some(&Access::Protected)
    }

    pub(crate) fn is_pending(&self, file: &str) -> bool {
        self.writes.pending(file).is_some()
    }

    /// Whether every pending change has been tried.
    pub(crate) fn is_idle(&self) -> bool {
        self.writes.is_idle()
    }

    pub(crate) fn state(&self) -> SaveState {
        self.writes.state()
    }

    pub(crate) fn retry_now(&mut self) {
        self.writes.retry_now();
    }

    pub(crate) fn on_read(
        &mut self,
        ticket: Ticket,
        contents: Vec<Result<Option<Vec<u8>>, FileError>>,
    ) {
        self.reads.receive(ticket, contents);
    }

    pub(crate) fn on_listed(&mut self, ticket: Ticket, files: Result<Vec<FileInfo>, FileError>) {
        self.reads.receive_listing(ticket, files);
    }

    pub(crate) fn on_written(
        &mut self,
        ticket: Ticket,
        results: Vec<Result<(), FileError>>,
        now: Now,
    ) {
        let Some((file, stage)) = self.reads.moved(ticket) else {
            return self.writes.finish_batch(ticket, results, now.steady);
        };
        if let Some(cause) = results.into_iter().find_map(Result::err) {
            *stage = Stage::Unreadable;
            self.leave_alone(&file, AppError::File(cause));
        } else {
            *stage = Stage::Absent;
            self.set_aside = Some((self.set_aside.take().map_or(0, |(count, _)| count) + 1, file));
        }
    }

    /// The trouble met so far, once no step is waiting to read more.
    pub(crate) fn take_news(&mut self) -> Vec<News> {
        if self.reads.is_waiting() {
            return Vec::new();
        }
        let set_aside = self.set_aside.take().map(|(count, file)| News::SetAside { count, file });
        let left_alone = self.left_alone.take().map(|(count, file, cause)| News::LeftAlone {
            count,
            file,
            cause,
        });
        set_aside.into_iter().chain(left_alone).collect()
    }

    /// Ends the handling of an event by asking for all that is wanted of the disk.
    pub(crate) fn request(&mut self, now: Now, effects: &mut Effects) {
        self.reads.request(now.date, effects);
        // A write must not overtake the move of a damaged file that it would replace.
        if !self.reads.is_moving() {
            self.writes.start_batch(now.steady, effects);
        }
    }
}
