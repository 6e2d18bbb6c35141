//! The scale of search results, always for the side to move.

use crate::Value;

/// Within [`MOST_ESTIMATE`], the log-odds of winning times [`PER_LOGIT`]. From [`PROVED`] outwards,
/// a proved result with its distance from the root.
pub(super) type Score = i32;

pub(super) const PER_LOGIT: f32 = 200.0;
pub(super) const MOST_ESTIMATE: Score = 3000;
/// Every defence that was tried loses, but not all were tried.
pub(super) const LIKELY: Score = 4000;
pub(super) const PROVED: Score = 29_000;
const WIN: Score = 30_000;
pub(super) const INFINITE: Score = WIN + 1;

/// The score for making five with the `ply`th move from the root.
pub(super) fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

pub(super) fn is_proved(score: Score) -> bool {
    score.abs() >= PROVED
}

pub(super) fn is_estimate(score: Score) -> bool {
    score.abs() <= MOST_ESTIMATE
}

/// Moves the point from which a proved result counts its distance `plies` further from the root.
pub(super) fn rebased(score: Score, plies: i32) -> Score {
    if is_proved(score) { score + score.signum() * plies } else { score }
}

pub(super) fn chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / PER_LOGIT).exp())
}

pub(super) fn value(score: Score) -> Value {
    let moves = ((WIN - score.abs() + 1) / 2) as u16;
    match score {
        PROVED.. => Value::Win { moves },
        _ if is_proved(score) => Value::Loss { moves },
        // Only a proof is shown as a certainty.
        _ => Value::Estimate { chance: chance(score).clamp(0.01, 0.99) },
    }
}
