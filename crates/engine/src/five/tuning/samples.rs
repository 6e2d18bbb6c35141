//! Positions from self-play, reduced to what the weights see of them.

use inarow_rules::{MoveError, Position, Variant};

use super::Record;
use crate::five::{
    board::Board, pattern::Pattern, point::Point, policy, score, tactics::Tactics, weights,
};

/// The share of a position's target that comes from later in the game rather than its own search.
const TD_LAMBDA: f32 = 0.6;

#[derive(Clone, Copy)]
pub(super) struct PointState {
    /// The mover's, then the opponent's.
    pub(super) patterns: [Pattern; 2],
    /// To the opponent's last move, then to the mover's.
    pub(super) relations: [u8; 2],
}

pub(super) struct Sample {
    /// The lists of weights of the mover and of the opponent.
    pub(super) sides: [usize; 2],
    pub(super) mode: usize,
    /// Every empty point that matters: the best move, the other candidates, then the rest.
    pub(super) states: Box<[PointState]>,
    /// Zero if the position teaches nothing about moves.
    pub(super) candidates: usize,
    /// The mover's expected score.
    pub(super) target: f32,
}

pub(super) fn samples(record: &Record) -> Result<Vec<Sample>, MoveError> {
    let mut position = Position::new(Variant::usual(record.rules));
    let mut board = Board::new(&position);
    let mut samples = Vec::new();
    for (&(cell, searched), target) in record.moves.iter().zip(targets(record)) {
        if let Some((best, score)) = searched
            && board.tactics() == Tactics::Open
        {
            position.check(best)?;
            // In a lost position the best move is merely the slowest.
            samples.push(sample(&board, best.into(), score > -score::LIKELY, target));
        }
        position.play(cell)?;
        board.play(cell.into());
    }
    Ok(samples)
}

/// Each search's result blended with those that follow, as far as the best moves were played.
fn targets(record: &Record) -> Vec<f32> {
    let mut later: Option<f32> = None;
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

fn sample(board: &Board, best: Point, teaches_moves: bool, target: f32) -> Sample {
    let colors = [board.turn(), board.turn().other()];
    let candidates = if board.is_threatened() { board.defences() } else { board.near() };
    let relations = board.recent().map(policy::relations);
    let state = |point| PointState {
        patterns: colors.map(|color| board.pattern(point, color)),
        relations: [0, 1].map(|recent| relations[recent](point) as u8),
    };
    let mut states = vec![state(best)];
    states.extend(candidates.into_iter().filter(|&point| point != best).map(state));
    let count = if teaches_moves { states.len() } else { 0 };
    let rest =
        board.empty().into_iter().filter(|&point| point != best && !candidates.contains(point));
    states.extend(
        rest.map(state).filter(|state| state.patterns.into_iter().any(weights::adds_to_sums)),
    );
    Sample {
        sides: colors.map(|color| weights::sides(board.rules())[color.index()]),
        mode: policy::mode(board),
        states: states.into(),
        candidates: count,
        target,
    }
}
