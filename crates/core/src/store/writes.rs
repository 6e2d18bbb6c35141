//! Changes on their way to the disk, one batch at a time. What fails stays and is tried again.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    effect::{Change, Effect, Effects},
    error::FileError,
    ticket::Ticket,
};

const RETRY_AFTER_MS: u64 = 2000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "state", rename_all = "kebab-case")]
pub(crate) enum SaveState {
    /// Every change is on the disk.
    #[default]
    Saved,
    Saving,
    Failed {
        cause: FileError,
    },
}

/// When a change is made, relative to the others. A crash or a failure between any two of them
/// then loses nothing and leaves nothing dangling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    /// Moves into and out of the bin, which must work on a full disk.
    Early,
    /// Files in folders, such as games.
    Content,
    /// The files beside the folders, which may name those in them.
    Pointer,
    /// Getting rid of what other files replace. It waits until every write has succeeded.
    CleanUp,
}

struct Pending {
    change: Change,
    phase: Phase,
    /// Tells this change from a later one to the same file.
    serial: Ticket,
}

#[derive(Default)]
pub(super) struct Writes {
    pending: BTreeMap<String, Pending>,
    serials: Ticket,
    /// The batch that the runtime is working on.
    batch: Option<(Ticket, Vec<(String, Ticket)>)>,
    /// Whether there is reason to start another at once.
    due: bool,
    /// What went wrong with the last batch, and when to try again.
    failure: Option<(FileError, u64)>,
}

impl Writes {
    /// Takes the place of any change to `file` that is still pending.
    pub(super) fn queue(&mut self, file: &str, change: Change, phase: Phase) {
        let serial = self.serials.issue();
        self.pending.insert(file.to_owned(), Pending { change, phase, serial });
        self.due = true;
    }

    pub(super) fn pending(&self, file: &str) -> Option<&Change> {
        self.pending.get(file).map(|pending| &pending.change)
    }

    pub(super) fn retry_now(&mut self) {
        self.due = !self.pending.is_empty();
    }

    /// Whether every pending change has been tried.
    pub(super) fn is_idle(&self) -> bool {
        self.batch.is_none() && !self.due
    }

    pub(super) fn state(&self) -> SaveState {
        match &self.failure {
            _ if self.pending.is_empty() => SaveState::Saved,
            Some((cause, _)) => SaveState::Failed { cause: cause.clone() },
            None => SaveState::Saving,
        }
    }

    pub(super) fn start_batch(&mut self, steady: u64, effects: &mut Effects) {
        let retry = self.failure.as_ref().map(|&(_, at)| at);
        if self.batch.is_some() || self.pending.is_empty() {
            return;
        }
        if let Some(at) = retry.filter(|&at| !self.due && steady < at) {
            return effects.wake_at(at);
        }
        let is_writing = self.pending.values().any(|it| matches!(it.change, Change::Write(_)));
        let mut batch: Vec<_> = self
            .pending
            .iter()
            .filter(|(_, it)| !is_writing || it.phase != Phase::CleanUp)
            .collect();
        batch.sort_by_key(|(_, it)| (it.phase, it.serial));
        let changes = batch.iter().map(|&(file, it)| (file.clone(), it.change.clone())).collect();
        let ticket = effects.request(|ticket| Effect::Write { ticket, changes });
        self.batch =
            Some((ticket, batch.iter().map(|&(file, it)| (file.clone(), it.serial)).collect()));
        self.due = false;
    }

    pub(super) fn finish_batch(
        &mut self,
        ticket: Ticket,
        results: Vec<Result<(), FileError>>,
        steady: u64,
    ) {
        let Some((_, files)) = self.batch.take_if(|(own, _)| *own == ticket) else { return };
        self.failure = None;
        for ((file, serial), result) in files.into_iter().zip(results) {
            match result {
                Err(cause) => self.failure = Some((cause, steady + RETRY_AFTER_MS)),
                Ok(()) if self.pending.get(&file).is_some_and(|it| it.serial == serial) => {
                    self.pending.remove(&file);
                }
                Ok(()) => {}
            }
        }
        self.due = !self.pending.is_empty() && (self.due || self.failure.is_none());
    }
}
