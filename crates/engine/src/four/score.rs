//! Exact scores. A draw is 0; a win is 1 more than the number of turns that the winner would still
//! have had; a loss is the negative of that. A score belongs to the end of the game, so it only
//! changes sign from one move to the next.

use crate::Value;

/// The score for winning with one's `moves`th move from a position with `free` cells, or 0 if the
/// board is full before then.
#[inline(always)]
pub(super) fn win_in(moves: i32, free: i32) -> i32 {
    (((free + 1) >> 1) + 1 - moves).max(0)
}

/// The score for losing to the opponent's `moves`th move, or 0 if the board is full before then.
#[inline(always)]
pub(super) fn loss_in(moves: i32, free: i32) -> i32 {
    -win_in(moves, free - 1)
}

/// What `score` means to the side to move in a position with `free` cells.
pub(super) fn value(score: i32, free: i32) -> Value {
    match score {
        0 => Value::Draw,
        1.. => Value::Win { moves: (win_in(1, free) - score + 1) as u16 },
        _ => Value::Loss { moves: (score - loss_in(1, free) + 1) as u16 },
    }
}

/// What is proven of a score: it lies from `low` to `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    /// Wider than the scores of any board, and the widest that a table entry holds.
    pub(super) const UNKNOWN: Self = Self { low: -63, high: 63 };

    pub(super) fn exactly(score: i32) -> Self {
        Self { low: score, high: score }
    }

    pub(super) fn exact(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }

    /// The score nearest to 0 that is possible, once the outcome is known.
    pub(super) fn decided(self) -> Option<i32> {
        (self.low.signum() == self.high.signum()).then(|| 0.clamp(self.low, self.high))
    }

    /// The same knowledge, seen by the other side.
    pub(super) fn flipped(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    /// The bounds, widened so that they do not tell apart scores nearer to 0 than `threshold`.
    pub(super) fn coarsened(self, threshold: i32) -> Self {
        let lowered = |score: i32| if score.abs() < threshold { 1 - threshold } else { score };
        Self { low: lowered(self.low), high: -lowered(-self.high) }
    }

    /// The bound that tells whether the score reaches `target`, if either does.
    #[inline(always)]
    pub(super) fn answer(self, target: i32) -> Option<i32> {
        if self.low >= target { Some(self.low) } else { (self.high < target).then_some(self.high) }
    }

    /// Takes in the `answer` of a search for `target`.
    #[inline(always)]
    pub(super) fn with(self, target: i32, answer: i32) -> Self {
        if answer >= target {
            Self { low: self.low.max(answer), ..self }
        } else {
            Self { high: self.high.min(answer), ..self }
        }
    }

    /// The target to ask about next. The further a target is from 0, the sooner the game must end
    /// and the cheaper the search, so the bounds close in from the outside.
    pub(super) fn next_target(self) -> i32 {
        if self.high > -self.low {
            Self::next_win(self.low, self.high)
        } else {
            1 - Self::next_win(-self.high, -self.low)
        }
    }

    fn next_win(low: i32, high: i32) -> i32 {
        /// A longer stride could land on a search far deeper than the position needs.
        const STRIDE: i32 = 4;
        let nearest = if low > 0 { (low + high + 1) / 2 } else { 1 };
        nearest.max(high + 1 - STRIDE)
    }
}
