//! The engine's side of the Gomocup protocol.

mod request;
mod session;
mod settings;
mod stones;

use std::{
    io::{self, Read, Write},
    process::ExitCode,
    sync::mpsc,
    thread,
    time::Instant,
};

use clap::Parser;
use inarow_engine::Stop;

use self::session::Session;
use crate::gomocup;

/// Requests that may wait while the engine thinks.
const QUEUE: usize = 1024;

/// Inarow's five-in-a-row engine. It speaks the Gomocup protocol on standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-inarow", version)]
struct Arguments {}

/// Runs `pbrain-inarow` with the arguments of this process.
pub fn run_brain() -> ExitCode {
    Arguments::parse();
    match converse(io::stdin(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("pbrain-inarow: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Answers requests until `END` or the end of `input`. Either cuts a search short, and every
/// request before it is still answered.
fn converse(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let (sender, requests) = mpsc::sync_channel(QUEUE);
    let stop = Stop::default();
    let mut session = Session::new(stop.clone());
    thread::Builder::new().spawn(move || {
        let mut lines = gomocup::lines(input);
        while let Some(request) = request::next(&mut lines) {
            if sender.send((request, Instant::now())).is_err() {
                break;
            }
        }
        stop.raise();
    })?;
    for (request, received) in requests {
        match request.and_then(|request| session.answer(request, received)) {
            Ok(None) => {}
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Err(error) => writeln!(output, "ERROR {error}")?,
        }
        output.flush()?;
    }
    Ok(())
}
