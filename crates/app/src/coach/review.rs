//! Running a review, keeping it, and playing on from it.

use std::time::Duration;

use inarow_coach::{Review, ReviewKey, ReviewStep};
use inarow_engine::{Budget, Engine, Player as _};
use inarow_records::{GameId, Player, PlayerKind, Record};
use inarow_rules::{Color, Game, MoveError, Seat, Start};
use serde::{Deserialize, Serialize};

use super::study::Study;
use crate::{
    AppError,
    disk::Stored,
    error::Result,
    library::Entry,
    state::{State, now},
    thinker::Errand,
};

const REPLY_TIME: Duration = Duration::from_millis(700);

#[derive(Serialize, Deserialize)]
struct Cached {
    review: Review,
}

impl Stored for Cached {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 8 << 20;
}

fn file_of(key: &ReviewKey) -> String {
    format!("reviews/{key}.json")
}

/// Whether a cached review is one of `game`, so that its indices can be trusted.
fn fits(review: &Review, game: &Game) -> bool {
    let moves = review.moves.iter().map(|verdict| (verdict.index, verdict.action));
    let in_range = |index: Option<usize>| index.is_none_or(|index| index < review.moves.len());
    moves.eq(game.actions().iter().copied().enumerate())
        && in_range(review.lead)
        && in_range(review.turning_point)
}

impl State {
    pub(super) fn open_review(&mut self, id: GameId) -> Result {
        let entry = self.entry(id)?;
        let mut record = entry.record;
        record.game.actions().first().ok_or(AppError::NothingToReview)?;
        record.id = entry.copy_of.unwrap_or(id);
        // A cache that cannot be read is no loss: the review is made again.
        let cached = self.disk.get::<Cached>(&file_of(&ReviewKey::of(&record.game))).ok().flatten();
        let mut study = Study::new(record);
        if let Some(Cached { review }) = cached.filter(|c| fits(&c.review, &study.record.game)) {
            study.finish(review);
        }
        self.coach.study = Some(study);
        self.coach.studies += 1;
        Ok(())
    }

    /// Starts a new game from the position on the review's board, with the player to move.
    pub(super) fn play_on(&mut self) -> Result {
        let shown = self.coach.study.as_ref().ok_or(AppError::NoGame)?.shown();
        shown.seat_to_act().ok_or(MoveError::GameOver)?;
        let (variant, turn) = (shown.variant(), shown.position().turn());
        let starter = if turn == Color::First { Seat::One } else { Seat::Two };
        let start = Start { starter, turn, setup: shown.view().stones, ..Start::new(variant) };
        let game = Game::from_start(start).map_err(AppError::Setup)?;
        let level = self.settings.preset_mut(variant.rules()).level.get();
        let players = [
            Player { name: self.settings.names[0].clone(), kind: PlayerKind::Person },
            Player { name: String::new(), kind: PlayerKind::Computer { level } },
        ];
        self.put_on_table(Entry::new(Record { players, ..Record::new(game, now()) }));
        Ok(())
    }

    fn take_review_step(&mut self, step: ReviewStep) {
        let Some(study) = &mut self.coach.study else { return };
        match step {
            ReviewStep::Move(verdict) => {
                let index = verdict.index;
                study.verdicts[index] = Some(verdict);
            }
            ReviewStep::Done(review) => {
                let cached = Cached { review };
                self.disk.put(&file_of(&cached.review.key), &cached);
                study.finish(cached.review);
            }
        }
    }
}

impl Study {
    pub(super) fn review_job(&self, errand: Errand) -> impl FnOnce(&mut Engine) + use<> {
        let mut reviewer = self.reviewer.clone();
        move |engine| {
            while let Ok(step) = reviewer.step(engine, errand.stop()) {
                let (is_done, progress) = (matches!(step, ReviewStep::Done(_)), reviewer.clone());
                errand.answer(move |state| {
                    if let Some(study) = &mut state.coach.study {
                        study.reviewer = progress;
                    }
                    state.take_review_step(step);
                });
                if is_done {
                    break;
                }
            }
        }
    }

    pub(super) fn reply_job(&self, errand: Errand) -> impl FnOnce(&mut Engine) + use<> {
        let game = self.shown();
        move |engine| {
            let limits = errand.limits(Budget::Time(REPLY_TIME));
            let analysis = engine.analyse(game.position(), &limits, &mut |_| {});
            errand.answer(|state| {
                if let Some(branch) = state.coach.study.as_mut().and_then(|s| s.branch.as_mut()) {
                    branch.reply = Some(analysis.candidates.into_iter().next());
                }
            });
        }
    }
}
