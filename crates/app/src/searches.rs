//! The thread that the engines run on. Searches take turns, so that they share one set of tables.

use std::collections::HashMap;

use inarow_core::{Event, Search, Ticket};
use inarow_engine::{Engine, Resources, Stop};

use crate::{
    mailbox::Mailbox,
    worker::{Worker, guarded},
};

pub(crate) struct Searches {
    worker: Worker<(Ticket, Search, Stop)>,
    stops: HashMap<Ticket, Stop>,
}

impl Searches {
    pub(crate) fn new(resources: Resources, mailbox: Mailbox) -> Self {
        let mut engine = Engine::new(resources);
        let worker = Worker::start("engine", move |(ticket, search, stop): (_, Search, Stop)| {
            let mut report = |finding| mailbox.tell(Event::Found { ticket, finding });
            if guarded(|| search.run(&mut engine, &stop, &mut report)).is_none() {
                engine = Engine::new(resources);
            }
        });
        Self { worker, stops: HashMap::new() }
    }

    pub(crate) fn start(&mut self, ticket: Ticket, search: Search) {
        self.worker.submit((ticket, search, self.stops.entry(ticket).or_default().clone()));
    }

    pub(crate) fn stop(&mut self, ticket: Ticket) {
        self.stops.remove(&ticket).iter().for_each(Stop::raise);
    }
}

impl Drop for Searches {
    fn drop(&mut self) {
        self.stops.values().for_each(Stop::raise);
    }
}
