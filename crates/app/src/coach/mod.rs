//! Reviews, practice, and what the player's games say about them.

mod banner;
mod command;
mod drill;
mod ledger;
mod overview;
mod review;
mod study;
mod view;

use serde::Deserialize;
use ts_rs::TS;

pub(crate) use self::{command::CoachCommand, view::CoachView};
use self::{drill::Drill, ledger::Ledger, study::Study};
use crate::{state::State, thinker::Slot};

/// Which of the coach's screens is showing. Nothing is computed for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Focus {
    Overview,
    Review,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Review,
    /// Find the best reply in a line of the player's own.
    Reply,
    Judge,
    Solve,
}

#[derive(Default)]
pub(crate) struct Coach {
    focus: Option<Focus>,
    study: Option<Study>,
    drill: Option<Drill>,
    /// Read in the background when the coach is first used.
    ledger: Option<Ledger>,
    reading_ledger: bool,
    /// One dismissal is enough: no other banner takes its place until the next launch.
    banner_dismissed: bool,
    /// A review goes on until another is opened; every other search ends with the next command.
    studies: u64,
    commands: u64,
    slot: Slot<(Task, u64)>,
}

impl State {
    /// Starts the work that the coach's screen calls for, and stops any other.
    pub(crate) fn direct_coach(&mut self) {
        if self.coach.focus.is_some() {
            self.read_ledger();
        }
        if self.coach.focus == Some(Focus::Overview) {
            self.library.start_reading();
        }
        self.file_review();
        self.file_attempt();
        let Coach { studies, commands, .. } = self.coach;
        let ticket = |task| (task, if task == Task::Review { studies } else { commands });
        let wanted = self.wanted_coaching().map(ticket);
        let Some(((task, _), stop)) = self.coach.slot.switch(wanted) else { return };
        let errand = self.errand(stop);
        match (task, &self.coach.study, &self.coach.drill) {
            (Task::Review, Some(study), _) => self.thinker.submit(study.review_job(errand)),
            (Task::Reply, Some(study), _) => self.thinker.submit(study.reply_job(errand)),
            (Task::Judge, _, Some(drill)) => self.thinker.submit(drill.judge_job(errand)),
            (Task::Solve, _, Some(drill)) => self.thinker.submit(drill.solve_job(errand)),
            _ => {}
        }
    }

    fn wanted_coaching(&self) -> Option<Task> {
        if self.suspended || self.online.is_live() {
            return None;
        }
        match self.coach.focus? {
            Focus::Overview => None,
            Focus::Review => self.coach.study.as_ref()?.task(),
            Focus::Puzzle => self.coach.drill.as_ref()?.task(),
        }
    }
}
