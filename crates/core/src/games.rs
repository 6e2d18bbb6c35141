//! The games in the data folder, one file each. Every change is noted for the Library's index.

use std::collections::{HashSet, VecDeque};

use inarow_records::{GameId, Timestamp};

use crate::{
    entry::{Entry, Summary},
    error::{AppError, Done, Ready},
    store::{Loaded, Store},
};

pub(crate) const FOLDER: &str = "games";

pub(crate) fn file_of(id: GameId) -> String {
    format!("{FOLDER}/{id}.json")
}

/// The game whose file has that name within [`FOLDER`].
pub(crate) fn id_of(name: &str) -> Option<GameId> {
    let stem = name.strip_suffix(".json")?;
    stem.parse().ok().filter(|id: &GameId| id.to_string() == stem)
}

pub(crate) enum GameChange {
    /// With what the Library is to list of it now.
    Changed(GameId, Option<Summary>),
    /// A read found no file.
    Missing(GameId),
}

/// What [`Games`] remembers between its uses.
#[derive(Default)]
pub(crate) struct Journal {
    changes: VecDeque<GameChange>,
    /// The highest order met so far.
    newest: u64,
    /// The games that have been made the newest since launch.
    placed: HashSet<GameId>,
}

pub(crate) struct Games<'a> {
    store: &'a mut Store,
    journal: &'a mut Journal,
    date: Timestamp,
}

impl<'a> Games<'a> {
    pub(crate) fn new(store: &'a mut Store, journal: &'a mut Journal, date: Timestamp) -> Self {
        Self { store, journal, date }
    }

    /// The file's name is its game's id, whatever a copy made by hand says inside.
    pub(crate) fn get(&mut self, id: GameId) -> Ready<Loaded<Entry>> {
        let mut loaded = self.store.get::<Entry>(&file_of(id))?;
        match &mut loaded {
            Loaded::Found(entry) => {
                entry.id = id;
                self.note_order(entry.order.max(entry.reopened));
            }
            Loaded::Absent => self.journal.changes.push_back(GameChange::Missing(id)),
            Loaded::Unreadable => self.journal.changes.push_back(GameChange::Changed(id, None)),
        }
        Ok(loaded)
    }

    /// The game that a command names.
    pub(crate) fn require(&mut self, id: GameId) -> Done<Entry> {
        Ok(self.get(id)?.found().ok_or(AppError::GameNotFound)?)
    }

    pub(crate) fn prefetch(&mut self, ids: impl IntoIterator<Item = GameId>) -> Ready {
        self.store.prefetch::<Entry>(ids.into_iter().map(file_of))
    }

    pub(crate) fn put(&mut self, entry: &Entry) {
        self.store.put(&file_of(entry.id), entry);
        self.note_order(entry.order.max(entry.reopened));
        self.journal.changes.push_back(GameChange::Changed(entry.id, Summary::of(entry)));
    }

    /// Stores `entry` as the newest game, changed just now.
    pub(crate) fn update(&mut self, entry: &mut Entry) {
        entry.updated = self.date;
        self.make_newest(entry);
        self.put(entry);
    }

    /// Gives `entry` an order above that of every game met so far. It is not stored yet.
    pub(crate) fn make_newest(&mut self, entry: &mut Entry) {
        entry.order = self.next_order();
        self.journal.placed.insert(entry.id);
    }

    /// Meets `all` the games. If a clock that was set back has put those that were made the newest
    /// under others, it gives them, oldest first.
    pub(crate) fn misplaced<'s>(&mut self, all: impl Iterator<Item = &'s Summary>) -> Vec<GameId> {
        let (mut placed, mut others) = (Vec::new(), 0);
        for game in all {
            self.note_order(game.reopened);
            match self.journal.placed.contains(&game.id) {
                true => placed.push(game.rank()),
                false => others = others.max(game.order),
            }
        }
        self.note_order(others);
        placed.sort_unstable();
        let is_wrong = placed.first().is_some_and(|&(order, _)| order <= others);
        placed.into_iter().filter(|_| is_wrong).map(|(_, id)| id).collect()
    }

    /// Removes a game that another file stands for, or that holds nothing.
    pub(crate) fn remove(&mut self, id: GameId) {
        self.store.remove(&file_of(id));
        self.journal.changes.push_back(GameChange::Changed(id, None));
    }

    /// Takes a game out of the Library by moving its file.
    pub(crate) fn move_out(&mut self, id: GameId, to: String) {
        self.store.rename(&file_of(id), to);
        self.journal.changes.push_back(GameChange::Changed(id, None));
    }

    pub(crate) fn is_written(&self, id: GameId) -> bool {
        !self.store.is_pending(&file_of(id))
    }

    /// The date, or a higher number where that is needed to exceed every order met so far.
    pub(crate) fn next_order(&mut self) -> u64 {
        self.journal.newest = self.date.max(self.journal.newest + 1);
        self.journal.newest
    }

    pub(crate) fn note_order(&mut self, order: u64) {
        self.journal.newest = self.journal.newest.max(order);
    }

    pub(crate) fn next_change(&mut self) -> Option<GameChange> {
        self.journal.changes.pop_front()
    }
}
