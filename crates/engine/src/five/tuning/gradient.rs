//! The two losses and their derivatives.

use super::{Losses, samples::Sample};
use crate::five::{
    pattern::{self, CODES},
    weights::{
        self, CONTEXT, DIRECT, HIDDEN, HIDDEN_BIAS, INPUT_BIAS, INPUTS, LANES, LAYER, LENGTH,
        OUTPUT, ROW, TEMPO, Weights,
    },
};

/// The gradient of a batch of samples. Each pattern's row is summed from its terms once a batch,
/// and its slope is handed back to them once.
pub(super) struct Gradient<'a> {
    weights: &'a Weights,
    rows: [Vec<[f32; ROW]>; 3],
    row_slopes: [Vec<[f32; ROW]>; 3],
    slopes: [Vec<f32>; 3],
}

impl<'a> Gradient<'a> {
    /// Samples may use only the lists of weights named in `sides`.
    pub(super) fn new(weights: &'a Weights, sides: [usize; 2]) -> Self {
        let rows = |side: usize| {
            let used = pattern::combinations().filter(|_| sides.contains(&side));
            used.map(|shapes| weights::row(&weights.0[side], shapes)).collect()
        };
        let row_slopes = |side| vec![[0.0; ROW]; if sides.contains(&side) { CODES } else { 0 }];
        let slopes = [(); 3].map(|()| vec![0.0; LENGTH]);
        Self { weights, rows: [0, 1, 2].map(rows), row_slopes: [0, 1, 2].map(row_slopes), slopes }
    }

    pub(super) fn add(&mut self, sample: &Sample) -> Losses {
        Losses { value: self.add_value(sample), moves: self.add_moves(sample) }
    }

    pub(super) fn finish(mut self) -> [Vec<f32>; 3] {
        for (slopes, rows) in self.slopes.iter_mut().zip(&self.row_slopes) {
            for (shapes, row) in
                pattern::combinations().zip(rows).filter(|(_, row)| **row != [0.0; ROW])
            {
                for term in weights::terms(shapes) {
                    add_scaled(&mut slopes[term * ROW..][..ROW], row, 1.0);
                }
            }
        }
        self.slopes
    }

    /// The cross-entropy of the predicted chance against the target.
    fn add_value(&mut self, sample: &Sample) -> f64 {
        let codes = |half: usize| {
            let patterns = sample.states.iter().map(move |state| state.patterns[half]);
            patterns.filter(|&pattern| weights::adds_to_sums(pattern)).map(|pattern| pattern.code())
        };
        let mut sums = [0.0; INPUTS];
        for (half, sum) in sums.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let rows = &self.rows[sample.sides[half]];
            codes(half).for_each(|code| add_scaled(sum, &rows[code][..LANES], 1.0));
        }
        let (weights, slopes) =
            (&self.weights.0[sample.sides[0]], &mut self.slopes[sample.sides[0]]);
        let (hidden, logit) = weights::forward(weights, &sums);
        let error = 1.0 / (1.0 + (-logit).exp()) - sample.target;
        slopes[TEMPO][0] += error;
        add_scaled(&mut slopes[OUTPUT], &hidden, error);
        add_scaled(&mut slopes[DIRECT], &sums, error);
        let hidden_slopes: [f32; HIDDEN] =
            std::array::from_fn(|j| if hidden[j] > 0.0 { error * weights[OUTPUT][j] } else { 0.0 });
        add_scaled(&mut slopes[HIDDEN_BIAS], &hidden_slopes, 1.0);
        let mut sum_slopes: [f32; INPUTS] = std::array::from_fn(|i| error * weights[DIRECT][i]);
        for i in 0..INPUTS {
            let input = sums[i] + weights[INPUT_BIAS][i];
            if input > 0.0 {
                let row = &weights[LAYER][i * HIDDEN..][..HIDDEN];
                let slope: f32 =
                    row.iter().zip(hidden_slopes).map(|(weight, slope)| weight * slope).sum();
                add_scaled(&mut slopes[LAYER][i * HIDDEN..][..HIDDEN], &hidden_slopes, input);
                slopes[INPUT_BIAS][i] += slope;
                sum_slopes[i] += slope;
            }
        }
        for (half, slope) in sum_slopes.as_chunks::<LANES>().0.iter().enumerate() {
            let rows = &mut self.row_slopes[sample.sides[half]];
            codes(half).for_each(|code| add_scaled(&mut rows[code][..LANES], slope, 1.0));
        }
        f64::from(logit.max(0.0) + (-logit.abs()).exp().ln_1p() - sample.target * logit)
    }

    /// The cross-entropy of the softmax of logits against the best move.
    fn add_moves(&mut self, sample: &Sample) -> f64 {
        let side = sample.sides[0];
        let lane = LANES + 2 * sample.mode;
        let features = sample.states[..sample.candidates].iter().map(|state| {
            let context = |recent: usize| {
                let force = state.patterns[1 - recent].force_index();
                CONTEXT.start
                    + weights::context(sample.mode, recent, force, state.relations[recent].into())
            };
            (state.patterns.map(|pattern| pattern.code()), [context(0), context(1)])
        });
        let (rows, weights) = (&self.rows[side], &self.weights.0[side]);
        let odds: Vec<f32> = (features.clone())
            .map(|([own, other], [a, b])| {
                (rows[own][lane] + rows[other][lane + 1] + weights[a] + weights[b]).exp()
            })
            .collect();
        let total: f32 = odds.iter().sum();
        for (index, ([own, other], contexts)) in features.enumerate() {
            let error = odds[index] / total - f32::from(index == 0);
            self.row_slopes[side][own][lane] += error;
            self.row_slopes[side][other][lane + 1] += error;
            contexts.into_iter().for_each(|context| self.slopes[side][context] += error);
        }
        odds.first().map_or(0.0, |best| -f64::from(best / total).ln())
    }
}

#[inline]
fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * scale);
}

#[cfg(test)]
mod tests {
    use inarow_rules::RuleSet;

    use super::*;
    use crate::five::tuning::{Contestant, samples::samples, self_play};

    #[test]
    fn slopes_match_finite_differences() {
        let weights = Weights::builtin();
        let record = self_play(&mut Contestant::new(&weights, RuleSet::Freestyle, 200), 1);
        let samples = samples(&record).unwrap();
        let run = |weights: &Weights| {
            let mut gradient = Gradient::new(weights, [0, 0]);
            let loss: f64 =
                samples.iter().map(|s| gradient.add(s)).map(|l| l.value + l.moves).sum();
            (loss, gradient.finish())
        };
        let (_, [slopes, ..]) = run(&weights);
        for part in [weights::TERMS, INPUT_BIAS, DIRECT, LAYER, HIDDEN_BIAS, OUTPUT, TEMPO, CONTEXT]
        {
            let index = part.max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs())).unwrap();
            let [below, above] = [-1e-4, 1e-4].map(|step| {
                let mut moved = weights.clone();
                moved.0[0][index] += step;
                run(&moved).0
            });
            let (measured, slope) = ((above - below) / 2e-4, f64::from(slopes[index]));
            assert!(
                (measured - slope).abs() < 0.03 + 0.05 * slope.abs(),
                "{index}: {measured} and {slope}"
            );
        }
    }
}
