//! What the core does as time passes, on a time that the test turns.

mod clock;
mod run;

use std::collections::HashMap;

use inarow_core::{Change, Command, Core, Effect, Event, Now, Ticket};
use inarow_engine::{Engine, Stop};
use serde_json::{Value, json};

struct Device {
    core: Core,
    files: HashMap<String, Vec<u8>>,
    steady: u64,
    wake: Option<u64>,
    /// Answers each search at once. Without one, the last search waits in `search`.
    engine: Option<Engine>,
    search: Option<(Ticket, Value)>,
}

impl Device {
    fn new(engine: Option<Engine>) -> Self {
        let (files, steady, wake, search) = Default::default();
        Self { core: Core::new([3; 32], 0), files, steady, wake, engine, search }
    }

    fn launch(&mut self) {
        (self.core, self.steady, self.wake) = (Core::new([4; 32], 0), 0, None);
        self.handle(Event::Tick);
    }

    /// Gives the code of the refusal, or null.
    fn handle(&mut self, event: Event) -> Value {
        let (mut events, mut refusal) = (vec![event], Value::Null);
        while let Some(event) = events.pop() {
            for effect in self.core.handle(event, Now::new(0, self.steady)) {
                match effect {
                    Effect::Read { ticket, files } => {
                        let read = |(file, _): &(String, _)| Ok(self.files.get(file).cloned());
                        events.push(Event::Read {
                            ticket,
                            contents: files.iter().map(read).collect(),
                        });
                    }
                    Effect::Write { ticket, changes } => {
                        let results = vec![Ok(()); changes.len()];
                        for (file, content) in changes {
                            match content {
                                Change::Write(it) => {
                                    self.files.insert(file, serde_json::to_vec(&*it).unwrap())
                                }
                                _ => self.files.remove(&file),
                            };
                        }
                        events.push(Event::Written { ticket, results });
                    }
                    Effect::List { ticket, .. } => {
                        events.push(Event::Listed { ticket, files: Ok(Vec::new()) });
                    }
                    Effect::Search { ticket, search } => match &mut self.engine {
                        Some(engine) => {
                            let mut report =
                                |finding| events.push(Event::Found { ticket, finding });
                            search.run(engine, &Stop::default(), &mut report);
                        }
                        None => self.search = Some((ticket, json!(search))),
                    },
                    Effect::Wake { at } => self.wake = at,
                    Effect::Reply { result: Err(error), .. } => {
                        refusal = json!(error)["code"].take()
                    }
                    _ => {}
                }
            }
        }
        refusal
    }

    fn run(&mut self, name: &str, args: Value) -> Value {
        let command = Command::parse(name, &args).unwrap();
        self.handle(Event::Command { ticket: Ticket::new(1), command })
    }
}
