//! How a feature starts, hears and stops a search.

use std::collections::VecDeque;

use crate::{
    context::Context,
    effect::Effect,
    search::{Answer, Finding, Question, Search},
    ticket::Ticket,
};

/// A feature's one search. `Task` says what it is for, and differs whenever its answer would be
/// stale, so an answer for any other position can never be used.
pub(crate) struct SearchHandle<Task>(Option<Running<Task>>);

struct Running<Task> {
    task: Task,
    ticket: Ticket,
    /// The steady time before which its answers are held back.
    due: u64,
    answers: VecDeque<Answer>,
}

impl<Task> Default for SearchHandle<Task> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Task: Copy + PartialEq> SearchHandle<Task> {
    pub(crate) fn task(&self) -> Option<Task> {
        self.0.as_ref().map(|running| running.task)
    }

    /// Stops any search but the one `wanted`. Gives that task if it has yet to be started.
    pub(crate) fn switch(&mut self, cx: &mut Context, wanted: Option<Task>) -> Option<Task> {
        if let Some(Running { ticket, .. }) = self.0.take_if(|running| Some(running.task) != wanted)
        {
            cx.effects.push(Effect::StopSearch { ticket });
        }
        wanted.filter(|_| self.0.is_none())
    }

    /// Starts the task that `switch` gave. Its answers are held back for `delay` milliseconds.
    pub(crate) fn start(&mut self, cx: &mut Context, task: Task, question: Question, delay: u64) {
        let search = Box::new(Search(question));
        let ticket = cx.effects.request(|ticket| Effect::Search { ticket, search });
        self.0 =
            Some(Running { task, ticket, due: cx.now.steady + delay, answers: VecDeque::new() });
    }

    /// Takes the finding out of `finding` if it is for this search.
    pub(crate) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        if let Some(running) = self.0.as_mut().filter(|running| running.ticket == ticket) {
            running.answers.extend(finding.take().map(|finding| finding.0));
        }
    }

    /// The next answer, if it is due.
    pub(crate) fn next(&mut self, cx: &mut Context) -> Option<(Task, Answer)> {
        let running = self.0.as_mut().filter(|running| !running.answers.is_empty())?;
        if cx.now.steady < running.due {
            cx.effects.wake_at(running.due);
            return None;
        }
        Some((running.task, running.answers.pop_front()?))
    }

    /// Has `next` give `answer` again, after it could not be used yet.
    pub(crate) fn put_back(&mut self, answer: Answer) {
        if let Some(running) = &mut self.0 {
            running.answers.push_front(answer);
        }
    }
}
