//! The manager's side of the Gomocup protocol.

use std::{thread, time::Duration};

use anyhow::Result;
use inarow_rules::{Action, Game, Variant};

use super::{
    contestant::{Contestant, Fault},
    process::Process,
};
use crate::gomocup::Xy;

/// The wait before a program that dropped a command is asked again.
const LONG_REST: Duration = Duration::from_millis(100);
/// Gomocup's limit.
const MEMORY_BYTES: u64 = 350 << 20;
/// Stands for no limit, to programs that ignore `timeout_match 0`.
const ENDLESS_MS: u32 = 1_000_000_000;

/// An engine that is started afresh whenever it has failed.
pub(super) struct Program {
    command: String,
    variant: Variant,
    /// The value of `INFO rule`.
    rule: i64,
    time: Duration,
    deadline: Duration,
    process: Process,
    /// How many of the game's actions it knows, if it has moved in this game.
    known: Option<usize>,
    has_failed: bool,
    /// Why it could not be made ready for this game, which it loses at its first move.
    unready: Option<Fault>,
    /// Whether `RESTART` has worked so far. Once it has not, `START` clears the board.
    can_restart: bool,
    warning: Option<String>,
}

impl Program {
    pub(super) fn launch(
        command: &str,
        variant: Variant,
        rule: i64,
        time: Duration,
        deadline: Duration,
    ) -> Result<Self> {
        let process = Process::start(command, variant.width())?;
        Ok(Self {
            command: command.to_owned(),
            variant,
            rule,
            time,
            deadline,
            process,
            known: None,
            has_failed: false,
            unready: None,
            can_restart: true,
            warning: None,
        })
    }

    fn clear_board(&mut self) -> Result<(), Fault> {
        if !self.can_restart {
            return self.process.confirm(&format!("START {}", self.variant.width()));
        }
        self.process.confirm("RESTART").inspect_err(|fault| {
            self.can_restart = false;
            if let Fault::Illegal(cause) = fault {
                self.warning = Some(format!("at RESTART, {cause}; it got START from then on"));
            }
        })
    }

    /// Clears the board and sends the settings.
    fn prepare(&mut self) -> Result<(), Fault> {
        self.clear_board()?;
        let (turn, rule) = (self.time.as_millis(), self.rule);
        self.process.send(&format!(
            "INFO timeout_turn {turn}\nINFO timeout_match 0\nINFO time_left {ENDLESS_MS}\n\
             INFO max_memory {MEMORY_BYTES}\nINFO rule {rule}"
        ))?;
        // INFO has no reply, so a command that has one keeps their cost off the first move's
        // clock. It also brings out a move that followed the first command's OK.
        self.clear_board()
    }

    fn ask(&mut self, game: &Game) -> Result<(Action, Duration), Fault> {
        let side = self.variant.width();
        let request = match (self.known.map(|known| &game.actions()[known..]), game.actions()) {
            (Some(&[Action::Place(cell)]), _) => format!("TURN {}", Xy::of(cell, side)),
            (None, []) => "BEGIN".to_owned(),
            (None, _) => board(game),
            (Some(_), _) => self.clear_board().map(|()| board(game))?,
        };
        let (point, time) = self.process.exchange(&request, self.deadline, Xy::parse)?;
        self.known = Some(game.actions().len() + 1);
        let cell = point.cell(side).map_err(|error| Fault::Illegal(error.to_string()))?;
        Ok((Action::Place(cell), time))
    }
}

impl Contestant for Program {
    fn begin(&mut self) -> Result<()> {
        (self.known, self.unready) = (None, None);
        if self.has_failed || self.prepare().is_err() {
            self.process = Process::start(&self.command, self.variant.width())?;
            self.unready = self.prepare().err();
        }
        self.has_failed = self.unready.is_some();
        Ok(())
    }

    fn act(&mut self, game: &Game, _: u64) -> Result<(Action, Duration), Fault> {
        if let Some(fault) = self.unready.take() {
            return Err(fault);
        }
        let mut answer = self.ask(game);
        // A program that dropped the start of a TURN complains of the rest; it gets the board anew.
        if matches!(answer, Err(Fault::Crash(_))) && self.known.take().is_some() {
            thread::sleep(LONG_REST);
            answer = self.clear_board().and_then(|()| self.ask(game));
        }
        answer.inspect_err(|_| self.has_failed = true)
    }

    /// A program that was a move behind all game still has one to send.
    fn finish(&mut self) -> Result<(), Fault> {
        match self.clear_board().inspect_err(|_| self.has_failed = true) {
            Err(fault @ Fault::Illegal(_)) => Err(fault),
            _ => Ok(()),
        }
    }

    fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }
}

/// The stones in the order played; 1 marks those of the side to move.
fn board(game: &Game) -> String {
    let position = game.position();
    let stones = game.cells().map(|cell| {
        let owner = if position.board().get(cell) == Some(position.turn()) { 1 } else { 2 };
        format!("{},{owner}\n", Xy::of(cell, game.variant().width()))
    });
    format!("BOARD\n{}DONE", stones.collect::<String>())
}
