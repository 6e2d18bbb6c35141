//! How well one side played.

use inarow_rules::Color;
use serde::Serialize;
use ts_rs::TS;

use crate::{MoveReview, Review, Verdict, value::ValueExt};

const MOST_FINDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Accuracy {
    pub color: Color,
    /// How many of its moves were judged.
    pub moves: usize,
    /// How many of those were as good as any that the coach found.
    pub best: usize,
    /// From 0 to 1. A move that gives nothing away counts 1; an inaccuracy, or a much shorter
    /// defence of a lost game, counts a half; an error counts nothing.
    pub score: f32,
    /// The indices of its last few moves that made the opponent pay for an error.
    pub finds: Vec<usize>,
}

impl Accuracy {
    /// `None` if no move of `color` was judged.
    pub fn of(review: &Review, color: Color) -> Option<Self> {
        let is_judged = |it: &&MoveReview| it.color == color && it.verdict != Verdict::Opening;
        let own: Vec<_> = review.moves.iter().filter(is_judged).collect();
        let is_best = |it: &MoveReview| match it.verdict {
            Verdict::AlreadyLost => it.before == it.after,
            verdict => verdict == Verdict::Best,
        };
        let punishes = |pair: &&[MoveReview]| {
            matches!(pair[0].verdict, Verdict::Mistake | Verdict::Subtle)
                && (pair[1].color, pair[1].verdict) == (color, Verdict::Best)
                && pair[1].after.chance() >= 0.5
        };
        let mut finds: Vec<_> =
            review.moves.windows(2).filter(punishes).map(|pair| pair[1].index).collect();
        finds.drain(..finds.len().saturating_sub(MOST_FINDS));
        (!own.is_empty()).then(|| Self {
            color,
            moves: own.len(),
            best: own.iter().filter(|it| is_best(it)).count(),
            score: own.iter().map(|it| credit(it)).sum::<f32>() / own.len() as f32,
            finds,
        })
    }
}

fn credit(review: &MoveReview) -> f32 {
    match review.verdict {
        Verdict::AlreadyLost if review.better.is_some() => 0.5,
        Verdict::Best | Verdict::Good | Verdict::AlreadyLost | Verdict::Opening => 1.0,
        Verdict::Inaccuracy => 0.5,
        Verdict::Slip | Verdict::Mistake | Verdict::Subtle => 0.0,
    }
}
