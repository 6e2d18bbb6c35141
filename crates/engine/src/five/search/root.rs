//! Iterative deepening over the moves of the root, on one thread or several.

use std::thread;

use super::{Searcher, pruning};
use crate::{
    Budget, Limits,
    five::{
        board::Board,
        meter::Meter,
        network::Network,
        pattern::Force,
        point::Point,
        score::{self, INFINITE, LIKELY, MOST_ESTIMATE, PROVED, Score},
        table::Table,
    },
};

/// The deepest iteration: what the table can record.
const MOST_DEPTH: u32 = 60;
/// Iterations spent on a proved result, looking for a quicker win or a longer defence.
const POLISH: u32 = 2;
/// Half the first window around the last score: about a tenth of the way to a decided game.
const WINDOW: Score = 40;

#[derive(Clone, Debug)]
pub(in crate::five) struct RootMove {
    pub(in crate::five) point: Point,
    /// Added to an estimated score when moves are compared.
    pub(in crate::five) bias: Score,
    pub(in crate::five) score: Score,
    /// Starts with `point`.
    pub(in crate::five) line: Vec<Point>,
}

impl RootMove {
    pub(in crate::five) fn new(point: Point, bias: Score) -> Self {
        Self { point, bias, score: 0, line: vec![point] }
    }

    fn biased(&self, score: Score, sign: Score) -> Score {
        if score.abs() < MOST_ESTIMATE { score + sign * self.bias } else { score }
    }
}

pub(in crate::five) struct Goal<'a> {
    pub(in crate::five) network: &'a Network,
    pub(in crate::five) table: &'a Table,
    pub(in crate::five) threads: usize,
    /// How many of the best moves need a score of their own.
    pub(in crate::five) lines: usize,
    pub(in crate::five) depth: u32,
}

pub(in crate::five) struct Report {
    /// The best moves, best first.
    pub(in crate::five) best: Vec<RootMove>,
    /// Whether the search ended of its own accord.
    pub(in crate::five) is_complete: bool,
}

/// Searches `moves`, which are legal, most promising first and at least one, calling `progress`
/// after each depth. Other threads search the same moves, and help through the table.
pub(in crate::five) fn think(
    board: &Board,
    moves: Vec<RootMove>,
    goal: &Goal,
    meter: Meter,
    progress: &mut dyn FnMut(&[RootMove]),
) -> Report {
    let helpers = Limits::new(Budget::Unlimited);
    let searcher = |meter| Searcher::new(board, goal.network, goal.table, meter);
    thread::scope(|scope| {
        let _dismiss = Dismissal(&helpers);
        for helper in 1..goal.threads {
            let (moves, meter) = (moves.clone(), Meter::new(&helpers));
            // Threads that deepen in different strides stay out of step, and so do different work.
            let help = move || searcher(meter).deepen(moves, goal, 1 + helper % 2, &mut |_| ());
            if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        searcher(meter).deepen(moves, goal, 1, progress)
    })
}

/// Stops the other threads when the first returns or `progress` panics.
struct Dismissal<'a>(&'a Limits);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.stop.raise();
    }
}

impl Searcher<'_> {
    fn deepen(
        &mut self,
        mut moves: Vec<RootMove>,
        goal: &Goal,
        stride: usize,
        progress: &mut dyn FnMut(&[RootMove]),
    ) -> Report {
        let lines = goal.lines.min(moves.len());
        let estimate = self.evaluator.evaluate(&self.board);
        moves.iter_mut().filter(|root| root.score == 0).for_each(|root| root.score = estimate);
        let mut best = moves[..lines].to_vec();
        let mut polish = 0;
        for depth in (1..=goal.depth.min(MOST_DEPTH)).step_by(stride) {
            for line in 0..lines {
                self.search_line(&mut moves[line..], depth);
            }
            if self.meter.is_spent() {
                // Several scores compare only at one depth, but one line or a win stands alone.
                if lines == 1 || moves[0].score >= PROVED {
                    best.retain(|root| root.point != moves[0].point);
                    best.insert(0, moves.swap_remove(0));
                    best.truncate(lines);
                }
                return Report { best, is_complete: false };
            }
            moves[..lines].sort_by_key(|root| -root.biased(root.score, 1));
            best = moves[..lines].to_vec();
            progress(&best);
            polish += u32::from(best.iter().all(|root| score::is_proved(root.score)));
            if polish > POLISH {
                break;
            }
        }
        Report { best, is_complete: true }
    }

    /// Brings the best of `moves` to the front, widening a window around its last score.
    fn search_line(&mut self, moves: &mut [RootMove], depth: u32) {
        let last = moves[0].biased(moves[0].score, 1);
        let mut step = if depth > 3 && score::is_estimate(last) { WINDOW } else { INFINITE };
        let bound = |score: Score| {
            if score::is_estimate(score) { score } else { score.signum() * INFINITE }
        };
        let (mut alpha, mut beta) = (bound(last - step), bound(last + step));
        while !self.meter.is_spent() {
            let score = self.search_root(moves, depth as f32, alpha, beta);
            step = step.saturating_mul(2).min(INFINITE);
            if score <= alpha {
                alpha = bound(score - step);
            } else if score >= beta {
                beta = bound(score + step);
            } else {
                break;
            }
        }
    }

    fn search_root(
        &mut self,
        moves: &mut [RootMove],
        depth: f32,
        mut alpha: Score,
        beta: Score,
    ) -> Score {
        let mut best = -INFINITE;
        for index in 0..moves.len() {
            let needs_proof = alpha < -LIKELY;
            if !needs_proof && best > -LIKELY && index as f32 >= 12.0 + 4.0 * depth {
                break;
            }
            let root = &moves[index];
            let gap = (index as f32).sqrt();
            let reduction =
                if needs_proof { 0.0 } else { pruning::reduction(depth, index as u32, gap, true) };
            let reduction = (index > 0).then_some(reduction);
            let window = (root.biased(alpha, -1), root.biased(beta, -1));
            let (score, is_fresh) = self.search_root_move(root, depth, reduction, window);
            if self.meter.is_spent() {
                break;
            }
            if score <= window.0 {
                best = best.max(root.biased(score, 1).min(alpha));
                continue;
            }
            best = root.biased(score, 1).max(alpha + 1);
            if is_fresh {
                self.extend_line(root.point);
                moves[index].line = self.lines[0].iter().rev().copied().collect();
                moves[index].score = score;
            }
            moves[..=index].rotate_right(1);
            if score >= window.1 || best >= beta {
                return best.max(beta);
            }
            alpha = best;
        }
        best
    }

    /// The move's score, and whether that is new: an earlier proof outranks a vaguer result.
    fn search_root_move(
        &mut self,
        root: &RootMove,
        depth: f32,
        reduction: Option<f32>,
        (alpha, beta): (Score, Score),
    ) -> (Score, bool) {
        self.lines[1].clear();
        if self.board.pattern(root.point, self.board.turn()).reaches(Force::Five) {
            return (score::win_at(1), true);
        }
        let score = self.search_move::<true>(
            root.point,
            depth - 1.0,
            reduction,
            alpha,
            beta.max(alpha + 1),
        );
        let is_vaguer =
            score::is_proved(root.score) && score * root.score.signum() < root.score.abs();
        if is_vaguer { (root.score, false) } else { (score, true) }
    }
}
