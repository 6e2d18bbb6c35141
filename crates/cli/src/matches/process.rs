//! The manager's side of the Gomocup protocol.

use std::{
    io::Write,
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use inarow_rules::{Action, Game, Variant};

use super::contestant::{Contestant, Fault};
use crate::brain::wire::{self, Xy, quoted};

/// How long a program may take to start or to clear its board.
const START_TIME: Duration = Duration::from_secs(20);
/// Some programs drop a command that arrives right after their move.
const REST: Duration = Duration::from_millis(3);
const LONG_REST: Duration = Duration::from_millis(100);
/// How long a program may take to obey `END`.
const END_TIME: Duration = Duration::from_millis(500);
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

struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<(String, Instant)>,
    last_reply: Instant,
}

impl Process {
    /// `command` is a file's path, or else a program and its arguments between spaces.
    fn start(command: &str, side: u8) -> Result<Self> {
        let words = if Path::new(command).is_file() {
            vec![command]
        } else {
            command.split_whitespace().collect()
        };
        let mut launcher = Command::new(words[0]);
        launcher
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = launcher.spawn().context("cannot start the program")?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = mpsc::sync_channel(1024);
        thread::spawn(move || {
            wire::lines(output).try_for_each(|line| sender.send((line, Instant::now())))
        });
        let mut process = Self { child, input, lines, last_reply: Instant::now() };
        match process.confirm(&format!("START {side}")) {
            Ok(()) => Ok(process),
            Err(Fault::Time) => bail!("no answer to START {side} in {} s", START_TIME.as_secs()),
            Err(Fault::Crash(cause) | Fault::Illegal(cause)) => {
                bail!("after START {side}, {cause}")
            }
        }
    }

    fn confirm(&mut self, request: &str) -> Result<(), Fault> {
        self.exchange(request, START_TIME, |line| line.eq_ignore_ascii_case("OK").then_some(()))
            .map(drop)
    }

    /// Sends `request` and waits for a line that `parse` accepts, passing over messages and banners.
    fn exchange<T>(
        &mut self,
        request: &str,
        patience: Duration,
        parse: fn(&str) -> Option<T>,
    ) -> Result<(T, Duration), Fault> {
        thread::sleep(REST.saturating_sub(self.last_reply.elapsed()));
        let sent = Instant::now();
        self.send(request)?;
        loop {
            let left = patience.checked_sub(sent.elapsed()).ok_or(Fault::Time)?;
            let (line, received) = self.lines.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => Fault::Time,
                RecvTimeoutError::Disconnected => ended(),
            })?;
            self.last_reply = received;
            if let Some(reply) = parse(&line) {
                return Ok((reply, received.saturating_duration_since(sent)));
            }
            if line.starts_with("ERROR") || line.starts_with("UNKNOWN") {
                return Err(Fault::Crash(format!("the program answered {}", quoted(&line))));
            }
        }
    }

    fn send(&mut self, request: &str) -> Result<(), Fault> {
        self.input.write_all(format!("{request}\n").as_bytes()).map_err(|_| ended())
    }
}

fn ended() -> Fault {
    Fault::Crash("the program ended".to_owned())
}

impl Drop for Process {
    /// Each step fails only if the program has ended already.
    fn drop(&mut self) {
        let _ = self.send("END");
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < END_TIME {
            thread::sleep(REST);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
