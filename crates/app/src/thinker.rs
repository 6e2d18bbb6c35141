//! The thread that the engines run on, and how their work is started, answered and called off.

use std::{
    cell::OnceCell,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use inarow_engine::{Budget, Engine, Limits, Resources, Stop};

use crate::{
    handle::{Mailbox, guarded},
    state::State,
};

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// Runs searches one after another, so that they share one set of tables. The thread starts with
/// the first.
pub(crate) struct Thinker {
    resources: Resources,
    pause: Duration,
    jobs: OnceCell<mpsc::Sender<Job>>,
}

impl Thinker {
    pub(crate) fn new(resources: Resources, pause: Duration) -> Self {
        Self { resources, pause, jobs: OnceCell::new() }
    }

    pub(crate) fn submit(&self, job: impl FnOnce(&mut Engine) + Send + 'static) {
        let _ = self.jobs.get_or_init(|| spawn(self.resources)).send(Box::new(job));
    }
}

/// Room for one search, named by a ticket that changes whenever its answer would be stale.
pub(crate) struct Slot<Ticket>(Option<(Ticket, Stop)>);

impl<Ticket> Default for Slot<Ticket> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Ticket: Copy + PartialEq> Slot<Ticket> {
    pub(crate) fn ticket(&self) -> Option<Ticket> {
        self.0.as_ref().map(|&(ticket, _)| ticket)
    }

    /// Calls off any search but the one `wanted`. If that has yet to be started, says so.
    pub(crate) fn switch(&mut self, wanted: Option<Ticket>) -> Option<(Ticket, Stop)> {
        if self.ticket() == wanted {
            return None;
        }
        let next = wanted.map(|ticket| (ticket, Stop::default()));
        if let Some((_, stop)) = std::mem::replace(&mut self.0, next.clone()) {
            stop.raise();
        }
        next
    }
}

/// A search's link to the state that asked for it.
pub(crate) struct Errand {
    stop: Stop,
    mailbox: Mailbox,
    landed: Instant,
}

impl State {
    pub(crate) fn errand(&self, stop: Stop) -> Errand {
        Errand { stop, mailbox: self.mailbox.clone(), landed: Instant::now() + self.thinker.pause }
    }
}

impl Errand {
    pub(crate) fn stop(&self) -> &Stop {
        &self.stop
    }

    pub(crate) fn limits(&self, budget: Budget) -> Limits {
        Limits { budget, stop: self.stop.clone() }
    }

    /// Waits until the player has seen their own move land.
    pub(crate) fn let_move_land(&self) {
        while Instant::now() < self.landed && !self.stop.is_raised() {
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Has `apply` run unless the search has been called off, which happens on the same thread.
    pub(crate) fn answer(&self, apply: impl FnOnce(&mut State) + Send + 'static) {
        let stop = self.stop.clone();
        self.mailbox.post(move |state| {
            if !stop.is_raised() {
                apply(state);
            }
        });
    }
}

fn spawn(resources: Resources) -> mpsc::Sender<Job> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let think = move || {
        let mut engine = Engine::new(resources);
        for job in jobs {
            if guarded(|| job(&mut engine)).is_none() {
                engine = Engine::new(resources);
            }
        }
    };
    let builder = thread::Builder::new().name("engine".to_owned()).stack_size(16 << 20);
    builder.spawn(think).expect("the system can start a thread");
    sender
}
