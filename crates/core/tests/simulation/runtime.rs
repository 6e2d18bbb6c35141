//! A runtime that is as awkward as the contract allows: it does its work late and in any order,
//! answers later still, fails to write, and dies at any moment.

use std::collections::{HashMap, VecDeque};

use inarow_core::{
    AppError, Change, Command, Core, Effect, Event, FileError, ImportPart, Now, Ticket, read_import,
};
use inarow_engine::{Engine, Resources, Stop};
use rand::{Rng, rngs::StdRng};
use serde_json::{Value, json};

use crate::disk::Disk;

pub(crate) const ADDRESS: &str = "https://example.org/inarow/";

struct Batch {
    ticket: Ticket,
    changes: VecDeque<(String, Change)>,
    results: Vec<Result<(), FileError>>,
}

/// All that a launch has under way, and that dies with it.
struct Launch {
    core: Core,
    undone: Vec<Effect>,
    batches: VecDeque<Batch>,
    /// The events of one effect stay in order.
    undelivered: Vec<VecDeque<Event>>,
    imports: HashMap<Ticket, VecDeque<ImportPart>>,
    exports: HashMap<Ticket, Vec<u8>>,
    unanswered: usize,
    wake: Option<u64>,
}

impl Launch {
    fn new(random: &mut StdRng) -> Self {
        let (undone, batches, imports, exports, unanswered, wake) = Default::default();
        let core = Core::new(random.random(), 100).with_web_address(format!("{ADDRESS}#/old"));
        let undelivered = vec![[Event::Tick].into()];
        Self { core, undone, batches, undelivered, imports, exports, unanswered, wake }
    }
}

pub(crate) struct Runtime {
    launch: Launch,
    engine: Engine,
    tickets: Ticket,
    pub(crate) random: StdRng,
    pub(crate) now: Now,
    pub(crate) disk: Disk,
    /// How often a change fails although there is room.
    pub(crate) failure_rate: f64,
    /// The backups that have been finished.
    pub(crate) backups: Vec<Vec<u8>>,
    pub(crate) events: usize,
}

impl Runtime {
    pub(crate) fn new(mut random: StdRng) -> Self {
        let engine = Engine::new(Resources { threads: 1, table_bytes: 1 << 20 });
        let (launch, now) = (Launch::new(&mut random), Now::new(1_800_000_000_123, 0));
        let (tickets, disk, failure_rate, backups, events) = Default::default();
        Self { launch, engine, tickets, random, now, disk, failure_rate, backups, events }
    }

    pub(crate) fn crash(&mut self) {
        self.launch = Launch::new(&mut self.random);
        self.disk.doomed.clear();
    }

    pub(crate) fn snapshot(&mut self) -> Value {
        json!(self.launch.core.snapshot())
    }

    pub(crate) fn send(&mut self, name: &str, args: Value) {
        let (ticket, command) = (self.tickets.issue(), Command::parse(name, &args).unwrap());
        self.launch.unanswered += 1;
        self.feed(Event::Command { ticket, command });
    }

    pub(crate) fn open(&mut self, bytes: &[u8]) {
        let (ticket, mut parts) = (self.tickets.issue(), VecDeque::new());
        read_import("file", Ok(bytes), Default::default(), |part| {
            parts.push_back(part);
            true
        });
        self.launch.imports.insert(ticket, parts);
        self.launch.undone.push(Effect::ImportMore { ticket });
    }

    pub(crate) fn feed(&mut self, event: Event) {
        self.events += 1;
        let passed = self.random.random_range(0..40);
        self.now = Now::new(self.now.date + passed, self.now.steady + passed);
        let launch = &mut self.launch;
        for effect in launch.core.handle(event, self.now) {
            match effect {
                Effect::Reply { result, .. } => {
                    assert_ne!(result, Err(AppError::Internal));
                    launch.unanswered -= 1;
                }
                Effect::Wake { at } => launch.wake = at,
                Effect::Write { ticket, changes } => {
                    let (changes, results) = (changes.into(), Vec::new());
                    launch.batches.push_back(Batch { ticket, changes, results });
                }
                // A search that has been stopped may answer all the same.
                Effect::StopSearch { .. } => {}
                other => launch.undone.push(other),
            }
        }
    }

    /// Does one small thing, if there is any to do.
    pub(crate) fn work(&mut self) -> bool {
        let Launch { undone, batches, undelivered, .. } = &mut self.launch;
        let (effects, events) = (undone.len(), undelivered.len());
        let choices = effects + events + usize::from(!batches.is_empty());
        if choices == 0 {
            return false;
        }
        match self.random.random_range(0..choices) {
            choice if choice < effects => {
                let effect = undone.swap_remove(choice);
                let answers = self.carry_out(effect);
                self.launch.undelivered.push(answers.into());
            }
            choice if choice < effects + events => {
                match undelivered[choice - effects].pop_front() {
                    Some(event) => self.feed(event),
                    None => drop(undelivered.swap_remove(choice - effects)),
                }
            }
            _ => self.write_one(),
        }
        true
    }

    /// Lets everything come to an end on a disk that works. Every command must get its reply.
    pub(crate) fn settle(&mut self) {
        let before =
            (std::mem::take(&mut self.failure_rate), std::mem::take(&mut self.disk.is_full));
        loop {
            while self.work() {}
            let Some(at) = self.launch.wake else { break };
            self.now.steady = self.now.steady.max(at);
            self.feed(Event::Tick);
        }
        assert_eq!(self.launch.unanswered, 0);
        (self.failure_rate, self.disk.is_full) = before;
    }

    fn write_one(&mut self) {
        let batch = &mut self.launch.batches[0];
        let Some((file, change)) = batch.changes.pop_front() else {
            let Batch { ticket, results, .. } = self.launch.batches.pop_front().unwrap();
            return self.launch.undelivered.push([Event::Written { ticket, results }].into());
        };
        batch.results.push(match self.random.random_bool(self.failure_rate) {
            true => Err(FileError::FileDenied),
            false => self.disk.apply(&file, &change),
        });
    }

    fn carry_out(&mut self, effect: Effect) -> Vec<Event> {
        let Launch { imports, exports, .. } = &mut self.launch;
        let mut events = Vec::new();
        match effect {
            Effect::Read { ticket, files } => {
                let bytes = |file: &str| self.disk.read(file).map(|it| it.to_string().into_bytes());
                let contents = files.iter().map(|(file, _)| Ok(bytes(file))).collect();
                events.push(Event::Read { ticket, contents });
            }
            Effect::List { ticket, folder } => {
                events.push(Event::Listed { ticket, files: Ok(self.disk.list(&folder)) });
            }
            Effect::Search { ticket, search } => {
                let mut report = |finding| events.push(Event::Found { ticket, finding });
                search.run(&mut self.engine, &Stop::default(), &mut report);
            }
            Effect::ImportMore { ticket } => {
                let part = imports.get_mut(&ticket).and_then(VecDeque::pop_front);
                events.extend(part.map(|part| Event::Import { ticket, part }));
            }
            Effect::ImportEnd { ticket } => drop(imports.remove(&ticket)),
            Effect::ChooseExport { ticket, .. } => events.push(Event::ExportMore { ticket }),
            Effect::ExportPart { ticket, bytes, is_last } => {
                exports.entry(ticket).or_default().extend(bytes.unwrap());
                if is_last {
                    self.backups.extend(exports.remove(&ticket));
                    events.push(Event::Exported { ticket, result: Ok(true) });
                } else {
                    events.push(Event::ExportMore { ticket });
                }
            }
            other => panic!("nothing asked for {other:?}"),
        }
        events
    }
}
