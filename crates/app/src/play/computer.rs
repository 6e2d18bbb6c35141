//! The computer's moves, hints and analysis.
//!
//! Nothing starts or cancels a search directly. After every change `direct_computer` works out
//! which one the state calls for, so an answer for any other position can never be used.

use std::{
    thread,
    time::{Duration, Instant},
};

use inarow_engine::{Analysis, Budget, Engine, Level, Limits, Player, Stop};
use inarow_rules::{Action, Game};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{error::Result, handle::Mailbox, state::State};

/// Analysis of one position rests after this long, to spare the battery.
const ANALYSIS_TIME: Duration = Duration::from_secs(60);
const HINT_TIME: Duration = Duration::from_millis(700);

/// How much of the player's attention the board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Attention {
    /// The window is hidden or shows another screen: nothing is searched.
    Away,
    /// The window is behind another: the computer moves, but analysis waits.
    Glancing,
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Move(Level),
    Hint,
    Analyse,
}

/// A task, and the revision of the table that it is for.
type Ticket = (Task, u64);

pub(crate) struct Computer {
    pub(crate) attention: Attention,
    pub(crate) analysing: bool,
    pause: Duration,
    running: Option<(Ticket, Stop)>,
    findings: Findings,
}

/// What is known or asked about one revision of the table.
#[derive(Default)]
struct Findings {
    revision: u64,
    hint_asked: bool,
    hint: Option<Action>,
    analysis: Analysis,
    analysed: bool,
}

impl Computer {
    pub(crate) fn new(pause: Duration) -> Self {
        let (attention, findings) = (Attention::Watching, Findings::default());
        Self { attention, analysing: false, pause, running: None, findings }
    }

    fn task(&self) -> Option<Task> {
        self.running.as_ref().map(|&((task, _), _)| task)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Advice {
    hint: Option<Action>,
    seeking_hint: bool,
    /// Present while analysis is switched on.
    analysis: Option<Analysis>,
    seeking_analysis: bool,
}

impl Advice {
    pub(crate) fn of(state: &State) -> Self {
        let computer = &state.computer;
        Self {
            hint: computer.findings.hint,
            seeking_hint: computer.task() == Some(Task::Hint),
            analysis: computer.analysing.then(|| computer.findings.analysis.clone()),
            seeking_analysis: computer.task() == Some(Task::Analyse),
        }
    }
}

impl State {
    pub(crate) fn ask_for_hint(&mut self) -> Result {
        self.table.current()?.check_persons_turn()?;
        if !std::mem::replace(&mut self.computer.findings.hint_asked, true) {
            self.edit(|entry| {
                entry.record.hints = entry.record.hints.saturating_add(1);
                Ok(())
            })?;
        }
        Ok(())
    }

    pub(crate) fn direct_computer(&mut self) {
        let revision = self.table.revision;
        if self.computer.findings.revision != revision {
            self.computer.findings = Findings { revision, ..Findings::default() };
        }
        let wanted = self.wanted_task().map(|task| (task, revision));
        if self.computer.running.as_ref().map(|(ticket, _)| *ticket) == wanted {
            return;
        }
        if let Some((_, stop)) = self.computer.running.take() {
            stop.raise();
        }
        if let (Some(ticket), Ok(entry)) = (wanted, self.table.current()) {
            let time = match ticket.0 {
                Task::Move(Level::MAX) => Duration::from_secs(self.settings.think_seconds.into()),
                Task::Move(_) => Duration::from_secs(1),
                Task::Hint => HINT_TIME,
                Task::Analyse => ANALYSIS_TIME,
            };
            let search = Search {
                task: ticket.0,
                game: entry.game().clone(),
                limits: Limits::new(Budget::Time(time)),
                not_before: Instant::now() + self.computer.pause,
                mailbox: self.mailbox.clone(),
            };
            self.computer.running = Some((ticket, search.limits.stop.clone()));
            self.thinker.submit(move |engine| search.run(engine));
        }
    }

    fn wanted_task(&self) -> Option<Task> {
        let Computer { attention, analysing, findings, .. } = &self.computer;
        let entry = self.table.current().ok()?;
        if self.suspended || *attention == Attention::Away || entry.game().outcome().is_some() {
            None
        } else if let Some(level) = entry.level_to_act() {
            Some(Task::Move(level))
        } else if findings.hint_asked && findings.hint.is_none() {
            Some(Task::Hint)
        } else {
            let wanted = *analysing && *attention == Attention::Watching && !findings.analysed;
            wanted.then_some(Task::Analyse)
        }
    }
}

struct Search {
    task: Task,
    game: Game,
    limits: Limits,
    not_before: Instant,
    mailbox: Mailbox,
}

impl Search {
    fn run(self, engine: &mut Engine) {
        if self.limits.stop.is_raised() {
            return;
        }
        match self.task {
            Task::Move(level) => {
                let action = engine.choose(&self.game, level, rand::random(), &self.limits);
                while Instant::now() < self.not_before && !self.limits.stop.is_raised() {
                    thread::sleep(Duration::from_millis(10));
                }
                self.answer(move |state| {
                    if let Some(Err(cause)) = action.map(|action| state.advance(action)) {
                        state.notices.post(crate::notice::News::Failed { cause });
                    }
                });
            }
            Task::Hint => {
                let hint = engine.choose(&self.game, Level::MAX, rand::random(), &self.limits);
                self.answer(move |state| state.computer.findings.hint = hint);
            }
            Task::Analyse => {
                let mut report = |analysis: &Analysis| {
                    let analysis = analysis.clone();
                    self.answer(|state| state.computer.findings.analysis = analysis);
                };
                let last = engine.analyse(self.game.position(), &self.limits, &mut report);
                report(&last);
                self.answer(|state| state.computer.findings.analysed = true);
            }
        }
    }

    /// Has `apply` run unless the search has been called off, which happens on the same thread.
    fn answer(&self, apply: impl FnOnce(&mut State) + Send + 'static) {
        let stop = self.limits.stop.clone();
        self.mailbox.post(move |state| {
            if !stop.is_raised() {
                apply(state);
            }
        });
    }
}
