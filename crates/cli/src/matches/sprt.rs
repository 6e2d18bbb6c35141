//! A sequential probability ratio test, which ends a match as soon as it has shown enough.
//!
//! The trials are pairs of games from one opening, each worth 0 to 4 half points. Their
//! distribution is unknown, so each hypothesis takes the likeliest one with its mean: the
//! generalised test of Van den Bergh.

use std::{fmt, str::FromStr};

/// The largest difference in Elo that a hypothesis may claim.
const MOST_ELO: f64 = 1000.0;
/// Stands in for the count of a result that has not occurred, so that every mean stays possible.
const UNSEEN: f64 = 1e-3;

/// How many pairs gave the first engine 0, 1, 2, 3 and 4 half points.
pub(super) type PairCounts = [u32; 5];

/// The first engine's lead in Elo under H0 and under H1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hypotheses(f64, f64);

impl FromStr for Hypotheses {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MOST_ELO);
        match text.split_once(',').map(|(low, high)| (elo(low), elo(high))) {
            Some((Some(low), Some(high))) if low < high => Ok(Self(low, high)),
            _ => Err(format!(
                "give two numbers of Elo from -{MOST_ELO} to {MOST_ELO}, the smaller first, as in 0,10"
            )),
        }
    }
}

pub(super) fn parse_error_rate(text: &str) -> Result<f64, &'static str> {
    let rate = text.parse().ok().filter(|rate| (0.0001..=0.25).contains(rate));
    rate.ok_or("give a number from 0.0001 to 0.25")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Accepted {
    H0,
    H1,
}

#[derive(Clone, Copy)]
pub(super) struct Sprt {
    pub(super) hypotheses: Hypotheses,
    /// The chance of accepting either hypothesis when the other is true.
    pub(super) error_rate: f64,
}

impl Sprt {
    pub(super) fn state(self, counts: PairCounts) -> SprtState {
        let Hypotheses(low, high) = self.hypotheses;
        let llr = log_likelihood(counts, high) - log_likelihood(counts, low);
        let bound = ((1.0 - self.error_rate) / self.error_rate).ln();
        SprtState { hypotheses: self.hypotheses, pairs: counts.iter().sum(), llr, bound }
    }
}

pub(super) struct SprtState {
    hypotheses: Hypotheses,
    pairs: u32,
    /// The logarithm of the likelihood ratio of H1 to H0.
    llr: f64,
    /// Wald's bound: the test ends when the ratio is this far from 0.
    bound: f64,
}

impl SprtState {
    pub(super) fn accepted(&self) -> Option<Accepted> {
        let leader = if self.llr > 0.0 { Accepted::H1 } else { Accepted::H0 };
        (self.llr.abs() >= self.bound).then_some(leader)
    }
}

impl fmt::Display for SprtState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { hypotheses: Hypotheses(low, high), pairs, llr, bound } = self;
        let verdict = match self.accepted() {
            Some(Accepted::H0) => "H0 accepted",
            Some(Accepted::H1) => "H1 accepted",
            None => "undecided",
        };
        write!(
            f,
            "SPRT of H0 {low:+} Elo against H1 {high:+} Elo: {verdict} after {pairs} pairs, "
        )?;
        write!(f, "LLR {llr:.2} (bounds -{bound:.2} and {bound:.2})")
    }
}

/// Up to a constant, the log-likelihood of `counts` under the likeliest distribution with the mean
/// score of `elo`. That distribution divides each observed share by `1 + λ (score - mean)`, and
/// bisection finds the Lagrange multiplier λ that gives it the right mean.
fn log_likelihood(counts: PairCounts, elo: f64) -> f64 {
    let mean = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
    let results: [(f64, f64); 5] = std::array::from_fn(|points| {
        (f64::from(counts[points]).max(UNSEEN), points as f64 / 4.0 - mean)
    });
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..50 {
        let lambda = low.midpoint(high);
        let excess: f64 =
            results.iter().map(|(count, gap)| count * gap / (1.0 + lambda * gap)).sum();
        *(if excess > 0.0 { &mut low } else { &mut high }) = lambda;
    }
    -results.iter().map(|(count, gap)| count * (low.midpoint(high) * gap).ln_1p()).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// 50% against 64%.
    const TEST: Sprt = Sprt { hypotheses: Hypotheses(0.0, 100.0), error_rate: 0.05 };

    #[test]
    fn with_only_two_results_the_ratio_is_that_of_a_coin() {
        let coin = 30.0 * (0.640_065_f64 / 0.5).ln() + 10.0 * (0.359_935_f64 / 0.5).ln();
        let state = TEST.state([10, 0, 0, 0, 30]);
        assert!((state.llr - coin).abs() < 0.01, "{state} is not {coin}");
        assert_eq!(state.accepted(), Some(Accepted::H1));
    }

    #[test]
    fn a_few_pairs_decide_nothing_even_if_they_are_all_alike() {
        for counts in [[0; 5], [0, 0, 0, 0, 3], [0, 0, 3, 0, 0], [3, 0, 0, 0, 0]] {
            let state = TEST.state(counts);
            assert!(state.llr.is_finite() && state.accepted().is_none(), "{state}");
        }
    }

    #[test]
    fn simulated_matches_err_about_as_often_as_allowed() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for (chance, truth) in [(0.5, Accepted::H0), (0.64, Accepted::H1)] {
            let mut play = || {
                let mut counts = [0; 5];
                loop {
                    counts[(0..2).filter(|_| rng.random_bool(chance)).count() * 2] += 1;
                    if let Some(accepted) = TEST.state(counts).accepted() {
                        return accepted;
                    }
                }
            };
            let errors = (0..300).filter(|_| play() != truth).count();
            assert!((3..=24).contains(&errors), "{errors} errors in 300");
        }
    }
}
