//! The engine's side of the Gomocup protocol.

mod request;
mod session;
mod settings;
mod stones;
pub(crate) mod wire;

use std::{
    io::{self, Read, Write},
    sync::mpsc,
    thread,
    time::Instant,
};

use inarow_engine::Stop;

use self::session::Session;

/// Requests that may wait while the engine thinks.
const QUEUE: usize = 1024;

/// Answers requests until `END` or the end of `input`. Either cuts a search short, and every
/// request before it is still answered.
pub fn run(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let (sender, requests) = mpsc::sync_channel(QUEUE);
    let stop = Stop::default();
    let mut session = Session::new(stop.clone());
    thread::Builder::new().spawn(move || {
        let mut lines = wire::lines(input);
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
