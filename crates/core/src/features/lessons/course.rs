//! The courses as Learn shows them.

use inarow_coach::LessonId;
use inarow_rules::Family;
use serde::Serialize;
use ts_rs::TS;

use super::record::Record;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct CoursesView {
    /// The game of the lesson that was worked on last, or else of the one that is needed most.
    latest: Option<Family>,
    games: Vec<Course>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Course {
    game: Family,
    lessons: Vec<(LessonId, LessonProgress)>,
    /// The lesson to take now, until all are finished: the one left half done, or else the one that
    /// the player's mistakes call for, or else the first that is not finished.
    next: Option<LessonId>,
    /// Whether the mistakes chose it.
    suggested: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum LessonProgress {
    New,
    Begun,
    Done,
}

impl CoursesView {
    pub(super) fn of(record: &Record, suggested: &[(LessonId, usize)]) -> Self {
        let suggested = || suggested.iter().map(|&(lesson, _)| lesson);
        let course = |game| Course::of(game, record, suggested().find(|it| it.family() == game));
        let latest = record.latest(Family::ALL.into_iter().flat_map(LessonId::course));
        Self {
            latest: latest.or(suggested().next()).map(LessonId::family),
            games: Family::ALL.map(course).into(),
        }
    }
}

impl Course {
    fn of(game: Family, record: &Record, suggested: Option<LessonId>) -> Self {
        let progress = |lesson| match record.reached(lesson) {
            _ if record.is_finished(lesson) => LessonProgress::Done,
            0 => LessonProgress::New,
            _ => LessonProgress::Begun,
        };
        let begun = record.latest(LessonId::course(game));
        let begun = begun.filter(|&lesson| progress(lesson) == LessonProgress::Begun);
        let first = LessonId::course(game).find(|&lesson| !record.is_finished(lesson));
        let next = begun.or(suggested).or(first);
        Self {
            game,
            lessons: LessonId::course(game).map(|lesson| (lesson, progress(lesson))).collect(),
            next,
            suggested: next.is_some() && next == suggested,
        }
    }
}
