//! The layers that read the whole position. They run once a position, in floating point, with
//! every sum in a fixed order so that all CPUs agree.

use std::array;

use super::{
    LANES,
    weights::{Weights, WeightsError},
};

/// The sum over all points, and the sum over all lines.
pub(super) const INPUTS: usize = 2 * LANES;
const HIDDEN: usize = 32;

pub(super) type Hidden = [f32; HIDDEN];

/// A row of weights for each input, then the biases.
struct Layer<const INPUTS: usize>(Vec<Hidden>);

impl<const INPUTS: usize> Layer<INPUTS> {
    fn new(weights: &Weights, side: &str, name: &str) -> Result<Self, WeightsError> {
        weights.rows(side, name, INPUTS + 1).map(Self)
    }

    #[inline(always)]
    fn apply(&self, inputs: &[f32; INPUTS]) -> Hidden {
        let rows = &self.0[..=INPUTS];
        // Two sums, so that each addition need not wait for the last.
        let (mut even, mut odd) = (rows[INPUTS], [0.0; HIDDEN]);
        for (pair, rows) in inputs.as_chunks::<2>().0.iter().zip(rows.as_chunks::<2>().0) {
            for unit in 0..HIDDEN {
                even[unit] += pair[0] * rows[0][unit];
            }
            for unit in 0..HIDDEN {
                odd[unit] += pair[1] * rows[1][unit];
            }
        }
        array::from_fn(|unit| even[unit] + odd[unit])
    }
}

pub(super) struct Head {
    first: Layer<INPUTS>,
    second: Layer<HIDDEN>,
    /// The weights of the first layer's units, of the second's, and a row that sums to the bias.
    value: Vec<Hidden>,
    policy: [Layer<HIDDEN>; 2],
}

impl Head {
    pub(super) fn new(weights: &Weights, side: &str) -> Result<Self, WeightsError> {
        Ok(Self {
            first: Layer::new(weights, side, "first")?,
            second: Layer::new(weights, side, "second")?,
            value: weights.rows(side, "value", 3)?,
            policy: [Layer::new(weights, side, "alone")?, Layer::new(weights, side, "joined")?],
        })
    }

    /// The first layer's units, and the mover's log-odds of winning.
    #[inline(always)]
    pub(super) fn value(&self, inputs: &[f32; INPUTS]) -> (Hidden, f32) {
        let first = positive(self.first.apply(inputs));
        let second = positive(self.second.apply(&first));
        let rows = &self.value[..3];
        let mut parts: Hidden = array::from_fn(|unit| {
            first[unit] * rows[0][unit] + second[unit] * rows[1][unit] + rows[2][unit]
        });
        for half in [16, 8, 4, 2, 1] {
            for unit in 0..half {
                parts[unit] += parts[unit + half];
            }
        }
        (first, parts[0])
    }

    /// What this position asks of a move: the weights of a point's own features, and of those
    /// joined with its lines'.
    #[inline(always)]
    pub(super) fn policy(&self, first: &Hidden) -> [[f32; LANES]; 2] {
        [self.policy[0].apply(first), self.policy[1].apply(first)]
    }
}

#[inline(always)]
fn positive(mut units: Hidden) -> Hidden {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}
