//! Which game is on the board, and how one makes way for another without being lost.

use std::time::Instant;

use inarow_records::{GameId, Player, PlayerKind, Record};
use inarow_rules::{Game, Opening, Seat, Start, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    AppError,
    disk::Stored,
    error::Result,
    library::Entry,
    name::checked_name,
    notice::News,
    state::{State, now},
};

const FILE: &str = "current.json";

/// What is stored about the table. The current game has a file of its own, like every other.
#[derive(Default, Serialize, Deserialize)]
struct Pointer {
    current: Option<GameId>,
    /// The game that it displaced; whole, since an unchanged copy has no file any more.
    previous: Option<Entry>,
    /// Whether Restart displaced it, so that Undo brings it back.
    restarted: bool,
}

impl Stored for Pointer {
    const VERSION: u64 = Entry::VERSION;

    fn check(&self) -> std::result::Result<(), &'static str> {
        self.previous.as_ref().map_or(Ok(()), Entry::check)
    }
}

#[derive(Default)]
pub(crate) struct Table {
    current: Option<Entry>,
    pointer: Pointer,
    /// Rises whenever the position or the players change. A search names the one it was for.
    pub(super) revision: u64,
    pub(super) turn_began: Option<Instant>,
}

impl Table {
    pub(crate) fn current(&self) -> Result<&Entry> {
        self.current.as_ref().ok_or(AppError::NoGame)
    }

    /// The game that Restart displaced, while Undo can bring it back.
    pub(super) fn restarted_from(&self) -> Option<GameId> {
        self.pointer.previous.as_ref().filter(|_| self.pointer.restarted).map(Entry::id)
    }

    pub(super) fn touch(&mut self) {
        self.revision += 1;
        self.turn_began = Some(Instant::now());
    }
}

impl State {
    pub(crate) fn resume_table(&mut self) {
        let pointer: Pointer = self.read(FILE).unwrap_or_default();
        self.table.current = pointer.current.and_then(|id| self.entry(id).ok());
        self.table.pointer = pointer;
    }

    /// Changes the current game and saves it.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Entry) -> Result<T>) -> Result<T> {
        let entry = self.table.current.as_mut().ok_or(AppError::NoGame)?;
        let result = change(entry)?;
        entry.record.updated = now();
        self.library.put(entry);
        Ok(result)
    }

    pub(crate) fn new_game(
        &mut self,
        variant: Variant,
        opening: Opening,
        mut players: [Player; 2],
        starter: Seat,
    ) -> Result {
        let game = Game::from_start(Start { opening, starter, ..Start::new(variant) });
        let game = game.map_err(AppError::Setup)?;
        let mut settings = self.settings.clone();
        settings.starter = starter;
        let preset = settings.preset_mut(variant.rules());
        (preset.variant, preset.opening) = (variant, opening);
        for (seat, player) in players.iter_mut().enumerate() {
            player.name = checked_name(&player.name)?;
            let unseatable = || AppError::BadCommand { detail: format!("{:?}", player.kind) };
            match player.kind {
                PlayerKind::Person => settings.names[seat].clone_from(&player.name),
                PlayerKind::Computer { level } => {
                    let level = level.try_into().map_err(|_| unseatable())?;
                    settings.preset_mut(variant.rules()).level = level;
                }
                PlayerKind::Remote => return Err(unseatable()),
            }
        }
        if players.iter().all(|player| player.kind != PlayerKind::Person) {
            return Err(AppError::NoPerson);
        }
        self.settings = settings;
        self.store_settings();
        self.put_on_table(Entry::new(Record { players, ..Record::new(game, now()) }));
        Ok(())
    }

    pub(crate) fn restart(&mut self) -> Result {
        let current = self.table.current()?;
        // Restarting an untouched game must not cost the way back to the one before it.
        if current.is_untouched() {
            return Ok(());
        }
        self.displace(current.sequel(current.game().start().starter), true);
        Ok(())
    }

    pub(crate) fn rematch(&mut self) -> Result {
        let current = self.table.current()?;
        current.game().outcome().ok_or(AppError::GameNotOver)?;
        self.put_on_table(current.sequel(current.game().start().starter.other()));
        Ok(())
    }

    pub(crate) fn load(&mut self, id: GameId) -> Result {
        if self.table.current().is_ok_and(|current| current.id() == id) {
            return Ok(());
        }
        let entry = match self.table.pointer.previous.clone() {
            Some(copy) if copy.id() == id && !copy.is_listed() => copy,
            _ => self.entry(id)?.for_the_board(),
        };
        self.put_on_table(entry);
        Ok(())
    }

    /// Puts back the game that Restart displaced, as it was.
    pub(super) fn undo_restart(&mut self) -> Result {
        let previous = self.table.pointer.previous.clone().ok_or(AppError::NothingToUndo)?;
        let entry = self.entry(previous.id()).unwrap_or(previous);
        // Setup stones and the computer's opening do not make a game worth keeping.
        let current = self.table.current()?;
        let untouched = current.is_untouched().then(|| current.id());
        self.put_on_table(entry);
        if let Some(id) = untouched {
            self.take_off_table(id);
            self.library.remove(id);
        }
        Ok(())
    }

    pub(crate) fn put_on_table(&mut self, entry: Entry) {
        self.displace(entry, false);
    }

    fn displace(&mut self, entry: Entry, restarted: bool) {
        let id = entry.id();
        self.library.put(&entry);
        self.notices.withdraw(|news| matches!(news, News::Shelved { .. }));
        let old = self.table.current.replace(entry).filter(|old| old.id() != id);
        self.table.pointer = Pointer { current: Some(id), previous: old, restarted };
        // Before any removal, so that the stored pointer never names a file that is gone.
        self.disk.put(FILE, &self.table.pointer);
        if let Some(old) = &self.table.pointer.previous {
            if !old.is_listed() {
                self.library.remove(old.id());
            }
            if !old.is_blank() && old.game().outcome().is_none() {
                self.notices.post(News::Shelved { game: old.id() });
            }
        }
        self.table.touch();
    }

    /// Forgets a game that is being deleted, and any unchanged copy that stands in for it.
    pub(crate) fn take_off_table(&mut self, id: GameId) {
        let table = &mut self.table;
        let goes = |entry: &mut Entry| entry.id() == id || entry.copy_of == Some(id);
        if let Some(previous) = table.pointer.previous.take_if(goes) {
            self.notices.withdraw(|news| *news == News::Shelved { game: previous.id() });
        }
        let current = table.current.take_if(goes);
        if current.is_some() {
            table.pointer =
                Pointer { previous: table.pointer.previous.take(), ..Pointer::default() };
            table.touch();
        }
        self.disk.put(FILE, &table.pointer);
        if let Some(current) = current {
            self.library.remove(current.id());
        }
    }

    pub(crate) fn retitle_current(&mut self, renamed: &Entry) {
        let id = renamed.id();
        if let Some(current) = &mut self.table.current
            && (current.id() == id || current.copy_of == Some(id))
        {
            current.record.title.clone_from(&renamed.record.title);
            self.library.put(current);
        }
    }
}
