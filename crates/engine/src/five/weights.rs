//! The tuned numbers as they are stored and trained: one flat list for each kind of player.

use std::ops::Range;

use inarow_rules::RuleSet;

use super::{
    pattern::{Force, Pattern, lists, rank},
    shape::Shape,
};

/// The numbers that a pattern adds to its colour's sum.
pub(super) const LANES: usize = 16;
pub(super) const INPUTS: usize = 2 * LANES;
pub(super) const HIDDEN: usize = 16;
/// Move ordering has separate weights for each [`super::policy::mode`].
pub(super) const MODES: usize = 3;
/// The ways in which a point can lie relative to a recent move.
pub(super) const RELATIONS: usize = 16;
/// A term's lanes, then for each mode its policy logit as the mover's and as the opponent's
/// pattern.
pub(super) const ROW: usize = LANES + 2 * MODES;

const SINGLES: usize = Shape::ALL.len();
const PAIRS: usize = lists(SINGLES, 2);
const TERM_COUNT: usize = SINGLES + PAIRS + lists(SINGLES, 3);

const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

pub(super) const TERMS: Range<usize> = 0..TERM_COUNT * ROW;
pub(super) const INPUT_BIAS: Range<usize> = after(TERMS, INPUTS);
/// From the sums straight to the result.
pub(super) const DIRECT: Range<usize> = after(INPUT_BIAS, INPUTS);
/// A row of [`HIDDEN`] for each input.
pub(super) const LAYER: Range<usize> = after(DIRECT, INPUTS * HIDDEN);
pub(super) const HIDDEN_BIAS: Range<usize> = after(LAYER, HIDDEN);
pub(super) const OUTPUT: Range<usize> = after(HIDDEN_BIAS, HIDDEN);
pub(super) const TEMPO: Range<usize> = after(OUTPUT, 1);
/// By mode, by whose recent move, by that colour's force at the point, and by relation.
pub(super) const CONTEXT: Range<usize> = after(TEMPO, MODES * 2 * Force::COUNT * RELATIONS);
pub(super) const LENGTH: usize = CONTEXT.end;

/// The file holds little-endian 16-bit multiples of this.
const UNIT: f32 = 1.0 / 2048.0;

/// Weights for a colour without fouls on either side, for Renju's Black, and for Renju's White.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub(super) [Vec<f32>; 3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a weights file has {size} bytes, not {0}", size = 3 * 2 * LENGTH)]
pub struct WeightsError(usize);

impl Weights {
    pub fn builtin() -> Self {
        Self::from_bytes(include_bytes!("../../data/five.weights"))
            .expect("the file fits the layout")
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        if bytes.len() != 3 * 2 * LENGTH {
            return Err(WeightsError(bytes.len()));
        }
        let number = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])) * UNIT;
        let side = |i: usize| bytes[2 * LENGTH * i..].chunks(2).take(LENGTH).map(number).collect();
        Ok(Self([0, 1, 2].map(side)))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flatten().flat_map(|w| ((w / UNIT).round() as i16).to_le_bytes()).collect()
    }
}

/// Which of the three lists each colour uses.
pub(super) fn sides(rules: RuleSet) -> [usize; 2] {
    if rules == RuleSet::Renju { [1, 2] } else { [0, 0] }
}

/// The rows whose sum is a pattern's: its shapes, its pairs and its best three, so that rare
/// patterns learn from common ones. `shapes` ascend.
pub(super) fn terms(shapes: [Shape; 4]) -> [usize; 11] {
    let single = |i: usize| shapes[i] as usize;
    let pair = |i: usize, j: usize| SINGLES + rank(&[shapes[i], shapes[j]]);
    [
        single(0),
        single(1),
        single(2),
        single(3),
        pair(0, 1),
        pair(0, 2),
        pair(0, 3),
        pair(1, 2),
        pair(1, 3),
        pair(2, 3),
        SINGLES + PAIRS + rank(&shapes[1..]),
    ]
}

/// Patterns with lower codes have no stone nearby. They add nothing to the sums, which makes the
/// sums independent of the size of the board.
const FIRST_SUMMED: usize = lists(Shape::One as usize + 1, 4);

pub(super) fn adds_to_sums(pattern: Pattern) -> bool {
    pattern.code() >= FIRST_SUMMED
}

/// The sum of a pattern's terms.
pub(super) fn row(weights: &[f32], shapes: [Shape; 4]) -> [f32; ROW] {
    let mut row = [0.0; ROW];
    for term in terms(shapes) {
        row.iter_mut().zip(&weights[term * ROW..][..ROW]).for_each(|(sum, weight)| *sum += weight);
    }
    if rank(&shapes) < FIRST_SUMMED {
        row[..LANES].fill(0.0);
    }
    row
}

/// The place in [`CONTEXT`] of a recent move (0 the opponent's, 1 the mover's) seen from a point.
pub(super) fn context(mode: usize, recent: usize, force: usize, relation: usize) -> usize {
    ((mode * 2 + recent) * Force::COUNT + force) * RELATIONS + relation
}

/// The hidden layer and the mover's log-odds, from the mover's sums followed by the opponent's.
#[inline]
pub(super) fn forward(weights: &[f32], sums: &[f32; INPUTS]) -> ([f32; HIDDEN], f32) {
    let weights = &weights[..LENGTH];
    let positive = |x: f32| if x > 0.0 { x } else { 0.0 };
    let inputs: [f32; INPUTS] = std::array::from_fn(|i| positive(sums[i] + weights[INPUT_BIAS][i]));
    let mut hidden: [f32; HIDDEN] = std::array::from_fn(|j| weights[HIDDEN_BIAS][j]);
    for (input, row) in inputs.iter().zip(weights[LAYER].as_chunks::<HIDDEN>().0) {
        for j in 0..HIDDEN {
            hidden[j] += input * row[j];
        }
    }
    let hidden = hidden.map(positive);
    let direct = |i: usize| sums[i] * weights[DIRECT][i];
    let parts: [f32; HIDDEN] =
        std::array::from_fn(|j| hidden[j] * weights[OUTPUT][j] + direct(j) + direct(LANES + j));
    let quarters: [f32; 4] =
        std::array::from_fn(|j| parts[j] + parts[j + 4] + parts[j + 8] + parts[j + 12]);
    (hidden, quarters.iter().sum::<f32>() + weights[TEMPO][0])
}
