//! The manager's side of the Gomocup protocol.

use std::{thread, time::Duration};

use anyhow::Result;
use inarow_rules::{Action, Game, Variant};

use super::{
    contestant::{Contestant, Fault},
    process::Process,
};
use crate::brain::wire::{self, Xy};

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
    time: Duration,
    deadline: Duration,
    process: Process,
    /// How many of the game's actions it knows, if it has moved in this game.
    known: Option<usize>,
    has_failed: bool,
}

impl Program {
    pub(super) fn launch(
        command: &str,
        variant: Variant,
        time: Duration,
        deadline: Duration,
    ) -> Result<Self> {
        let process = Process::start(command, variant.width())?;
        Ok(Self {
            command: command.to_owned(),
            variant,
            time,
            deadline,
            process,
            known: None,
            has_failed: false,
        })
    }

    fn ask(&mut self, game: &Game) -> Result<(Action, Duration), Fault> {
        let side = self.variant.width();
        let request = match (self.known.map(|known| &game.actions()[known..]), game.actions()) {
            (Some(&[Action::Place(cell)]), _) => format!("TURN {}", Xy::of(cell, side)),
            (None, []) => "BEGIN".to_owned(),
            (None, _) => board(game),
            (Some(_), _) => self.process.confirm("RESTART").map(|()| board(game))?,
        };
        let (point, time) = self.process.exchange(&request, self.deadline, Xy::parse)?;
        self.known = Some(game.actions().len() + 1);
        let cell = point.cell(side).map_err(|error| Fault::Illegal(error.to_string()))?;
        Ok((Action::Place(cell), time))
    }
}

impl Contestant for Program {
    fn begin(&mut self) -> Result<()> {
        if self.has_failed || self.process.confirm("RESTART").is_err() {
            self.process = Process::start(&self.command, self.variant.width())?;
        }
        (self.known, self.has_failed) = (None, false);
        let (turn, rule) = (self.time.as_millis(), wire::rule_number(self.variant.rules()));
        let settings = format!(
            "INFO timeout_turn {turn}\nINFO timeout_match 0\nINFO time_left {ENDLESS_MS}\n\
             INFO max_memory {MEMORY_BYTES}\nINFO rule {rule}"
        );
        // INFO has no reply, so a command that has one keeps their cost off the first move's
        // clock. A program that has died by now loses at that move.
        if self.process.send(&settings).is_ok() {
            self.has_failed = self.process.confirm("RESTART").is_err();
        }
        Ok(())
    }

    fn act(&mut self, game: &Game, _: u64) -> Result<(Action, Duration), Fault> {
        let mut answer = self.ask(game);
        // A program that dropped the start of a TURN complains of the rest; it gets the board anew.
        if matches!(answer, Err(Fault::Crash(_))) && self.known.take().is_some() {
            thread::sleep(LONG_REST);
            answer = self.process.confirm("RESTART").and_then(|()| self.ask(game));
        }
        answer.inspect_err(|_| self.has_failed = true)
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
