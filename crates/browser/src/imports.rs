//! The files that the player opens, handed to the core a part at a time.
//!
//! [`read_import_with`] cannot pause, and a worker cannot block until the core wants more. So the parts
//! are kept, and a file with more of them than memory should hold is read again for the next lot.

use std::{
    collections::{HashMap, VecDeque},
    io::{self, Read},
};

use inarow_core::{Event, ImportPart, Ticket, read_import_with};
use inarow_records::{ReadOptions, Reading};

/// About 8,000 games of a backup.
const PARTS_AT_ONCE: usize = 256;

/// A file that can be read from its start any number of times.
pub trait ChosenFile {
    fn name(&self) -> String;
    fn open(&self) -> io::Result<Box<dyn Read + '_>>;

    /// The language of the player who chose it, as a tag.
    fn language(&self) -> String {
        String::new()
    }
}

struct Import {
    file: Box<dyn ChosenFile>,
    options: ReadOptions,
    /// How many parts the core has had.
    given: usize,
    parts: VecDeque<ImportPart>,
}

impl Import {
    fn next(&mut self) -> Option<ImportPart> {
        if self.parts.is_empty() {
            let mut seen = 0;
            let reading = Reading::new(self.options).in_language(&self.file.language());
            read_import_with(&self.file.name(), self.file.open(), reading, |part| {
                seen += 1;
                // An early end means that the file can no longer be read, which the core must hear.
                if seen > self.given || part.is_last() {
                    self.parts.push_back(part);
                }
                self.parts.len() < PARTS_AT_ONCE
            });
        }
        self.given += 1;
        self.parts.pop_front()
    }
}

#[derive(Default)]
pub(crate) struct Imports {
    tickets: Ticket,
    open: HashMap<Ticket, Import>,
}

impl Imports {
    /// Gives the file's first part.
    pub(crate) fn begin(
        &mut self,
        file: Box<dyn ChosenFile>,
        options: ReadOptions,
    ) -> Option<Event> {
        let ticket = self.tickets.issue();
        self.open.insert(ticket, Import { file, options, given: 0, parts: VecDeque::new() });
        self.more(ticket)
    }

    pub(crate) fn more(&mut self, ticket: Ticket) -> Option<Event> {
        let part = self.open.get_mut(&ticket)?.next()?;
        if part.is_last() {
            self.end(ticket);
        }
        Some(Event::Import { ticket, part })
    }

    pub(crate) fn end(&mut self, ticket: Ticket) {
        self.open.remove(&ticket);
    }
}
