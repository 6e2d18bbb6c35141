//! Iterative deepening over the moves of the root, on one thread or several.

use std::thread;

use super::{Searcher, pruning};
use crate::{
    Budget, Limits,
    five::{
        board::Board,
        counter::NodeCounter,
        network::Network,
        pattern::Force,
        point::Point,
        prover::{Prover, Width},
        score::{self, INFINITE, LIKELY, MOST_ESTIMATE, PROVED, Score},
        table::TranspositionTable,
    },
};

/// The deepest iteration: what the table can record.
const MOST_DEPTH: u32 = 60;
/// Iterations spent on a proved result, looking for a quicker win or a longer defence.
const ITERATIONS_AFTER_PROOF: u32 = 2;
/// Shallower iterations visit too few nodes to pay for a search of threats.
const THREATS_DEPTH: u32 = 7;
/// Half the first aspiration window around the last score: about a tenth of the way to a decided
/// game.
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

pub(in crate::five) struct SearchParams<'a> {
    pub(in crate::five) network: &'a Network,
    pub(in crate::five) table: &'a TranspositionTable,
    pub(in crate::five) threads: usize,
    /// How many of the best moves need a score of their own.
    pub(in crate::five) lines: usize,
    pub(in crate::five) depth: u32,
}

pub(in crate::five) struct SearchResult {
    /// The best moves, best first.
    pub(in crate::five) best: Vec<RootMove>,
    /// Whether the search ended of its own accord.
    pub(in crate::five) is_complete: bool,
}

/// Searches `moves`, which are legal, most promising first and at least one, calling `progress`
/// after each depth. Other threads search the same moves, and help through the table.
pub(in crate::five) fn search_position(
    board: &Board,
    moves: Vec<RootMove>,
    params: &SearchParams,
    counter: NodeCounter,
    progress: &mut dyn FnMut(&[RootMove]),
) -> SearchResult {
    let helpers = Limits::new(Budget::Unlimited);
    let searcher = |counter| Searcher::new(board, params.network, params.table, counter);
    thread::scope(|scope| {
        let _stop_helpers = StopOnDrop(&helpers);
        for helper in 1..params.threads {
            let (moves, counter) = (moves.clone(), NodeCounter::new(&helpers));
            // Threads that deepen in different strides stay out of step, and so do different work.
            let help = move || searcher(counter).deepen(moves, params, 1 + helper % 2, &mut |_| ());
            if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        searcher(counter).deepen(moves, params, 1, progress)
    })
}

/// Stops the other threads when the first returns or `progress` panics.
struct StopOnDrop<'a>(&'a Limits);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop.raise();
    }
}

impl Searcher<'_> {
    pub(super) fn deepen(
        &mut self,
        mut moves: Vec<RootMove>,
        params: &SearchParams,
        stride: usize,
        progress: &mut dyn FnMut(&[RootMove]),
    ) -> SearchResult {
        let lines = params.lines.min(moves.len());
        let estimate = self.evaluator.evaluate(&self.board);
        moves.iter_mut().filter(|root| root.score == 0).for_each(|root| root.score = estimate);
        let mut best = moves[..lines].to_vec();
        let mut proved_iterations = 0;
        for depth in (1..=params.depth.min(MOST_DEPTH)).step_by(stride) {
            self.search_aspirated(&mut moves, depth);
            if (pruning::DECISIVE..PROVED).contains(&moves[0].score) && depth >= THREATS_DEPTH {
                self.try_threats(&mut moves);
            }
            // While a win is in sight, proving it matters more than ranking the other moves.
            let is_close = moves[0].score >= pruning::DECISIVE && best[0].score < PROVED;
            for line in 1..lines {
                self.search_aspirated(
                    &mut moves[line..],
                    if is_close { depth.div_ceil(2) } else { depth },
                );
            }
            if self.counter.is_spent() {
                // Several scores compare only at one depth, but one line or a win stands alone.
                if lines == 1 || moves[0].score >= PROVED {
                    best.retain(|root| root.point != moves[0].point);
                    best.insert(0, moves.swap_remove(0));
                    best.truncate(lines);
                }
                return SearchResult { best, is_complete: false };
            }
            moves[..lines].sort_by_key(|root| -root.biased(root.score, 1));
            best = moves[..lines].to_vec();
            progress(&best);
            proved_iterations += u32::from(best.iter().all(|root| score::is_proved(root.score)));
            if proved_iterations > ITERATIONS_AFTER_PROOF {
                break;
            }
        }
        SearchResult { best, is_complete: true }
    }

    /// Looks for a win by threats alone. Alpha-beta may favour a quiet move that wins as surely
    /// but takes far longer to prove.
    fn try_threats(&mut self, moves: &mut [RootMove]) {
        let only = if let [only] = moves { Some(only.point) } else { None };
        let win = self.counter.run_subsearch(|counter| {
            let mut prover = Prover::new(self.board.clone(), counter);
            (prover.quickest(only, u16::MAX, Width::Threats), prover.counter)
        });
        if let Some((point, needed)) = win
            && let Some(index) = moves.iter().position(|root| root.point == point)
        {
            moves[..=index].rotate_right(1);
            moves[0].score = score::win_at(2 * usize::from(needed) - 1);
            moves[0].line = vec![point];
        }
    }

    /// Brings the best of `moves` to the front, widening a window around its last score.
    fn search_aspirated(&mut self, moves: &mut [RootMove], depth: u32) {
        let last = moves[0].biased(moves[0].score, 1);
        let mut step = if depth > 3 && score::is_estimate(last) { WINDOW } else { INFINITE };
        // Any proof is far cheaper to find than the quickest, which is left to later iterations.
        let top = if last >= PROVED { INFINITE } else { PROVED };
        let floor = |score| if score::is_estimate(score) { score } else { -INFINITE };
        let ceiling = |score| if score::is_estimate(score) { score } else { top };
        let (mut alpha, mut beta) = (floor(last - step), ceiling(last + step));
        while !self.counter.is_spent() {
            let score = self.search_root(moves, depth as f32, alpha, beta);
            step = (2 * step).min(INFINITE);
            if score <= alpha {
                alpha = floor(score - step);
            } else if (beta..PROVED).contains(&score) {
                beta = ceiling(score + step);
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
            if best > -LIKELY && pruning::is_late_at_root(depth, index) {
                break;
            }
            let root = &moves[index];
            // The root is ordered by results, so a move's place stands in for its logit.
            let gap = (index as f32).sqrt();
            let reduction = (index > 0).then(|| pruning::reduction(depth, index as u32, gap, true));
            let window = (root.biased(alpha, -1), root.biased(beta, -1));
            let (score, is_fresh) = self.search_root_move(root, depth, reduction, window);
            if self.counter.is_spent() {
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
