//! Carrying out what later launches ask for.

use std::{
    io::{self, Read},
    sync::mpsc,
    thread,
    time::Duration,
};

use inarow_app::{App, Command, OpenedFile};
use serde_json::Value;
use tauri::{AppHandle, Manager};

use super::{arguments::Request, channel::Listener};
use crate::shell::window;

/// Only a large backup takes longer to read, and its launch need not wait for the end.
const READING: Duration = Duration::from_secs(3);
/// Keeps a lasting fault, such as running out of file handles, from taking a whole core.
const REST_AFTER_FAULT: Duration = Duration::from_millis(200);

pub(super) fn serve(listener: Listener, tauri: AppHandle) {
    thread::spawn(move || {
        loop {
            if listener.answer(|request| take(&tauri, request)).is_err() {
                thread::sleep(REST_AFTER_FAULT);
            }
        }
    });
}

/// `false` if this instance is leaving, so that the launch must wait and do the work itself.
fn take(tauri: &AppHandle, request: Request) -> bool {
    let Some(window) = window::get(tauri) else { return false };
    let app = tauri.state::<App>();
    if let Some(file) = request.into_file() {
        open_and_wait(&app, file);
    }
    // The window manager may refuse, which is no reason to open a second window.
    drop(window.unminimize().and_then(|()| window.set_focus()));
    is_running(&app)
}

/// Returns once the app has let go of the file, by when the game is in its queue.
fn open_and_wait(app: &App, OpenedFile { name, content }: OpenedFile) {
    let (held, released) = mpsc::channel();
    let content = content.map(|content| Box::new(Watched { content, _held: held }) as _);
    app.open_file(OpenedFile { name, content });
    let _ = released.recv_timeout(READING);
}

/// An app that answers has done all that was queued before, and will save it before it leaves.
fn is_running(app: &App) -> bool {
    let (sender, answer) = mpsc::channel();
    Command::parse("snapshot", &Value::Null).is_ok_and(|command| {
        app.send(command, move |reply| sender.send(reply.is_ok()).unwrap_or_default());
        answer.recv().is_ok()
    })
}

struct Watched {
    content: Box<dyn Read + Send>,
    _held: mpsc::Sender<()>,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.content.read(buffer)
    }
}
