//! Moving forwards and backwards through one game.

use inarow_engine::Level;
use inarow_records::{PlayerKind, Record};
use inarow_rules::{Action, Game, MoveError, Seat, Start};

use crate::{
    AppError,
    error::Result,
    library::{Entry, Undone},
    state::now,
};

impl Entry {
    /// The level of the computer, if it is the one to act in `game`.
    fn level_to_act_in(&self, game: &Game) -> Option<Level> {
        match self.record.players[game.seat_to_act()?.index()].kind {
            PlayerKind::Computer { level } => Level::new(level),
            PlayerKind::Person | PlayerKind::Remote => None,
        }
    }

    pub(super) fn level_to_act(&self) -> Option<Level> {
        self.level_to_act_in(self.game())
    }

    /// Whether someone at this device may act now.
    pub(super) fn check_persons_turn(&self) -> Result {
        self.game().seat_to_act().ok_or(MoveError::GameOver)?;
        self.level_to_act().map_or(Ok(()), |_| Err(AppError::ComputersTurn))
    }

    /// How many actions were taken before the last one that a person took.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let mut game = self.game().rewound(0);
        let mut target = None;
        for (count, &action) in self.game().actions().iter().enumerate() {
            if self.level_to_act_in(&game).is_none() {
                target = Some(count);
            }
            game.replay(action).ok()?;
        }
        target
    }

    /// Whether it still waits for a person's first action.
    pub(super) fn is_untouched(&self) -> bool {
        self.undo_target().is_none() && self.game().outcome().is_none() && self.redo.is_empty()
    }

    /// Takes a new action, which ends the chance to redo and makes a copy a game of its own.
    pub(super) fn play(&mut self, action: Action, time: Option<u32>) -> Result {
        self.record.game.play(action)?;
        self.note_time(time);
        self.redo.clear();
        self.copy_of = None;
        Ok(())
    }

    /// Goes back to a person's last turn.
    pub(super) fn undo(&mut self) -> Result {
        let target = self.undo_target().ok_or(AppError::NothingToUndo)?;
        let Record { game, times, undos, .. } = &mut self.record;
        for (index, &action) in game.actions().iter().enumerate().skip(target).rev() {
            self.redo.push(Undone { action, time: times.get(index).copied().flatten() });
        }
        *game = game.rewound(target);
        times.truncate(target);
        *undos = undos.saturating_add(1);
        Ok(())
    }

    /// Goes forward to a person's next turn, or as far as the actions taken back reach.
    pub(super) fn redo(&mut self) -> Result {
        self.redo.last().ok_or(AppError::NothingToRedo)?;
        while let Some(Undone { action, time }) = self.redo.pop() {
            self.record.game.replay(action)?;
            self.note_time(time);
            if self.level_to_act().is_none() {
                break;
            }
        }
        Ok(())
    }

    /// A new game between the same players from the same start, with the score carried on.
    pub(super) fn sequel(&self, starter: Seat) -> Self {
        let game = Game::from_start(Start { starter, ..self.game().start().clone() })
            .expect("any seat may start");
        let record = Record { players: self.record.players.clone(), ..Record::new(game, now()) };
        Self { score: self.score.with(self.game()), ..Self::new(record) }
    }

    fn note_time(&mut self, time: Option<u32>) {
        self.record.times.resize(self.record.game.actions().len() - 1, None);
        self.record.times.push(time);
    }
}
