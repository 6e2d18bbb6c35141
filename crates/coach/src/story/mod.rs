//! The story of a lost game, in a few steps that can each be shown on the board.

mod finish;
mod step;

use inarow_rules::{Color, Game};
use serde::Serialize;
use ts_rs::TS;

pub use self::step::{Standing, StoryPoint, StoryStep};
use crate::{MoveReview, Reason, Verdict, review::turning_point, value::ValueExt};

const MOST_STEPS: usize = 5;
/// Below this expected score the game has turned against a side.
const BEHIND: f32 = 0.45;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Story {
    pub loser: Color,
    /// Where the game was decided, how it was won, and what the loser could have done.
    pub steps: Vec<StoryStep>,
}

impl Story {
    /// The story of `game`, given the reviews of its last few `moves`, or of all. `None` if nobody
    /// lost, or if the review has yet to reach the deciding move. More reviews can only add a step
    /// at the end.
    pub fn of(game: &Game, moves: &[MoveReview]) -> Option<Self> {
        let loser = game.outcome()?.winner?.other();
        let is_whole = moves.len() == game.actions().len();
        let own: Vec<_> =
            moves.iter().filter(|it| it.color == loser && it.verdict != Verdict::Opening).collect();
        let fatal = fatal(moves, loser);
        let deciding = match fatal {
            Some(fatal) => Some(fatal),
            None if is_whole => turning(moves, loser),
            None => return None,
        };
        let mut steps = vec![match deciding {
            Some(error) if fatal.is_some() => {
                blamed(error, StoryPoint::Decided { standing: Standing::of(error.before) })
            }
            Some(error) => blamed(error, StoryPoint::Turned),
            None => blameless(own.first().copied().or(moves.first())?, loser),
        }];
        steps.extend(deciding.and_then(|error| overlooked(&own, error, game)));
        steps.extend(finish::steps(game, moves, loser));
        // With no error to tell of, a clock or a resignation is the whole story.
        if let [first, second] = &steps[..]
            && matches!(
                (first.point, second.point),
                (StoryPoint::NoError, StoryPoint::Ended { .. })
            )
        {
            steps.remove(0);
        }
        steps.extend(deciding.and_then(last_chance).or_else(|| resistance(&own)));
        steps.extend(deciding.filter(|_| is_whole).and_then(|error| earlier(moves, error)));
        steps.truncate(MOST_STEPS);
        Some(Self { loser, steps })
    }

    /// As [`Story::of`], but if the game was decided by a mistake that a beginner cannot see, it
    /// tells of their last plain one. `None` also while an earlier move may still be that one.
    pub fn for_beginner(game: &Game, moves: &[MoveReview]) -> Option<Self> {
        let whole = Self::of(game, moves)?;
        let loser = whole.loser;
        if whole.steps[0].reason.is_some_and(Reason::is_plain) {
            return Some(whole);
        }
        let is_plain = |it: &&MoveReview| {
            it.color == loser
                && it.after.loss().is_some()
                && it.reason.is_some_and(Reason::is_plain)
        };
        let Some(error) = moves.iter().rfind(is_plain) else {
            return (moves.len() == game.actions().len()).then_some(whole);
        };
        let ending = finish::steps(game, moves, loser).into_iter().filter(|step| {
            step.index != error.index || matches!(step.point, StoryPoint::Ended { .. })
        });
        let steps = [blamed(error, StoryPoint::Overlooked)].into_iter().chain(ending).collect();
        Some(Self { loser, steps })
    }
}

/// The loser's last move from not lost to lost, if they stayed lost and it could be faulted.
fn fatal(moves: &[MoveReview], loser: Color) -> Option<&MoveReview> {
    let own = moves.iter().rev().filter(|it| it.color == loser);
    let mut lost = own.take_while(|it| it.after.loss().is_some());
    let fatal = lost.find(|it| it.before.loss().is_none())?;
    matches!(fatal.verdict, Verdict::Mistake | Verdict::Subtle | Verdict::Slip).then_some(fatal)
}

fn turning(moves: &[MoveReview], loser: Color) -> Option<&MoveReview> {
    let turns = |error: &&MoveReview| error.color == loser && error.after.chance() < BEHIND;
    let is_error = |it: &&MoveReview| {
        matches!(it.verdict, Verdict::Mistake | Verdict::Subtle | Verdict::Inaccuracy)
    };
    let lasting = turning_point(moves).map(|index| &moves[index]).filter(turns);
    lasting.or_else(|| moves.iter().filter(is_error).rfind(turns))
}

/// The slip after `error` that shortened the game most. The loser's last move has its own step.
fn overlooked(own: &[&MoveReview], error: &MoveReview, game: &Game) -> Option<StoryStep> {
    let later = error.index + 1..game.actions().len().saturating_sub(2);
    let slips = own.iter().filter(|it| it.verdict == Verdict::Slip && later.contains(&it.index));
    let (_, slip) =
        slips.filter_map(|it| Some((moves_lost(it)?, it))).max_by_key(|&(cost, _)| cost)?;
    Some(blamed(slip, StoryPoint::Overlooked))
}

fn blamed(error: &MoveReview, point: StoryPoint) -> StoryStep {
    let owner = error.owner().unwrap_or(error.color.other());
    let step = StoryStep::new(error.index, error.index + 1, point, error.cells.clone(), owner);
    StoryStep { reason: error.reason, ..step }
}

fn blameless(first: &MoveReview, loser: Color) -> StoryStep {
    let is_lost = first.color == loser && first.before.loss().is_some();
    let point = if is_lost { StoryPoint::LostFromStart } else { StoryPoint::NoError };
    StoryStep::new(first.index, first.index + 1, point, Vec::new(), loser.other())
}

fn last_chance(error: &MoveReview) -> Option<StoryStep> {
    let point =
        StoryPoint::LastChance { cell: error.better?, standing: Standing::of(error.before) };
    Some(StoryStep::instead(error, point, error.better?))
}

/// By how many moves `review` shortened a game that was lost already.
fn moves_lost(review: &MoveReview) -> Option<u16> {
    Some(review.before.loss()?.saturating_sub(review.after.loss()?))
}

/// The move that shortened a lost game most.
fn resistance(own: &[&MoveReview]) -> Option<StoryStep> {
    let shortened = |review: &&MoveReview| {
        let moves = moves_lost(review)?;
        Some((
            moves,
            StoryStep::instead(
                review,
                StoryPoint::Resistance { cell: review.better?, moves },
                review.better?,
            ),
        ))
    };
    let most = own.iter().filter_map(shortened).max_by_key(|&(moves, _)| moves);
    let last = own.last()?;
    let fought =
        StoryStep::new(last.index, last.index + 1, StoryPoint::FoughtWell, Vec::new(), last.color);
    most.map(|(_, step)| step).or((last.after.loss().is_some()).then_some(fought))
}

/// A win that the loser missed before `error`, or the move that had put them in trouble by then.
fn earlier(moves: &[MoveReview], error: &MoveReview) -> Option<StoryStep> {
    let mut own = moves[..error.index].iter().rev().filter(|it| it.color == error.color);
    let missed = own.clone().find_map(|review| match (review.verdict, review.reason?) {
        (Verdict::Mistake, Reason::MissedWin { cell, moves }) => {
            Some(StoryStep::instead(review, StoryPoint::MissedWin { cell, moves }, cell))
        }
        _ => None,
    });
    missed.or_else(|| {
        let is_poor = |value| Standing::of(value) == Standing::Poor;
        let drift = own
            .find(|it| !is_poor(it.before))
            .filter(|it| is_poor(error.before) && is_poor(it.after))?;
        Some(StoryStep::instead(drift, StoryPoint::Drifted { cell: drift.better? }, drift.better?))
    })
}
