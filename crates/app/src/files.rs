//! The player's own files. Each dialog, and the file that it leads to, has a thread of its own.

use std::{
    collections::HashMap,
    io::{self, Write},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
};

use inarow_core::{Event, Ticket, read_import_with};
use inarow_records::{ReadOptions, Reading};

use crate::{
    host::{Dialogs, OpenedFile},
    mailbox::Mailbox,
};

/// Some bytes of an export or the reason why there are none, and whether they are the last.
type Part = (Result<Vec<u8>, String>, bool);

/// The way to each thread that waits for the core. Dropping a sender ends its thread's work.
struct Waiting<T>(Arc<Mutex<HashMap<Ticket, mpsc::Sender<T>>>>);

impl<T> Waiting<T> {
    fn senders(&self) -> MutexGuard<'_, HashMap<Ticket, mpsc::Sender<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `work` on a new thread, with the receiver of what is sent under `ticket`.
    fn spawn(&self, ticket: Ticket, work: impl FnOnce(mpsc::Receiver<T>) + Send + 'static)
    where
        T: Send + 'static,
    {
        let ((sender, receiver), all) = (mpsc::channel(), Arc::downgrade(&self.0));
        self.senders().insert(ticket, sender);
        thread::spawn(move || {
            work(receiver);
            all.upgrade().map(Self).iter().for_each(|all| drop(all.senders().remove(&ticket)));
        });
    }

    fn send(&self, ticket: Ticket, item: T) {
        if let Some(sender) = self.senders().get(&ticket) {
            let _ = sender.send(item);
        }
    }
}

pub(crate) struct Files {
    dialogs: Arc<dyn Dialogs>,
    mailbox: Mailbox,
    tickets: Ticket,
    imports: Waiting<()>,
    exports: Waiting<Part>,
}

impl Files {
    pub(crate) fn new(dialogs: Arc<dyn Dialogs>, mailbox: Mailbox) -> Self {
        let (imports, exports) = (Waiting(Arc::default()), Waiting(Arc::default()));
        Self { dialogs, mailbox, tickets: Ticket::default(), imports, exports }
    }

    pub(crate) fn open(&mut self, file: OpenedFile) {
        self.import(ReadOptions::default(), move || Some(file));
    }

    pub(crate) fn choose_import(&mut self, options: ReadOptions) {
        let dialogs = self.dialogs.clone();
        self.import(options, move || dialogs.open());
    }

    fn import(
        &mut self,
        options: ReadOptions,
        choose: impl FnOnce() -> Option<OpenedFile> + Send + 'static,
    ) {
        let (ticket, mailbox) = (self.tickets.issue(), self.mailbox.clone());
        self.imports.spawn(ticket, move |more| {
            let Some(OpenedFile { name, content }) = choose() else { return };
            let language = sys_locale::get_locale().unwrap_or_default();
            read_import_with(
                &name,
                content,
                Reading::new(options).in_language(&language),
                |part| {
                    let is_last = part.is_last();
                    mailbox.tell(Event::Import { ticket, part });
                    !is_last && more.recv().is_ok()
                },
            );
        });
    }

    pub(crate) fn import_more(&self, ticket: Ticket) {
        self.imports.send(ticket, ());
    }

    pub(crate) fn end_import(&self, ticket: Ticket) {
        self.imports.senders().remove(&ticket);
    }

    pub(crate) fn choose_export(&self, ticket: Ticket, name: String) {
        let (dialogs, mailbox) = (self.dialogs.clone(), self.mailbox.clone());
        self.exports.spawn(ticket, move |parts| {
            let mut fill = |output: &mut dyn Write| loop {
                mailbox.tell(Event::ExportMore { ticket });
                let (bytes, is_last) = parts.recv().map_err(io::Error::other)?;
                output.write_all(&bytes.map_err(io::Error::other)?)?;
                if is_last {
                    return Ok(());
                }
            };
            let result = dialogs.save(&name, &mut fill).map_err(Into::into);
            mailbox.tell(Event::Exported { ticket, result });
        });
    }

    pub(crate) fn export(&self, ticket: Ticket, bytes: Result<Vec<u8>, String>, is_last: bool) {
        self.exports.send(ticket, (bytes, is_last));
    }
}
