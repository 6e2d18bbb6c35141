//! The network that values positions and moves, laid out for speed.
//!
//! Both colours' patterns at an empty point give its features. Each of the four lines through the
//! point adds them up, gated by the shapes along that line, so a line knows which points can work
//! together on it. The value is read from all points and lines; a move's logit from its point and
//! its four lines. `training/model.py` is the same network in floating point.

mod evaluator;
mod head;
mod kernel;
pub(super) mod layout;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(test)]
mod tests;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
pub(super) mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::{array, sync::OnceLock};

pub(super) use evaluator::Evaluator;
use head::Head;
use inarow_rules::{Color, RuleSet};
pub(super) use kernel::Kernel;
use kernel::Lanes;
use weights::{CONTEXTS, MODES, TERMS, Weights, WeightsError};

use super::{
    pattern::{self, CODES},
    shape::Shape,
};

/// The features of a point or a line.
pub(super) const LANES: usize = 32;
/// A policy logit is the natural logarithm of a move's odds of being best, times this.
pub(super) const PER_NAT: f32 = 64.0;
/// Features are whole multiples of one over this.
const FEATURE_SCALE: f32 = 128.0;
/// Gates lie between -1 and 1, in multiples of one over this.
const GATE_SCALE: f32 = 32768.0;
/// Patterns with lower codes have no stone nearby. They have no features, which makes the network
/// independent of the size of the board.
pub(super) const FIRST_LIVE: usize = pattern::lists(Shape::One as usize + 1, 4);

/// Everything that judges the positions in which one colour is to move.
pub(super) struct Side {
    /// By code, what the mover's pattern adds to a point's features, and what the opponent's adds.
    patterns: [Box<[Lanes; CODES]>; 2],
    /// What the distance to the edges adds, by [`layout::Place::edge`].
    edges: Vec<Lanes>,
    /// By both colours' shapes along a line, the share of a point's features that reaches the line.
    to_line: Box<[Lanes; 256]>,
    /// Likewise, the share of the line's features that reaches the point.
    from_line: Box<[Lanes; 256]>,
    /// The features of a line without stones; none is above zero.
    empty_line: Lanes,
    head: Head,
    /// By mode: each code's policy logit as the mover's pattern, and as the opponent's.
    pub(super) policy: Vec<[[i16; CODES]; 2]>,
    pub(super) context: Vec<i16>,
}

impl Side {
    fn new(weights: &Weights, side: &str) -> Result<Self, WeightsError> {
        let lanes = |name, count, scale| -> Result<Vec<_>, WeightsError> {
            Ok(weights.rows(side, name, count)?.iter().map(|row| Lanes::new(row, scale)).collect())
        };
        let features = |name| -> Result<_, WeightsError> {
            let rows = weights.rows(side, name, TERMS)?;
            let mut table: Vec<_> =
                by_code(&rows).map(|row| Lanes::new(&row, FEATURE_SCALE)).collect();
            table[..FIRST_LIVE].fill(Lanes::ZERO);
            Ok(padded(table))
        };
        let logit = |weight: f32| (weight * PER_NAT).round() as i16;
        let mut policy = vec![[[0; CODES]; 2]; MODES];
        for (code, row) in
            by_code::<{ 2 * MODES }>(&weights.rows(side, "logits", TERMS)?).enumerate()
        {
            policy.iter_mut().flatten().zip(row).for_each(|(table, it)| table[code] = logit(it));
        }
        Ok(Self {
            patterns: [features("own")?, features("other")?],
            edges: lanes("edges", layout::EDGES, FEATURE_SCALE)?,
            to_line: padded(lanes("to_line", 256, GATE_SCALE)?),
            from_line: padded(lanes("from_line", 256, GATE_SCALE)?),
            empty_line: lanes("empty_line", 1, FEATURE_SCALE)?[0],
            head: Head::new(weights, side)?,
            policy,
            context: weights
                .rows(side, "context", CONTEXTS)?
                .into_iter()
                .map(|[it]| logit(it))
                .collect(),
        })
    }
}

/// For each pattern, in the order of their codes, the sum of its terms' rows.
fn by_code<const WIDTH: usize>(rows: &[[f32; WIDTH]]) -> impl Iterator<Item = [f32; WIDTH]> {
    pattern::combinations().map(|shapes| {
        let add = |sum: [f32; WIDTH], term: usize| array::from_fn(|i| sum[i] + rows[term][i]);
        weights::terms(shapes).into_iter().fold([0.0; WIDTH], add)
    })
}

fn padded<const LENGTH: usize>(mut table: Vec<Lanes>) -> Box<[Lanes; LENGTH]> {
    table.resize(LENGTH, Lanes::ZERO);
    table.try_into().expect("it was resized to fit")
}

pub(super) struct Network {
    /// Only Renju has one for each colour.
    sides: Vec<Side>,
    kernel: Kernel,
}

impl Network {
    pub(super) fn new(weights: &Weights, rules: RuleSet) -> Result<Self, WeightsError> {
        let mut names = Color::BOTH.map(|mover| weights::side(rules, mover)).to_vec();
        names.dedup();
        let sides = names.into_iter().map(|name| Side::new(weights, name));
        Ok(Self { sides: sides.collect::<Result<_, _>>()?, kernel: Kernel::fastest() })
    }

    pub(super) fn builtin(rules: RuleSet) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; RuleSet::ALL.len()] =
            [const { OnceLock::new() }; RuleSet::ALL.len()];
        NETWORKS[rules as usize]
            .get_or_init(|| Self::new(&Weights::builtin(), rules).expect("the file is whole"))
    }

    pub(super) fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    pub(super) fn side(&self, mover: Color) -> &Side {
        &self.sides[mover.index().min(self.sides.len() - 1)]
    }
}
