//! One scale for guesses and proofs: points of judgement in the middle, proven scores beyond them.

use super::score::Bounds;

/// The merit of the slowest win, and the gap to each faster one.
pub(super) const PROVEN: i32 = 100_000;

pub(super) fn of_score(score: i32) -> i32 {
    score * PROVEN
}

/// `guess`, moved as little as makes it agree with what is proven.
pub(super) fn within(guess: i32, bounds: Bounds) -> i32 {
    guess.clamp(of_score(bounds.low), of_score(bounds.high))
}

/// An expected score that never claims certainty. A lead of one timely threat is worth about 0.65.
pub(super) fn chance(merit: i32) -> f32 {
    (1.0 / (1.0 + (-merit as f32 / 70.0).exp())).clamp(0.01, 0.99)
}
