//! How far the player has come in each lesson.

use std::collections::BTreeMap;

use inarow_coach::LessonId;
use inarow_records::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{context::Context, error::Ready, store::Store, stored::Stored};

const FILE: &str = "lessons.json";
/// Far beyond any lesson's length.
const MOST_STEPS: usize = 1_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// By name, so that the lessons of a later version are kept too.
    lessons: BTreeMap<String, Place>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Place {
    /// The furthest step that was reached, from 0.
    step: usize,
    finished: bool,
    /// When the lesson was last worked on.
    at: Timestamp,
}

impl Stored for Record {
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = self.lessons.values().all(|place| place.step < MOST_STEPS);
        if is_sound { Ok(()) } else { Err("no lesson has so many steps") }
    }
}

impl Place {
    fn joined(self, other: Self) -> Self {
        Self {
            step: self.step.max(other.step),
            finished: self.finished || other.finished,
            at: self.at.max(other.at),
        }
    }
}

impl Record {
    pub(super) fn read(store: &mut Store) -> Ready<Self> {
        Ok(store.get(FILE)?.found().unwrap_or_default())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lessons.is_empty()
    }

    fn place(&self, lesson: LessonId) -> Place {
        self.lessons.get(lesson.name()).copied().unwrap_or_default()
    }

    pub(super) fn reached(&self, lesson: LessonId) -> usize {
        self.place(lesson).step
    }

    pub(super) fn is_finished(&self, lesson: LessonId) -> bool {
        self.place(lesson).finished
    }

    /// The one of `lessons` that was worked on last, if any was.
    pub(super) fn latest(&self, lessons: impl Iterator<Item = LessonId>) -> Option<LessonId> {
        let met = lessons.filter(|lesson| self.lessons.contains_key(lesson.name()));
        met.max_by_key(|&lesson| self.place(lesson).at)
    }

    pub(super) fn enter(
        &mut self,
        cx: &mut Context,
        lesson: LessonId,
        step: usize,
        finished: bool,
    ) {
        let place = Place { step, finished, at: cx.now.date };
        self.merge(&mut cx.store, Self { lessons: [(lesson.name().to_owned(), place)].into() });
    }

    /// Keeps the further place in each lesson.
    pub(super) fn merge(&mut self, store: &mut Store, other: Self) {
        let before = self.clone();
        for (name, place) in other.lessons {
            let own = self.lessons.entry(name).or_default();
            *own = own.joined(place);
        }
        if *self != before {
            store.put(FILE, self);
        }
    }
}
