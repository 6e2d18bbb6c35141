//! Fits the weights to self-play games with Adam.

use inarow_rules::{MoveError, RuleSet};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Record,
    gradient::Gradient,
    samples::{Sample, samples},
};
use crate::five::weights::{self, LANES, LENGTH, ROW, TERMS, Weights};

const BATCH: usize = 1024;
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT: usize = 20;
/// Hundreds of term lanes add up in one sum, so they take smaller steps than other weights.
const LANE_PACE: f32 = 0.15;
/// The pull towards zero for each unit of step, which keeps rare terms small.
const DECAY: f32 = 0.02;

/// Mean cross-entropies, in nats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub value: f64,
    pub moves: f64,
}

pub struct Fitter {
    weights: Weights,
    sides: [usize; 2],
    training: Vec<Sample>,
    held_out: Vec<Sample>,
    games: usize,
    /// Running means of each weight's slope and squared slope.
    moments: [Vec<(f32, f32)>; 3],
    steps: i32,
    rng: ChaCha8Rng,
}

impl Fitter {
    /// Fits the part of `weights` that `rules` uses.
    pub fn new(weights: Weights, rules: RuleSet) -> Self {
        Self {
            weights,
            sides: weights::sides(rules),
            training: Vec::new(),
            held_out: Vec::new(),
            games: 0,
            moments: [(); 3].map(|()| vec![(0.0, 0.0); LENGTH]),
            steps: 0,
            rng: ChaCha8Rng::seed_from_u64(0),
        }
    }

    /// Adds a game, unless its rules use other weights.
    pub fn add(&mut self, record: &Record) -> Result<(), MoveError> {
        self.games += 1;
        let set = if self.games.is_multiple_of(HELD_OUT) {
            &mut self.held_out
        } else {
            &mut self.training
        };
        set.extend(
            samples(record)?.into_iter().filter(|sample| self.sides.contains(&sample.sides[0])),
        );
        Ok(())
    }

    pub fn positions(&self) -> usize {
        self.training.len()
    }

    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// Makes the Renju weights a copy of the others, which are a better start than the prior.
    pub fn seed_renju(&mut self) {
        self.weights.0 = [(); 3].map(|()| self.weights.0[0].clone());
    }

    /// One pass over the positions, with steps of about `rate`.
    pub fn epoch(&mut self, rate: f32) {
        self.training.shuffle(&mut self.rng);
        for batch in self.training.chunks(BATCH) {
            let mut gradient = Gradient::new(&self.weights, self.sides);
            for sample in batch {
                gradient.add(sample);
            }
            let slopes = gradient.finish();
            self.steps += 1;
            let warmth =
                (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
            for (side, slopes) in
                slopes.iter().enumerate().filter(|(side, _)| self.sides.contains(side))
            {
                for (index, weight) in self.weights.0[side].iter_mut().enumerate() {
                    let (slope, (mean, square)) = (slopes[index], &mut self.moments[side][index]);
                    // The offset keeps the means of unused weights out of the slow subnormal range.
                    *mean += 0.1 * (slope - *mean) + 1e-20;
                    *square += 0.001 * (slope * slope - *square) + 1e-20;
                    let pace =
                        if TERMS.contains(&index) && index % ROW < LANES { LANE_PACE } else { 1.0 };
                    *weight -=
                        rate * (pace * warmth * *mean / (square.sqrt() + 0.01) + DECAY * *weight);
                }
            }
        }
    }

    /// The losses on the games that were kept out.
    pub fn losses(&self) -> Losses {
        let mut gradient = Gradient::new(&self.weights, self.sides);
        let count = self.held_out.len().max(1) as f64;
        self.held_out.iter().map(|sample| gradient.add(sample)).fold(
            Losses::default(),
            |sum, one| Losses {
                value: sum.value + one.value / count,
                moves: sum.moves + one.moves / count,
            },
        )
    }
}
