//! Every game that the player has: one file each, and an index that is read when first needed.

mod entry;
mod index;
mod manage;
mod page;
mod reader;

use std::{collections::HashMap, thread};

use inarow_records::GameId;

pub(crate) use self::{
    entry::{Entry, Score, Undone, file_of},
    index::Summary,
    page::{Page, Query},
    reader::{Occupied, Reader},
};
use crate::{
    disk::{Disk, Trouble},
    handle::Mailbox,
};

pub(crate) struct Library {
    disk: Disk,
    mailbox: Mailbox,
    games: Option<HashMap<GameId, Summary>>,
    /// Changes made before the index was read, which outrank what the scan found.
    early: HashMap<GameId, Option<Summary>>,
    scanning: bool,
    query: Option<Query>,
    page: Option<Page>,
    page_is_stale: bool,
    /// Games deleted since launch, which can still be brought back.
    deleted: Vec<Entry>,
    /// Named copies on their way to the disk.
    unannounced: Vec<(GameId, String)>,
}

impl Library {
    pub(crate) fn new(disk: Disk, mailbox: Mailbox) -> Self {
        Self {
            disk,
            mailbox,
            games: None,
            early: HashMap::new(),
            scanning: false,
            query: None,
            page: None,
            page_is_stale: false,
            deleted: Vec::new(),
            unannounced: Vec::new(),
        }
    }

    pub(crate) fn reader(&self) -> Reader {
        Reader::new(self.disk.clone(), self.mailbox.clone())
    }

    pub(crate) fn put(&mut self, entry: &Entry) {
        self.disk.put(&file_of(entry.id()), entry);
        self.list(entry.id(), Summary::of(entry));
    }

    pub(crate) fn remove(&mut self, id: GameId) {
        self.disk.remove(&file_of(id));
        self.list(id, None);
    }

    /// Every listed game, once the index has been read.
    pub(crate) fn listed(&self) -> Option<&HashMap<GameId, Summary>> {
        self.games.as_ref()
    }

    /// Has the index read in the background, the first time that it is called.
    pub(crate) fn start_reading(&mut self) {
        if !std::mem::replace(&mut self.scanning, true) {
            let (reader, mailbox) = (self.reader(), self.mailbox.clone());
            thread::spawn(move || {
                let games = index::scan(reader);
                mailbox.post(|state| state.library.adopt(games));
            });
        }
    }

    /// Keeps a page for `query` up to date, or with `None` stops doing so.
    pub(crate) fn browse(&mut self, query: Option<Query>) {
        self.start_reading();
        self.query = query;
        self.page_is_stale = true;
    }

    pub(crate) fn update_page(&mut self) {
        if std::mem::take(&mut self.page_is_stale) {
            let wanted = self.query.as_ref().zip(self.listed());
            self.page = wanted.map(|(query, games)| query.run(games.values(), self.reader()));
        }
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.page.as_ref()
    }

    fn adopt(&mut self, games: HashMap<GameId, Summary>) {
        self.games = Some(games);
        self.page_is_stale = true;
        for (id, summary) in std::mem::take(&mut self.early) {
            self.list(id, summary);
        }
    }

    fn list(&mut self, id: GameId, summary: Option<Summary>) {
        self.page_is_stale = true;
        match (&mut self.games, summary) {
            (None, summary) => drop(self.early.insert(id, summary)),
            (Some(games), Some(summary)) => drop(games.insert(id, summary)),
            (Some(games), None) => drop(games.remove(&id)),
        }
    }
}

/// Reads a game. The file's name is its id, whatever a hand-made copy says inside. The caller must
/// tell the player of any trouble, as a [`Reader`] does.
pub(crate) fn read(disk: &Disk, id: GameId) -> Result<Option<Entry>, Trouble> {
    let mut entry = disk.get::<Entry>(&file_of(id))?;
    entry.iter_mut().for_each(|entry| entry.record.id = id);
    Ok(entry)
}

/// The id of every game on disk or on its way there, without the index.
pub(crate) fn all_ids(disk: &Disk) -> Vec<GameId> {
    let pending = disk.pending_files();
    let mut ids: Vec<_> = pending.iter().filter_map(|file| entry::id_of(file)).collect();
    ids.extend(index::list(disk).map(|(id, _)| id));
    ids.sort_unstable();
    ids.dedup();
    ids
}
