//! All that the core can ask of a runtime.

use core::net::SocketAddr;
use std::sync::Arc;

use inarow_online::ServerAddress;
use inarow_records::ReadOptions;

use crate::{error::AppError, search::Search, ticket::Ticket};

/// The keys and values of one stored file.
pub type Document = serde_json::Map<String, serde_json::Value>;

/// A runtime starts effects in order, and answers with an [`Event`](crate::Event) of the same
/// ticket. Stored files are named by their path in the data folder, with `/` between the parts.
#[derive(Debug)]
#[non_exhaustive]
pub enum Effect {
    /// The outcome of a command or a flush.
    Reply {
        ticket: Ticket,
        result: Result<(), AppError>,
    },
    /// Send a `Tick` at this steady time, in place of any asked for before.
    Wake {
        at: Option<u64>,
    },
    /// Read each file, up to that many bytes.
    Read {
        ticket: Ticket,
        files: Vec<(String, u64)>,
    },
    List {
        ticket: Ticket,
        folder: String,
    },
    /// Make the changes in order, each whole or not at all, and go on after one that fails.
    Write {
        ticket: Ticket,
        changes: Vec<(String, Change)>,
    },
    /// Run the search after those asked for before it.
    Search {
        ticket: Ticket,
        search: Box<Search>,
    },
    StopSearch {
        ticket: Ticket,
    },
    /// Ask the player for a file, and pass it through [`read_import`](crate::read_import).
    ChooseImport {
        options: ReadOptions,
    },
    ImportMore {
        ticket: Ticket,
    },
    /// No more of the file is wanted.
    ImportEnd {
        ticket: Ticket,
    },
    /// Ask the player where to save a file, suggesting `name`.
    ChooseExport {
        ticket: Ticket,
        name: String,
    },
    /// The next bytes of that file, or why it cannot be finished.
    ExportPart {
        ticket: Ticket,
        bytes: Result<Vec<u8>, String>,
        is_last: bool,
    },
    Connect {
        ticket: Ticket,
        server: ServerAddress,
    },
    Send {
        ticket: Ticket,
        text: String,
    },
    Disconnect {
        ticket: Ticket,
    },
    /// Run a server in place of any other, at `listen` or else at the usual address. With
    /// `resume`, it takes up the room that the last one kept.
    Host {
        ticket: Ticket,
        listen: Option<SocketAddr>,
        resume: bool,
    },
    StopHosting {
        keep_room: bool,
    },
}

/// What becomes of a stored file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Change {
    Write(Arc<Document>),
    /// A file that does not exist counts as removed.
    Remove,
    /// Renames it, which takes no space. Nothing is to be done if it does not exist or `to` does.
    Move {
        to: String,
    },
}

/// The effects of the event that is being handled.
#[derive(Default)]
pub(crate) struct Effects {
    list: Vec<Effect>,
    tickets: Ticket,
    wake: Option<u64>,
    /// What the runtime was last told.
    last_wake: Option<u64>,
}

impl Effects {
    pub(crate) fn push(&mut self, effect: Effect) {
        self.list.push(effect);
    }

    /// Adds an effect under a new ticket.
    pub(crate) fn request(&mut self, effect: impl FnOnce(Ticket) -> Effect) -> Ticket {
        let ticket = self.tickets.issue();
        self.push(effect(ticket));
        ticket
    }

    /// Whoever waits for a time says so again after every event.
    pub(crate) fn wake_at(&mut self, steady: u64) {
        self.wake = Some(self.wake.map_or(steady, |earlier| earlier.min(steady)));
    }

    pub(crate) fn take(&mut self) -> Vec<Effect> {
        let at = self.wake.take();
        if std::mem::replace(&mut self.last_wake, at) != at {
            self.push(Effect::Wake { at });
        }
        std::mem::take(&mut self.list)
    }
}
