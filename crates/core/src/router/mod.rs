//! Takes each event to its feature, and runs commands in order.

mod commands;
mod messages;
mod sections;
mod snapshot;
mod study;
mod work;

use std::collections::VecDeque;

pub use self::snapshot::Snapshot;
use self::work::Features;
use crate::{
    command::{Command, Kind, OnlineCommand},
    context::Context,
    effect::Effect,
    error::{AppError, Done, Halt},
    event::Event,
    notice::News,
    now::Now,
    store::SaveState,
    ticket::Ticket,
};

/// All that the app knows. The same seed, events and times give the same effects and snapshots.
pub struct Core {
    cx: Context,
    /// Once the settings and the current game have been read.
    features: Option<Features>,
    /// A job that waits for the disk holds up those behind it.
    jobs: VecDeque<Job>,
    /// The command that is running. It is still here afterwards only if it panicked.
    running: Option<Ticket>,
    flushes: Vec<Ticket>,
    /// The last snapshot taken, and whether an event has come since.
    shown: Snapshot,
    is_stale: bool,
}

enum Job {
    Command(Ticket, Box<Command>),
    /// The command is done, but not all that its reply must show.
    Reply {
        ticket: Ticket,
        awaits_hosting: bool,
    },
    Flush(Ticket),
    /// An event that must not overtake the commands before it.
    Event(Box<Event>),
}

impl Core {
    /// `seed` must differ from launch to launch. `pause` is the least number of milliseconds before
    /// the computer's move appears, so that the player sees their own land.
    pub fn new(seed: [u8; 32], pause: u64) -> Self {
        let (features, jobs, running, flushes, shown, is_stale) = Default::default();
        Self { cx: Context::new(seed, pause), features, jobs, running, flushes, shown, is_stale }
    }

    /// Has the core try a server that has never answered for that many milliseconds, in place of
    /// giving up at once. Some systems refuse connections while they ask the player's permission.
    #[must_use]
    pub fn with_join_patience(mut self, patience: u64) -> Self {
        self.cx.join_patience = patience;
        self
    }

    /// Has links to games begin with `address`, whatever the setting `webAddress` says. It is for a
    /// runtime that is itself served from there. A fragment is left off.
    #[must_use]
    pub fn with_web_address(mut self, mut address: String) -> Self {
        address.truncate(address.find('#').unwrap_or(address.len()));
        self.cx.web_address = Some(address);
        self
    }

    /// Should it panic, the core can go on: the next call refuses the command that was running.
    pub fn handle(&mut self, event: Event, now: Now) -> Vec<Effect> {
        (self.cx.now, self.is_stale) = (now, true);
        if let Some(ticket) = self.running.take() {
            self.cx.effects.push(Effect::Reply { ticket, result: Err(AppError::Internal) });
        }
        self.receive(event);
        if self.features.is_none() {
            self.features = Features::read(&mut self.cx).ok();
        }
        self.run_jobs();
        self.answer_flushes();
        let cx = &mut self.cx;
        cx.store.take_news().into_iter().for_each(|news| cx.notices.post(news));
        cx.store.request(now, &mut cx.effects);
        cx.effects.take()
    }

    /// Everything that the UI shows, as it is now.
    pub fn snapshot(&mut self) -> &Snapshot {
        if std::mem::take(&mut self.is_stale)
            && let Some(features) = &self.features
        {
            self.shown.update(features, &self.cx);
        }
        &self.shown
    }

    fn receive(&mut self, event: Event) {
        let cx = &mut self.cx;
        match (event, &mut self.features) {
            (Event::Tick, _) => {}
            (Event::Read { ticket, contents }, _) => cx.store.on_read(ticket, contents),
            (Event::Listed { ticket, files }, _) => cx.store.on_listed(ticket, files),
            (Event::Written { ticket, results }, _) => cx.store.on_written(ticket, results, cx.now),
            (Event::LeavingUnsaved(cause), _) => cx.notices.post(News::Unsaved { cause }),
            (Event::Command { ticket, command }, _) => {
                self.jobs.push_back(Job::Command(ticket, Box::new(command)));
            }
            (Event::Flush { ticket }, _) => self.jobs.push_back(Job::Flush(ticket)),
            (event @ (Event::Suspended(_) | Event::Closing | Event::Import { .. }), _)
            | (event, None) => {
                self.jobs.push_back(Job::Event(Box::new(event)));
            }
            (event, Some(features)) => features.receive(cx, event),
        }
    }

    fn run_jobs(&mut self) {
        let (Some(features), cx) = (&mut self.features, &mut self.cx) else { return };
        features.direct(cx, self.flushes.is_empty());
        while !features.is_opening()
            && let Some(job) = self.jobs.pop_front()
        {
            let (ticket, done) = match job {
                Job::Command(ticket, ref command) => {
                    self.running = Some(ticket);
                    let done = commands::run(features, cx, command);
                    self.running = None;
                    (ticket, done)
                }
                Job::Reply { ticket, awaits_hosting } => {
                    (ticket, settle(features, cx, awaits_hosting))
                }
                Job::Flush(ticket) => {
                    cx.store.retry_now();
                    self.flushes.push(ticket);
                    continue;
                }
                Job::Event(event) => {
                    features.receive(cx, *event);
                    features.direct(cx, self.flushes.is_empty());
                    continue;
                }
            };
            match (done, job) {
                (Err(Halt::Waiting), job) => {
                    self.jobs.push_front(job);
                    return features.follow_games(cx);
                }
                // Only the player's own doing is worth a page that a long import outdates at once.
                (Ok(()), Job::Command(_, command))
                    if command.shows_presence() || !features.transfers.is_importing_many() =>
                {
                    let awaits_hosting =
                        matches!(command.0, Kind::Online(OnlineCommand::Host { .. }));
                    self.jobs.push_front(Job::Reply { ticket, awaits_hosting });
                }
                (Ok(()), _) => cx.effects.push(Effect::Reply { ticket, result: Ok(()) }),
                (Err(Halt::Refused(error)), _) => {
                    cx.effects.push(Effect::Reply { ticket, result: Err(error) })
                }
            }
            features.direct(cx, self.flushes.is_empty());
        }
    }

    fn answer_flushes(&mut self) {
        if self.flushes.is_empty() || !self.cx.store.is_idle() {
            return;
        }
        let result = match self.cx.store.state() {
            SaveState::Failed { cause } => Err(AppError::File(cause)),
            SaveState::Saved | SaveState::Saving => Ok(()),
        };
        for ticket in self.flushes.drain(..) {
            self.cx.effects.push(Effect::Reply { ticket, result: result.clone() });
        }
        // The imports that were held back go on.
        self.cx.effects.wake_at(self.cx.now.steady);
    }
}

fn settle(features: &mut Features, cx: &mut Context, awaits_hosting: bool) -> Done {
    if awaits_hosting {
        features.online.await_hosting()?;
    }
    Ok(features.refresh_page(cx)?)
}
