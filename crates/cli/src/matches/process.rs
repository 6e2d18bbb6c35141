//! A running Gomocup program: starting it, exchanging lines with it in time, and ending it.

use std::{
    io::Write,
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};

use super::contestant::Fault;
use crate::gomocup::{self, Xy, quoted};

/// How long a program may take to start or to clear its board.
const START_TIME: Duration = Duration::from_secs(20);
/// Some programs drop a command that arrives right after their move.
const REST: Duration = Duration::from_millis(3);
/// How long a program may take to obey `END`.
const END_TIME: Duration = Duration::from_millis(500);
/// Lines of the program that may wait to be read.
const QUEUE: usize = 1024;

pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<(String, Instant)>,
    last_reply: Instant,
}

impl Process {
    /// `command` is a file's path, or else a program and its arguments between spaces.
    pub(super) fn start(command: &str, side: u8) -> Result<Self> {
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
        let (sender, lines) = mpsc::sync_channel(QUEUE);
        thread::spawn(move || {
            gomocup::lines(output).try_for_each(|line| sender.send((line, Instant::now())))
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

    /// Sends a request whose answer is `OK`.
    pub(super) fn confirm(&mut self, request: &str) -> Result<(), Fault> {
        self.exchange(request, START_TIME, |line| line.eq_ignore_ascii_case("OK").then_some(()))
            .map(drop)
    }

    /// Sends `request` and waits for a line that `parse` accepts, passing over messages and
    /// banners. A move that was not asked for is a fault: taken for the answer to a later request,
    /// it would make the program play every move one turn late.
    pub(super) fn exchange<T>(
        &mut self,
        request: &str,
        patience: Duration,
        parse: fn(&str) -> Option<T>,
    ) -> Result<(T, Duration), Fault> {
        thread::sleep(REST.saturating_sub(self.last_reply.elapsed()));
        for (line, _) in self.lines.try_iter().take(QUEUE) {
            refuse_move(&line)?;
        }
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
            refuse_move(&line)?;
            if line.starts_with("ERROR") || line.starts_with("UNKNOWN") {
                return Err(Fault::Crash(format!("the program answered {}", quoted(&line))));
            }
        }
    }

    pub(super) fn send(&mut self, request: &str) -> Result<(), Fault> {
        self.input.write_all(format!("{request}\n").as_bytes()).map_err(|_| ended())
    }
}

fn refuse_move(line: &str) -> Result<(), Fault> {
    match Xy::parse(line) {
        Some(point) => Err(Fault::Illegal(format!("the program sent the move {point} unasked"))),
        None => Ok(()),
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
