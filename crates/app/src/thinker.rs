//! The thread that the engines run on.

use std::{cell::OnceCell, sync::mpsc, thread};

use inarow_engine::{Engine, Resources};

use crate::handle::guarded;

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// Runs searches one after another, so that they share one set of tables. The thread starts with
/// the first. Whoever submits a job keeps its `Stop`, and raises it as soon as the answer is stale.
pub(crate) struct Thinker {
    resources: Resources,
    jobs: OnceCell<mpsc::Sender<Job>>,
}

impl Thinker {
    pub(crate) fn new(resources: Resources) -> Self {
        Self { resources, jobs: OnceCell::new() }
    }

    pub(crate) fn submit(&self, job: impl FnOnce(&mut Engine) + Send + 'static) {
        let _ = self.jobs.get_or_init(|| spawn(self.resources)).send(Box::new(job));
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
