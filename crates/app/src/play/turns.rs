//! What a person does to the current game.

use inarow_engine::Level;
use inarow_records::PlayerKind;
use inarow_rules::{Action, Cell};

use crate::{AppError, error::Result, library::Entry, state::State};

impl State {
    /// Plays `cell`; with gravity, any cell of a column drops a disc into it.
    pub(crate) fn place(&mut self, cell: Cell) -> Result {
        let current = self.table.current()?;
        current.check_persons_turn()?;
        self.advance(Action::Place(current.game().position().aim(cell)?))
    }

    pub(crate) fn act(&mut self, action: Action) -> Result {
        self.table.current()?.check_persons_turn()?;
        self.advance(action)
    }

    /// Takes an action for whoever is to act.
    pub(super) fn advance(&mut self, action: Action) -> Result {
        let time = self.table.turn_began.and_then(|at| at.elapsed().as_millis().try_into().ok());
        self.change_position(|entry| entry.play(action, time))
    }

    pub(crate) fn undo(&mut self) -> Result {
        if self.table.current()?.undo_target().is_none() && self.table.restarted_from().is_some() {
            return self.undo_restart();
        }
        self.change_position(Entry::undo)
    }

    pub(crate) fn redo(&mut self) -> Result {
        self.change_position(Entry::redo)
    }

    pub(crate) fn set_level(&mut self, level: Level) -> Result {
        let current = self.table.current()?;
        if !current.record.players.iter().any(|p| matches!(p.kind, PlayerKind::Computer { .. })) {
            return Err(AppError::NoComputer);
        }
        // A result stays on record with the level that it was played at.
        if current.game().outcome().is_some() && current.is_listed() {
            self.put_on_table(current.clone().for_the_board());
        }
        self.change_position(|entry| {
            for player in &mut entry.record.players {
                if let PlayerKind::Computer { level: played } = &mut player.kind {
                    *played = level.get();
                }
            }
            Ok(())
        })?;
        self.settings.preset_mut(self.table.current()?.game().variant().rules()).level = level;
        self.store_settings();
        Ok(())
    }

    fn change_position(&mut self, change: impl FnOnce(&mut Entry) -> Result) -> Result {
        self.edit(change)?;
        self.table.touch();
        Ok(())
    }
}
