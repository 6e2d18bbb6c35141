//! What the player's games, reviews and puzzles say about them, and what to suggest next.

mod banner;
mod notes;
mod overview;

use inarow_coach::ReviewKey;
use inarow_records::{GameId, Timestamp};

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

    pub(crate) fn banner(
        &self,
        games: &Statistics,
        puzzles: &PuzzleRecord,
        date: Timestamp,
    ) -> Option<Banner> {
        Banner::choose(
            games,
            puzzles,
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
