//! What the positions of a self-play game teach.

use inarow_rules::{Cell, Color, MoveError, Position, RuleSet, Variant};

use crate::five::{
    board::Board,
    network::{Evaluator, Network, PER_NAT},
    point::{Point, PointSet},
    policy, score,
    tactics::Tactics,
};

/// The share of a position's target that comes from later in the game rather than its own search.
const TD_LAMBDA: f32 = 0.7;
/// A game that is still open with this many stones counts as drawn.
pub(super) const DRAWN_AT: usize = 110;

/// A self-play game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rules: RuleSet,
    /// Each move played, with the best move and score if the position before it was searched.
    pub moves: Vec<(Cell, Option<(Cell, i32)>)>,
}

/// A position that the network would be asked about in a search.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) ply: u8,
    /// `None` in a lost position, where the best move is merely the slowest.
    pub(super) best: Option<Point>,
    /// The mover's expected score.
    pub(super) target: f32,
}

impl Sample {
    pub(super) fn mover(self) -> Color {
        Color::BOTH[usize::from(self.ply % 2)]
    }

    /// The moves among which the policy should find the best.
    pub(super) fn candidates(self, board: &Board) -> PointSet {
        let Some(best) = self.best else { return PointSet::EMPTY };
        let mut points = if board.is_threatened() { board.defences() } else { board.near() };
        points.insert(best);
        points
    }
}

/// A game whose moves were checked, with its samples.
pub struct TrainingGame {
    pub(super) rules: RuleSet,
    pub(super) moves: Box<[Point]>,
    pub(super) samples: Box<[Sample]>,
}

/// A network's summed losses over some samples, in nats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    /// Of the value, beyond what the targets' own uncertainty costs.
    value: f32,
    positions: f32,
    policy: f32,
    moves: f32,
}

impl Losses {
    /// The value's and the policy's mean loss.
    pub fn means(self) -> (f32, f32) {
        (self.value / self.positions, self.policy / self.moves)
    }
}

impl TrainingGame {
    pub fn new(record: &Record) -> Result<Self, MoveError> {
        let mut position = Position::new(Variant::usual(record.rules));
        let mut board = Board::new(&position);
        let mut samples = Vec::new();
        for (&(cell, searched), target) in record.moves.iter().zip(targets(record)) {
            if let Some((best, score)) = searched
                && board.tactics() == Tactics::Open
            {
                position.check(best)?;
                let best = (score > -score::LIKELY).then_some(best.into());
                samples.push(Sample { ply: board.ply() as u8, best, target });
            }
            position.play(cell)?;
            board.play(cell.into());
        }
        let moves = record.moves.iter().map(|&(cell, _)| cell.into()).collect();
        Ok(Self { rules: record.rules, moves, samples: samples.into() })
    }

    pub(super) fn add_losses(&self, network: &Network, losses: &mut Losses) {
        let mut board = Board::new(&Position::new(Variant::usual(self.rules)));
        let mut evaluator = Evaluator::new(network, &board);
        for &sample in &self.samples {
            self.moves[board.ply()..sample.ply.into()].iter().for_each(|&point| board.play(point));
            let chance = score::chance(evaluator.evaluate(&board));
            let part = |wanted: f32, given: f32| {
                wanted * (wanted.max(f32::MIN_POSITIVE) / given.max(1e-7)).ln()
            };
            losses.value += part(sample.target, chance) + part(1.0 - sample.target, 1.0 - chance);
            losses.positions += 1.0;
            let (points, mut logits) = (sample.candidates(&board), Vec::new());
            policy::logits(network, &mut evaluator, &board, points, &mut logits);
            if let Some(best) = points.into_iter().position(|point| Some(point) == sample.best) {
                let odds = |&logit: &i32| ((logit - logits[best]) as f32 / PER_NAT).exp();
                losses.policy += logits.iter().map(odds).sum::<f32>().ln();
                losses.moves += 1.0;
            }
        }
    }
}

/// Each search's result blended with those that follow, as far as the best moves were played.
fn targets(record: &Record) -> Vec<f32> {
    let mut later = (record.moves.len() >= DRAWN_AT).then_some(0.5_f32);
    let mut targets = vec![0.5; record.moves.len()];
    for (target, &(cell, searched)) in targets.iter_mut().zip(&record.moves).rev() {
        later = later.map(|chance| 1.0 - chance);
        if let Some((best, score)) = searched {
            let own = score::chance(score);
            let next_target = later.filter(|_| best == cell && !score::is_proved(score));
            *target = own + TD_LAMBDA * (next_target.unwrap_or(own) - own);
            later = Some(*target);
        }
    }
    targets
}
