//! The app, as the program that it runs in sees it.

use std::{io, sync::mpsc, thread, time::Duration};

use inarow_core::{AppError, Command, Event, FileError, Snapshot};

use crate::{
    host::{Config, OpenedFile},
    mailbox::{Mailbox, Message},
    runtime::Runtime,
};

/// How long leaving may wait for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct App {
    mailbox: Mailbox,
}

impl App {
    /// Resumes what is stored in the data folder. `on_change` gets the snapshots that background
    /// work brings about, at most one a frame; those that commands bring about are in their replies.
    pub fn start(config: Config, on_change: impl Fn(&Snapshot) + Send + 'static) -> Self {
        let (mailbox, messages) = Mailbox::new();
        let own = mailbox.clone();
        thread::spawn(move || Runtime::new(config, own).run(&messages, on_change));
        Self { mailbox }
    }

    /// Runs `command` after those sent before it. `reply` is called on the app's thread.
    pub fn send(
        &self,
        command: Command,
        reply: impl FnOnce(Result<&Snapshot, AppError>) + Send + 'static,
    ) {
        self.mailbox.post(Message::Command(command, Box::new(reply)));
    }

    /// Opens a game or a backup that the system handed over; a failure becomes a notice.
    pub fn open_file(&self, file: OpenedFile) {
        self.mailbox.post(Message::Open(file));
    }

    /// Stops the engines and waits for the disk: a suspended phone app may never run again.
    pub fn suspend(&self) {
        self.mailbox.tell(Event::Suspended(true));
        self.wait_for_disk();
    }

    pub fn wake(&self) {
        self.mailbox.tell(Event::Suspended(false));
    }

    /// Tries the disk once more, and says whether everything is on it. If not, the player is told.
    pub fn flush(&self) -> bool {
        let Some(cause) = self.wait_for_disk() else { return true };
        self.mailbox.tell(Event::LeavingUnsaved(cause));
        false
    }

    /// Stops all work and returns once nothing more will be written.
    pub fn shut_down(&self) {
        self.mailbox.tell(Event::Closing);
        self.wait_for_disk();
        let (sender, ended) = mpsc::channel();
        self.mailbox.post(Message::End(sender));
        let _ = ended.recv_timeout(PATIENCE);
    }

    /// Gives the reason if anything is left unwritten.
    fn wait_for_disk(&self) -> Option<FileError> {
        let (sender, answer) = mpsc::channel();
        self.mailbox.post(Message::Flush(Box::new(move |result| drop(sender.send(result.err())))));
        match answer.recv_timeout(PATIENCE) {
            Ok(Some(AppError::File(cause))) => Some(cause),
            Ok(_) | Err(mpsc::RecvTimeoutError::Disconnected) => None,
            Err(mpsc::RecvTimeoutError::Timeout) => {
                Some(io::Error::from(io::ErrorKind::TimedOut).into())
            }
        }
    }
}
