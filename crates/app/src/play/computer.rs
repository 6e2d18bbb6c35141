//! The computer's moves, hints and analysis.
//!
//! Nothing starts or cancels a search directly. After every change `direct_computer` works out
//! which one the state calls for, so an answer for any other position can never be used.

use std::time::Duration;

use inarow_engine::{Analysis, Budget, Engine, Level, Player};
use inarow_rules::{Action, Game};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    error::Result,
    notice::News,
    state::State,
    thinker::{Errand, Slot},
};

/// Analysis of one position rests after this long, to spare the battery.
const ANALYSIS_TIME: Duration = Duration::from_secs(60);
const HINT_TIME: Duration = Duration::from_millis(700);

/// How much of the player's attention the board has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Attention {
    /// The window is hidden or shows another screen: nothing is searched.
    Away,
    /// The window is behind another: the computer moves, but analysis waits.
    Glancing,
    #[default]
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Move(Level),
    Hint,
    Analyse,
}

#[derive(Default)]
pub(crate) struct Computer {
    pub(crate) attention: Attention,
    pub(crate) analysing: bool,
    /// The task under way, and the revision of the table that it is for.
    slot: Slot<(Task, u64)>,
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
    fn task(&self) -> Option<Task> {
        self.slot.ticket().map(|(task, _)| task)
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
        self.check_advice_allowed()?;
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
        let Some(((task, _), stop)) = self.computer.slot.switch(wanted) else { return };
        let time = match task {
            Task::Move(Level::MAX) => Duration::from_secs(self.settings.think_seconds.into()),
            Task::Move(_) => Duration::from_secs(1),
            Task::Hint => HINT_TIME,
            Task::Analyse => ANALYSIS_TIME,
        };
        if let Ok(entry) = self.table.current() {
            let (game, errand) = (entry.game().clone(), self.errand(stop));
            self.thinker.submit(move |engine| search(engine, task, &game, time, &errand));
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

fn search(engine: &mut Engine, task: Task, game: &Game, time: Duration, errand: &Errand) {
    if errand.stop().is_raised() {
        return;
    }
    let limits = errand.limits(Budget::Time(time));
    match task {
        Task::Move(level) => {
            let action = engine.choose(game, level, rand::random(), &limits);
            errand.let_move_land();
            errand.answer(move |state| {
                if let Some(Err(cause)) = action.map(|action| state.advance(action)) {
                    state.notices.post(News::Failed { cause });
                }
            });
        }
        Task::Hint => {
            let hint = engine.choose(game, Level::MAX, rand::random(), &limits);
            errand.answer(move |state| state.computer.findings.hint = hint);
        }
        Task::Analyse => {
            let mut report = |analysis: &Analysis| {
                let analysis = analysis.clone();
                errand.answer(|state| state.computer.findings.analysis = analysis);
            };
            let last = engine.analyse(game.position(), &limits, &mut report);
            report(&last);
            errand.answer(|state| state.computer.findings.analysed = true);
        }
    }
}
