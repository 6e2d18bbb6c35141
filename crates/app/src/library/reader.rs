//! Reading games from any thread, such that no trouble with a file goes untold.

use inarow_records::GameId;

use super::{Entry, file_of};
use crate::{
    disk::{self, Disk, Trouble},
    handle::Mailbox,
    state::State,
};

/// When it is dropped, the player gets one notice for each kind of trouble that it met.
pub(crate) struct Reader {
    disk: Disk,
    mailbox: Mailbox,
    troubles: Vec<(GameId, Trouble)>,
}

/// A file exists under that id and cannot be read.
pub(crate) struct Occupied;

impl Reader {
    pub(crate) fn new(disk: Disk, mailbox: Mailbox) -> Self {
        Self { disk, mailbox, troubles: Vec::new() }
    }

    pub(crate) fn disk(&self) -> &Disk {
        &self.disk
    }

    /// A damaged file is set aside, which leaves its id free.
    pub(crate) fn read(&mut self, id: GameId) -> Result<Option<Entry>, Occupied> {
        super::read(&self.disk, id).or_else(|trouble| {
            let is_free = matches!(trouble, Trouble::SetAside);
            self.troubles.push((id, trouble));
            if is_free { Ok(None) } else { Err(Occupied) }
        })
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        let troubles = std::mem::take(&mut self.troubles);
        if !troubles.is_empty() {
            self.mailbox.post(|state| state.report_troubles(troubles));
        }
    }
}

impl State {
    pub(super) fn report_troubles(&mut self, troubles: Vec<(GameId, Trouble)>) {
        for (id, trouble) in &troubles {
            let current = self.table.current().ok().filter(|current| current.id() == *id);
            match (trouble, current) {
                (Trouble::SetAside, Some(current)) => self.library.put(current),
                // An import has filled the place since.
                (Trouble::SetAside, None) if self.disk.has(&file_of(*id)) => {}
                _ => self.library.list(*id, None),
            }
        }
        let files = troubles.into_iter().map(|(id, trouble)| (file_of(id), trouble));
        disk::report(files.collect()).into_iter().for_each(|news| self.notices.post(news));
    }
}
