//! The lessons in their order, and the reasons for mistakes that each one deals with.

use std::{fmt, str::FromStr, sync::OnceLock};

use inarow_rules::Family;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{parse, script::Step};

struct Source {
    family: Family,
    name: &'static str,
    script: &'static str,
    /// The codes of reasons, as in [`crate::Reason::code`].
    reasons: &'static [&'static str],
}

macro_rules! lesson {
    ($family:ident, $name:literal, $reasons:expr) => {
        Source {
            family: Family::$family,
            name: $name,
            script: include_str!(concat!("../../data/lessons/", $name, ".txt")),
            reasons: &$reasons,
        }
    };
}

const LESSONS: usize = 24;

static COURSE: [Source; LESSONS] = [
    lesson!(Four, "four-directions", ["missed-win", "unblocked-line"]),
    lesson!(Four, "four-above", ["under-winning-cell", "gave-cell", "spoiled-threat"]),
    lesson!(Four, "four-open-ends", ["open-three"]),
    lesson!(Four, "four-forks", ["double-threat"]),
    lesson!(Four, "four-stacks", ["threat-sequence"]),
    lesson!(Four, "four-runs", ["forcing-run", "free-move"]),
    lesson!(Four, "four-centre", ["opening-move", "key-cell"]),
    lesson!(Four, "four-useless", ["undercut"]),
    lesson!(Four, "four-zugzwang", ["zugzwang"]),
    lesson!(Four, "four-odd-even", ["deciding-threat", "waiting-threat"]),
    lesson!(Four, "four-follow-up", ["follow-up"]),
    lesson!(Four, "four-pairs", ["decisive-line"]),
    lesson!(Five, "five-fours", ["missed-win", "unblocked-line"]),
    lesson!(Five, "five-threes", ["unblocked-three"]),
    lesson!(Five, "five-forks", ["double-threat"]),
    lesson!(Five, "five-material", ["shared-point"]),
    lesson!(Five, "five-runs", ["forcing-run"]),
    lesson!(Five, "five-ends", ["wrong-end"]),
    lesson!(Five, "five-counters", ["spent-defence"]),
    lesson!(Five, "five-quiet", ["ignored-threat"]),
    lesson!(Five, "five-chains", ["threat-sequence", "long-sequence"]),
    lesson!(Five, "five-patience", ["wasted-four"]),
    lesson!(Five, "five-fouls", ["forbidden-trap", "forbidden-move", "own-foul"]),
    lesson!(Five, "five-openings", []),
];

/// A lesson, written like `four-forks`. Lessons are ordered as their course is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct LessonId(usize);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no lesson called {0:?}")]
pub struct UnknownLesson(String);

impl LessonId {
    /// One game's lessons, in order.
    pub fn course(family: Family) -> impl Iterator<Item = Self> {
        (0..LESSONS).map(Self).filter(move |lesson| lesson.family() == family)
    }

    /// The lesson that deals with mistakes of the reason `code`.
    pub fn for_reason(family: Family, code: &str) -> Option<Self> {
        Self::course(family).find(|lesson| lesson.reasons().contains(&code))
    }

    /// The codes of the reasons that it deals with.
    pub fn reasons(self) -> &'static [&'static str] {
        COURSE[self.0].reasons
    }

    pub fn family(self) -> Family {
        COURSE[self.0].family
    }

    pub fn name(self) -> &'static str {
        COURSE[self.0].name
    }

    /// A script is parsed when its lesson is first opened.
    pub(super) fn steps(self) -> &'static [Step] {
        static PARSED: [OnceLock<Vec<Step>>; LESSONS] = [const { OnceLock::new() }; LESSONS];
        PARSED[self.0].get_or_init(|| {
            parse::steps(COURSE[self.0].script).unwrap_or_else(|error| panic!("{self}: {error}"))
        })
    }
}

impl fmt::Display for LessonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for LessonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for LessonId {
    type Err = UnknownLesson;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let index = COURSE.iter().position(|source| source.name == name);
        index.map(Self).ok_or_else(|| UnknownLesson(name.chars().take(40).collect()))
    }
}

impl From<LessonId> for String {
    fn from(lesson: LessonId) -> Self {
        lesson.name().to_owned()
    }
}

impl TryFrom<String> for LessonId {
    type Error = UnknownLesson;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}
