//! The weights laid out for speed, and the evaluation that reads them.

use std::sync::OnceLock;

use inarow_rules::{Color, RuleSet};

use super::{
    board::Board,
    pattern::{self, CODES},
    score::{MOST_ESTIMATE, PER_LOGIT, Score},
    weights::{self, CONTEXT, INPUTS, LANES, MODES, Weights},
};

/// Sums are whole multiples of one over this, which leaves room for totals up to 64.
const SUM_SCALE: f32 = 512.0;
/// A policy logit is the natural logarithm of a move's odds of being best, times this.
pub(super) const PER_NAT: f32 = 64.0;

type Lanes = [i16; LANES];

/// Everything that one colour needs under one rule set.
pub(super) struct Side {
    lanes: Box<[Lanes; CODES]>,
    /// By mode: each code's policy logit as the mover's pattern, and as the opponent's.
    pub(super) policy: Vec<[[i16; CODES]; 2]>,
    pub(super) context: Vec<i16>,
    weights: Vec<f32>,
}

impl Side {
    fn new(weights: &[f32]) -> Self {
        let mut lanes = vec![[0; LANES]; CODES];
        let mut policy = vec![[[0; CODES]; 2]; MODES];
        for (code, shapes) in pattern::combinations().enumerate() {
            let row = weights::row(weights, shapes);
            lanes[code] = std::array::from_fn(|lane| (row[lane] * SUM_SCALE).round() as i16);
            for (table, weight) in policy.iter_mut().flatten().zip(&row[LANES..]) {
                table[code] = (weight * PER_NAT).round() as i16;
            }
        }
        Self {
            lanes: lanes.try_into().expect("there is a row for each code"),
            policy,
            context: weights[CONTEXT]
                .iter()
                .map(|weight| (weight * PER_NAT).round() as i16)
                .collect(),
            weights: weights.to_vec(),
        }
    }
}

pub(super) struct Network {
    sides: Vec<Side>,
}

impl Network {
    pub(super) fn new(weights: &Weights, rules: RuleSet) -> Self {
        let mut sides = weights::sides(rules).to_vec();
        sides.dedup();
        Self { sides: sides.into_iter().map(|side| Side::new(&weights.0[side])).collect() }
    }

    pub(super) fn builtin(rules: RuleSet) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
        NETWORKS[weights::sides(rules)[0]].get_or_init(|| Self::new(&Weights::builtin(), rules))
    }

    pub(super) fn side(&self, color: Color) -> &Side {
        &self.sides[color.index().min(self.sides.len() - 1)]
    }
}

/// Each colour's sum of pattern lanes for the positions on the current path. Sums are brought up
/// to date only when asked for, since many positions are decided without them.
pub(super) struct Evaluator<'a> {
    sides: [&'a Side; 2],
    /// By ply, with the key of the position that they are for.
    path: Vec<(u64, [Lanes; 2])>,
}

impl<'a> Evaluator<'a> {
    /// `board` must be at its start.
    pub(super) fn new(network: &'a Network, board: &Board) -> Self {
        let sums = Color::BOTH.map(|color| {
            let lanes = &network.side(color).lanes;
            board.empty().into_iter().fold([0; LANES], |sum, point| {
                replaced(sum, &[0; LANES], &lanes[board.pattern(point, color).code()])
            })
        });
        Self {
            sides: Color::BOTH.map(|color| network.side(color)),
            path: vec![(board.key(), sums)],
        }
    }

    pub(super) fn evaluate(&mut self, board: &Board) -> Score {
        let own = board.turn().index();
        let sums = self.sums(board);
        let mut inputs = [0.0; INPUTS];
        for (half, sum) in inputs.chunks_exact_mut(LANES).zip([sums[own], sums[1 - own]]) {
            half.iter_mut().zip(sum).for_each(|(input, lane)| *input = f32::from(lane) / SUM_SCALE);
        }
        let (_, logit) = weights::forward(&self.sides[own].weights, &inputs);
        ((logit * PER_LOGIT) as Score).clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
    }

    fn sums(&mut self, board: &Board) -> [Lanes; 2] {
        let ply = board.ply();
        if self.path.len() <= ply {
            self.path.resize(ply + 1, self.path[0]);
        }
        let known = (1..=ply).rev().find(|&at| self.path[at].0 == board.key_at(at)).unwrap_or(0);
        let [mut black, mut white] = self.path[known].1;
        let [blacks, whites] = self.sides.map(|side| &*side.lanes);
        for at in known..ply {
            for change in board.changes(at) {
                let (before, after) = (change.before(), change.after);
                black = replaced(black, &blacks[before[0].code()], &blacks[after[0].code()]);
                white = replaced(white, &whites[before[1].code()], &whites[after[1].code()]);
            }
            self.path[at + 1] = (board.key_at(at + 1), [black, white]);
        }
        [black, white]
    }
}

#[inline(always)]
fn replaced(mut sum: Lanes, old: &Lanes, new: &Lanes) -> Lanes {
    for lane in 0..LANES {
        sum[lane] = sum[lane].wrapping_sub(old[lane]).wrapping_add(new[lane]);
    }
    sum
}
