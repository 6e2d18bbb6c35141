//! The tuned numbers that decide what is searched less deeply or not at all.
//!
//! Depths are in plies, margins in [`Score`], and a move's gap is how far its policy logit lies
//! below the best move's, in nats. A change needs a match between builds with and without it.

use crate::five::{pattern::Force, score::Score};

/// What is added to the logit of the move that refuted a like position.
pub(super) const REPLY_BONUS: f32 = 1.2;
/// The most that the history heuristic adds to a move's logit or takes from it.
pub(super) const HISTORY_WEIGHT: f32 = 0.6;

/// A lead (92%) at which a proof is worth looking for. The search for one drops the lines whose
/// evaluation falls short of it, which may delay a proof but cannot make a false one.
pub(super) const DECISIVE: Score = 500;

/// How far the evaluation must exceed beta to be trusted without a search.
pub(super) fn futility_margin(depth: f32) -> Score {
    (40.0 * depth) as Score
}

/// How far the evaluation must fall short of alpha for only fours to be searched.
pub(super) fn razor_margin(depth: f32) -> Score {
    (55.0 * depth) as Score
}

/// The depth of the null-move search, which checks that even a pass keeps the score above beta.
pub(super) fn null_move_depth(depth: f32) -> Option<f32> {
    (depth >= 3.0).then_some(depth * 0.75 - 3.0)
}

/// Whether to give up on a node after `tried` moves, the next being `gap` below the best.
/// While every move so far loses, the one defence may look unpromising, so more are tried.
pub(super) fn is_late(depth: f32, tried: u32, gap: f32, is_losing: bool) -> bool {
    let depth = if is_losing { depth + 4.0 } else { depth };
    tried as f32 >= 2.2 + 0.22 * depth * depth || gap > 2.5 + 0.6 * depth
}

/// As [`is_late`], at the root, where a missed move costs most.
pub(super) fn is_late_at_root(depth: f32, tried: usize) -> bool {
    tried as f32 >= 12.0 + 4.0 * depth
}

/// The depth that a move of this `force` uses up. A three leaves so few answers that it and they
/// cost less. A four costs more, since its block is free and most fours only delay.
pub(super) fn cost(force: Force, is_threatened: bool) -> f32 {
    if force >= Force::Four {
        1.2
    } else if is_threatened {
        0.5
    } else if force >= Force::Three {
        0.75
    } else {
        1.0
    }
}

/// How much less deeply a move is searched at first, after `tried` others.
pub(super) fn reduction(depth: f32, tried: u32, gap: f32, is_pv: bool) -> f32 {
    let lateness = 0.35 * log(depth) * log(tried as f32 + 1.0) + 0.25 * gap;
    (lateness - if is_pv { 0.6 } else { 0.0 }).max(0.0)
}

/// The depth lost by a node for which earlier searches left no move, or only one from the far
/// shallower depth `known`.
pub(super) fn unknown_node_reduction(depth: f32, known: Option<f32>) -> f32 {
    match known {
        Some(known) => (0.25 * (depth - known - 1.0)).clamp(0.0, 3.0),
        None if depth >= 4.0 => 1.0,
        None => 0.0,
    }
}

/// The natural logarithm within 0.06, read from the bits so that every platform agrees.
fn log(x: f32) -> f32 {
    (x.max(1.0).to_bits() as f32 / (1 << 23) as f32 - 127.0) * std::f32::consts::LN_2
}
