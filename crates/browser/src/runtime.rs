//! Feeds the core what the page says, and words its effects for the page.

use std::collections::{HashMap, VecDeque};

use inarow_core::{Change, Command, Core, Effect, Event, FileInfo, Now, Snapshot, Ticket};
use inarow_online::{ClientError, SocketEvent};
use inarow_records::ReadOptions;
use serde::Serialize;

use crate::{
    ChosenFile,
    imports::Imports,
    message::{FileChange, Input, ListedFile, Output},
};

pub struct Runtime {
    core: Core,
    /// The most bytes that the core wants of each file that is being read.
    limits: HashMap<Ticket, Vec<u64>>,
    /// For the file that the player is choosing.
    options: ReadOptions,
    imports: Imports,
    /// Answers that need no help from the page.
    events: VecDeque<Event>,
}

impl Runtime {
    pub fn new(core: Core) -> Self {
        let (limits, options, imports, events) = Default::default();
        Self { core, limits, options, imports, events }
    }

    /// It fails only on a finding that no [`Searcher`](crate::Searcher) of this build gave.
    pub fn handle(&mut self, input: Input, now: Now) -> serde_json::Result<Vec<Output>> {
        let line = |ticket, event| Event::Line { ticket, event };
        let event = match input {
            Input::Command { ticket, name, args } => match Command::parse(&name, &args) {
                Ok(command) => Event::Command { ticket, command },
                Err(error) => return Ok(vec![Output::Reply { ticket, error: Some(error) }]),
            },
            Input::Tick => Event::Tick,
            Input::Suspended { on } => Event::Suspended(on),
            Input::Read { ticket, contents } => {
                let limits = self.limits.remove(&ticket).unwrap_or_default();
                let files = contents.into_iter().zip(limits);
                let contents = files.map(|(text, limit)| Ok(text?.map(|text| cut(text, limit))));
                Event::Read { ticket, contents: contents.collect() }
            }
            Input::Listed { ticket, files } => {
                let info = |it: ListedFile| FileInfo::new(it.name, it.length.into(), it.changed);
                Event::Listed {
                    ticket,
                    files: files.map(|all| all.into_iter().map(info).collect()),
                }
            }
            Input::Written { ticket, results } => Event::Written { ticket, results },
            Input::Found { ticket, finding } => {
                Event::Found { ticket, finding: serde_json::from_slice(finding.as_bytes())? }
            }
            Input::ExportMore { ticket } => Event::ExportMore { ticket },
            Input::Exported { ticket, result } => Event::Exported { ticket, result },
            Input::Connected { ticket } => line(ticket, SocketEvent::Opened),
            Input::Received { ticket, text } => line(ticket, SocketEvent::Text(text)),
            Input::Disconnected { ticket, misbehaved } => {
                let why =
                    if misbehaved { ClientError::BadServer } else { ClientError::Unreachable };
                line(ticket, SocketEvent::Closed(why))
            }
        };
        self.events.push_back(event);
        Ok(self.run(now))
    }

    /// Opens a file that the player chose or dropped.
    pub fn open(
        &mut self,
        file: Box<dyn ChosenFile>,
        was_asked_for: bool,
        now: Now,
    ) -> Vec<Output> {
        let options = if was_asked_for { self.options } else { ReadOptions::default() };
        self.events.extend(self.imports.begin(file, options));
        self.run(now)
    }

    pub fn snapshot(&mut self) -> &Snapshot {
        self.core.snapshot()
    }

    fn run(&mut self, now: Now) -> Vec<Output> {
        let mut outputs = Vec::new();
        while let Some(event) = self.events.pop_front() {
            let effects = self.core.handle(event, now);
            outputs.extend(effects.into_iter().filter_map(|effect| self.word(effect)));
        }
        outputs
    }

    /// What the page is to do about `effect`, if anything.
    fn word(&mut self, effect: Effect) -> Option<Output> {
        Some(match effect {
            Effect::Reply { ticket, result } => Output::Reply { ticket, error: result.err() },
            Effect::Wake { at } => Output::Wake { at },
            Effect::Read { ticket, files } => {
                let (files, limits) = files.into_iter().unzip();
                self.limits.insert(ticket, limits);
                Output::Read { ticket, files }
            }
            Effect::List { ticket, folder } => Output::List { ticket, folder },
            Effect::Write { ticket, changes } => {
                Output::Write { ticket, changes: changes.into_iter().map(file_change).collect() }
            }
            Effect::Search { ticket, search } => Output::Search { ticket, search: json(&search) },
            Effect::StopSearch { ticket } => Output::StopSearch { ticket },
            Effect::ChooseImport { options } => {
                self.options = options;
                Output::ChooseImport
            }
            Effect::ChooseExport { ticket, name } => Output::ChooseExport { ticket, name },
            Effect::ExportPart { ticket, bytes, is_last } => {
                Output::ExportPart { ticket, bytes, last: is_last }
            }
            Effect::Connect { ticket, server } => {
                Output::Connect { ticket, url: server.socket_url() }
            }
            Effect::Send { ticket, text } => Output::Send { ticket, text },
            Effect::Disconnect { ticket } => Output::Disconnect { ticket },
            other => {
                self.carry_out(other);
                return None;
            }
        })
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::ImportMore { ticket } => self.events.extend(self.imports.more(ticket)),
            Effect::ImportEnd { ticket } => self.imports.end(ticket),
            Effect::Host { ticket, .. } => {
                let detail = "a browser cannot accept connections".to_owned();
                self.events.push_back(Event::CannotHost { ticket, detail });
            }
            Effect::StopHosting { .. } => {}
            _ => unreachable!("the browser's runtime does not know one of the core's effects"),
        }
    }
}

fn cut(text: String, limit: u64) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    bytes.truncate(limit.try_into().unwrap_or(usize::MAX));
    bytes
}

fn file_change((file, change): (String, Change)) -> FileChange {
    match change {
        Change::Write(document) => FileChange::Write { file, text: json(&*document) },
        Change::Remove => FileChange::Remove { file },
        Change::Move { to } => FileChange::Move { file, to },
        _ => unreachable!("the browser's runtime does not know one of the core's changes"),
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the keys of its maps are text")
}
