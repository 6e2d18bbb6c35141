//! The thread that owns the state, and the ways to reach it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::{AppError, Command, Config, OpenedFile, Snapshot, disk::SaveState, state::State};

/// How long leaving may wait for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(5);

type Job = Box<dyn FnOnce(&mut State) + Send>;

/// Lets any thread have something done to the state, in order of arrival.
#[derive(Clone)]
pub(crate) struct Mailbox(mpsc::Sender<Job>);

impl Mailbox {
    /// Does nothing once the app has shut down.
    pub(crate) fn post(&self, job: impl FnOnce(&mut State) + Send + 'static) {
        let _ = self.0.send(Box::new(job));
    }

    /// Posts `job` and waits for its result. Never call it on the state's own thread.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut State) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, receiver) = mpsc::channel();
        self.post(move |state| drop(sender.send(job(state))));
        receiver.recv().ok()
    }
}

#[derive(Clone)]
pub struct App {
    mailbox: Mailbox,
}

impl App {
    /// Resumes what is stored in the data folder. `on_change` gets each snapshot that background
    /// work brings about; those that commands bring about are in their replies.
    pub fn start(config: Config, on_change: impl Fn(&Snapshot) + Send + 'static) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        let mailbox = Mailbox(sender);
        let own = mailbox.clone();
        thread::spawn(move || {
            let mut state = State::resume(config, own);
            for job in jobs {
                guarded(|| job(&mut state));
                if state.closed {
                    break;
                }
                if guarded(|| state.refresh()) == Some(true) {
                    on_change(&state.shown);
                }
            }
        });
        Self { mailbox }
    }

    /// Runs `command` after those sent before it. `reply` is called on the app's thread.
    pub fn send(
        &self,
        command: Command,
        reply: impl FnOnce(Result<&Snapshot, AppError>) + Send + 'static,
    ) {
        self.mailbox.post(|state| {
            let result = guarded(|| command.run(state).map(|()| state.refresh()));
            reply(result.unwrap_or(Err(AppError::Internal)).map(|_| &state.shown));
        });
    }

    /// Opens a game or a backup that the system handed over; a failure becomes a notice.
    pub fn open_file(&self, file: OpenedFile) {
        self.mailbox.post(|state| state.open_file(file, Default::default()));
    }

    /// Stops the engines and waits for the disk: a suspended phone app may never run again.
    pub fn suspend(&self) {
        self.mailbox.ask(|state| {
            state.set_suspended(true);
            state.disk.flush(PATIENCE);
        });
    }

    pub fn wake(&self) {
        self.mailbox.post(|state| state.set_suspended(false));
    }

    /// Tries the disk once more, and says whether everything is on it. If not, the player is told.
    pub fn flush(&self) -> bool {
        let flush = |state: &mut State| {
            let cause = match state.disk.flush(PATIENCE) {
                SaveState::Saved => return true,
                SaveState::Saving => std::io::Error::from(std::io::ErrorKind::TimedOut).into(),
                SaveState::Failed { cause } => cause,
            };
            state.notices.post(crate::notice::News::Unsaved { cause });
            false
        };
        self.mailbox.ask(flush).unwrap_or(true)
    }

    /// Stops all work and returns once nothing more will be written.
    pub fn shut_down(&self) {
        self.mailbox.ask(|state| {
            state.closed = true;
            state.set_suspended(true);
            state.disk.close(PATIENCE);
        });
    }
}

/// A fault in one job must not take the game, or the chance to save it, down with it.
pub(crate) fn guarded<T>(job: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(job)).ok()
}
