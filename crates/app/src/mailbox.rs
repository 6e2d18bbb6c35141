//! How other threads reach the core's.

use std::sync::mpsc;

use inarow_core::{AppError, Command, Event, Snapshot};

use crate::host::OpenedFile;

pub(crate) type Reply = Box<dyn FnOnce(Result<&Snapshot, AppError>) + Send>;

pub(crate) enum Message {
    Event(Event),
    Command(Command, Reply),
    Flush(Reply),
    Open(OpenedFile),
    /// Ends the runtime. The sender is dropped once nothing more will be written.
    End(mpsc::Sender<()>),
}

/// Posting does nothing once the app has shut down.
#[derive(Clone)]
pub(crate) struct Mailbox(mpsc::Sender<Message>);

impl Mailbox {
    pub(crate) fn new() -> (Self, mpsc::Receiver<Message>) {
        let (sender, messages) = mpsc::channel();
        (Self(sender), messages)
    }

    pub(crate) fn post(&self, message: Message) {
        let _ = self.0.send(message);
    }

    pub(crate) fn tell(&self, event: Event) {
        self.post(Message::Event(event));
    }
}
