//! What the player's games, reviews and puzzles say about them, and what to suggest next.

mod banner;
mod notes;
mod overview;

use std::{cmp::Reverse, collections::BTreeMap};

use inarow_coach::{LessonId, ReviewKey};
use inarow_records::{GameId, Timestamp};
use inarow_rules::Family;

use self::notes::Notes;
pub(crate) use self::{banner::Banner, overview::Overview};
use crate::{
    context::Context,
    error::Ready,
    section::Section,
    statistics::{PuzzleRecord, Statistics},
};

#[derive(Default)]
pub(crate) struct Progress {
    /// Read when the coach is first used.
    notes: Option<Notes>,
    /// One dismissal is enough: no other banner takes its place until the next launch.
    banner_dismissed: bool,
}

impl Section for Progress {
    const NAME: &'static str = "reviews";
    type Part = Notes;

    fn parts(&mut self, cx: &mut Context) -> Ready<Vec<Notes>> {
        self.read(cx)?;
        Ok(self.notes.iter().flat_map(Notes::parts).collect())
    }

    fn merge(&mut self, cx: &mut Context, part: Notes) -> Ready {
        self.read(cx)?;
        if let Some(notes) = &mut self.notes {
            notes.merge(&mut cx.store, part);
        }
        Ok(())
    }
}

impl Progress {
    pub(crate) fn read(&mut self, cx: &mut Context) -> Ready {
        if self.notes.is_none() {
            self.notes = Some(Notes::read(&mut cx.store)?);
        }
        Ok(())
    }

    /// `is_own` says whether the Library lists a game as one that the player sat in.
    pub(crate) fn overview(
        &self,
        games: &Statistics,
        puzzles: &PuzzleRecord,
        is_own: impl Fn(GameId) -> bool,
    ) -> Option<Overview> {
        Some(Overview::of(games, puzzles, self.notes.as_ref()?, is_own))
    }

    /// The lessons that deal with the player's mistakes, each with the number of those, the highest
    /// first. `family` knows only the games that the player sat in.
    pub(crate) fn lessons(
        &self,
        family: impl Fn(GameId) -> Option<Family>,
    ) -> Vec<(LessonId, usize)> {
        let mut numbers = BTreeMap::new();
        for (notes, game) in self.notes.iter().flat_map(|it| Family::ALL.map(|game| (it, game))) {
            for (code, number) in notes.mistakes(|id| family(id) == Some(game)).1 {
                if let Some(lesson) = LessonId::for_reason(game, &code) {
                    *numbers.entry(lesson).or_default() += number;
                }
            }
        }
        let mut lessons: Vec<_> = numbers.into_iter().collect();
        lessons.sort_by_key(|&(_, number)| Reverse(number));
        lessons
    }

    pub(crate) fn banner(
        &self,
        games: &Statistics,
        puzzles: &PuzzleRecord,
        lessons: &[(LessonId, usize)],
        date: Timestamp,
    ) -> Option<Banner> {
        Banner::choose(
            games,
            puzzles,
            lessons,
            self.notes.as_ref().filter(|_| !self.banner_dismissed)?,
            date,
        )
    }

    pub(crate) fn dismiss(&mut self, cx: &mut Context, banner: Option<Banner>) {
        self.banner_dismissed = true;
        if let Some((notes, banner)) = self.notes.as_mut().zip(banner) {
            notes.dismiss(&mut cx.store, banner.topic(), cx.now.date);
        }
    }

    /// Notes the reasons for the player's mistakes in a game, and says whether they are news.
    pub(crate) fn add_review(
        &mut self,
        cx: &mut Context,
        game: GameId,
        key: ReviewKey,
        reasons: Vec<String>,
    ) -> bool {
        self.notes.as_mut().is_some_and(|notes| notes.add_review(&mut cx.store, game, key, reasons))
    }
}
