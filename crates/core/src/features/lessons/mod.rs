//! The two courses: the lesson in hand, and how far the player has come in each.

mod course;
mod record;

use inarow_coach::{LessonAttempt, LessonError, LessonId, LessonView};

pub(crate) use self::course::CoursesView;
use self::record::Record;
use crate::{
    context::Context,
    error::{AppError, Checked, Done, Ready},
    search::{Answer, Finding, Question},
    search_handle::SearchHandle,
    section::Section,
    ticket::Ticket,
};

#[derive(Default)]
pub(crate) struct Lessons {
    /// Read when it is first needed.
    record: Option<Record>,
    attempt: Option<LessonAttempt>,
    /// Rises with every change to the attempt. A search names the one it was for.
    revision: u64,
    search: SearchHandle<u64>,
}

impl Section for Lessons {
    const NAME: &'static str = "lessons";
    type Part = Record;

    fn parts(&mut self, cx: &mut Context) -> Ready<Vec<Record>> {
        let record = self.record(cx)?;
        Ok((!record.is_empty()).then(|| record.clone()).into_iter().collect())
    }

    fn merge(&mut self, cx: &mut Context, part: Record) -> Ready {
        self.record(cx)?.merge(&mut cx.store, part);
        Ok(())
    }
}

impl Lessons {
    pub(crate) fn read(&mut self, cx: &mut Context) -> Ready {
        self.record(cx).map(drop)
    }

    fn record(&mut self, cx: &mut Context) -> Ready<&mut Record> {
        Ok(match &mut self.record {
            Some(record) => record,
            unread => unread.insert(Record::read(&mut cx.store)?),
        })
    }

    /// Those of `lessons` that the player has not finished, once that is known.
    pub(crate) fn unfinished<T>(&self, lessons: Vec<(LessonId, T)>) -> Option<Vec<(LessonId, T)>> {
        let record = self.record.as_ref()?;
        Some(lessons.into_iter().filter(|&(lesson, _)| !record.is_finished(lesson)).collect())
    }

    /// `suggested` are the lessons that the player's mistakes call for, the most needed first.
    pub(crate) fn courses(&self, suggested: &[(LessonId, usize)]) -> Option<CoursesView> {
        Some(CoursesView::of(self.record.as_ref()?, suggested))
    }

    pub(crate) fn view(&self) -> Option<LessonView> {
        self.attempt.as_ref().map(LessonAttempt::view)
    }

    /// Starts `step` afresh, if the player has earned it. Without one, the lesson goes on where it
    /// was left, and a finished one starts again.
    pub(crate) fn open(&mut self, cx: &mut Context, lesson: LessonId, step: Option<usize>) -> Done {
        let record = self.record(cx)?;
        let (reached, is_finished) = (record.reached(lesson), record.is_finished(lesson));
        let present = self.attempt.as_ref().filter(|attempt| attempt.lesson() == lesson);
        let follows = |step| present.is_some_and(|it| it.is_solved() && it.index() + 1 == step);
        let attempt = match step {
            None if present.is_some_and(|it| !(it.is_last() && it.is_solved())) => return Ok(()),
            None if is_finished => LessonAttempt::new(lesson, 0),
            // A later version may have given the lesson more steps than it has here.
            None => (0..=reached).rev().find_map(|step| LessonAttempt::new(lesson, step)),
            Some(step) if step <= reached || follows(step) => LessonAttempt::new(lesson, step),
            Some(_) => None,
        };
        let attempt = attempt.ok_or(AppError::NoLesson)?;
        self.record(cx)?.enter(cx, lesson, attempt.index(), false);
        self.attempt = Some(attempt);
        self.revision += 1;
        Ok(())
    }

    /// Does one of the things that the player can do in a step.
    pub(crate) fn act(
        &mut self,
        cx: &mut Context,
        action: impl FnOnce(&mut LessonAttempt) -> Result<(), LessonError>,
    ) -> Checked {
        action(self.attempt.as_mut().ok_or(AppError::NoLesson)?).map_err(|error| match error {
            LessonError::Move(error) => error.into(),
            LessonError::Thinking => AppError::ComputersTurn,
            _ => AppError::NotInThisStep,
        })?;
        self.revision += 1;
        self.note_solved(cx);
        Ok(())
    }

    pub(crate) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        self.search.offer(ticket, finding);
    }

    /// Takes in what was found, and starts the search that is called for, if it `may_run`.
    pub(crate) fn direct(&mut self, cx: &mut Context, may_run: bool) {
        let Some(attempt) = &mut self.attempt else { return };
        if let Some((revision, Answer::Lesson(answer))) = self.search.next(cx)
            && revision == self.revision
        {
            attempt.hear(answer);
            self.note_solved(cx);
        }
        let question = self.attempt.as_ref().and_then(LessonAttempt::question).filter(|_| may_run);
        let wanted = question.as_ref().map(|_| self.revision);
        if let Some((revision, question)) = self.search.switch(cx, wanted).zip(question) {
            let delay = if question.follows_move() { cx.pause } else { 0 };
            self.search.start(cx, revision, Question::Lesson(question), delay);
        }
    }

    /// A solved step is kept at once, so that closing the app never costs it.
    fn note_solved(&mut self, cx: &mut Context) {
        let solved = self.attempt.as_ref().filter(|attempt| attempt.is_solved());
        if let Some((attempt, record)) = solved.zip(self.record.as_mut()) {
            let reached = attempt.index() + usize::from(!attempt.is_last());
            record.enter(cx, attempt.lesson(), reached, attempt.is_last());
        }
    }
}
