//! The search of one position below the root.

use super::{MOST_PLIES, Searcher, picker::MovePicker, pruning};
use crate::five::{
    pattern::Force,
    point::{Point, PointSet},
    score::{self, INFINITE, LIKELY, PROVED, Score},
    table::Entry,
    tactics::{Blocks, Tactics},
};

impl Searcher<'_> {
    /// The score of the position, or a bound on it if it is outside the window. Only nodes of
    /// the principal variation (`PV`) have a wide window and keep a line. The result means nothing
    /// once the budget is spent.
    pub(super) fn search<const PV: bool>(
        &mut self,
        depth: f32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let ply = self.board.ply();
        if PV {
            self.lines[ply].clear();
        }
        if self.counter.tick() {
            return 0;
        }
        match self.board.tactics() {
            Tactics::Win(_, plies) => score::win_at(ply + plies),
            Tactics::Loss => -score::win_at(ply + 2),
            Tactics::Full => 0,
            _ if ply >= MOST_PLIES => self.evaluator.evaluate(&self.board),
            Tactics::Block(blocks) => self.search_blocks::<PV>(blocks, depth, alpha, beta),
            // From an open position nobody makes five sooner than this.
            Tactics::Open if alpha >= score::win_at(ply + 3) => alpha,
            Tactics::Open if beta <= -score::win_at(ply + 4) => beta,
            Tactics::Open if depth <= 0.0 => {
                let estimate = self.evaluator.evaluate(&self.board);
                if estimate >= beta { estimate } else { self.win_by_fours().unwrap_or(estimate) }
            }
            Tactics::Open => self.search_open::<PV>(depth, alpha, beta),
        }
    }

    /// A block costs no depth.
    fn search_blocks<const PV: bool>(
        &mut self,
        blocks: Blocks,
        depth: f32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let mut best = -INFINITE;
        for point in blocks.iter() {
            self.board.play(point);
            let score = -self.search::<PV>(depth, -beta, -alpha.max(best));
            self.board.undo();
            if PV && score > best {
                self.extend_line(point);
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        best
    }

    fn search_open<const PV: bool>(&mut self, mut depth: f32, alpha: Score, beta: Score) -> Score {
        let (key, ply) = (self.board.key(), self.board.ply() as i32);
        let entry =
            self.table.get(key).map(|e| Entry { score: score::rebased(e.score, -ply), ..e });
        if !PV {
            let known = entry.and_then(|entry| cutoff(entry, depth, beta));
            if let Some(score) = known.or_else(|| self.prune_node(entry, depth, beta)) {
                return score;
            }
        }
        let table_move = entry.and_then(|entry| entry.best);
        if entry.is_none()
            && let Some(win) = self.win_by_fours().filter(|&win| win >= beta)
        {
            return win;
        }
        let asked = depth;
        if score::is_estimate(beta) {
            let known = entry.filter(|entry| entry.best.is_some()).map(|entry| entry.depth);
            depth -= pruning::unknown_node_reduction(depth, known);
        }
        let (score, best) = self.search_moves::<PV>(depth, alpha, beta, table_move);
        if !self.counter.is_spent() {
            let (is_lower_bound, is_upper_bound) = (score > alpha, score < beta);
            let score = score::rebased(score, ply);
            self.table
                .put(key, Entry { score, depth: asked, is_lower_bound, is_upper_bound, best });
        }
        score
    }

    /// Futility pruning, razoring and the null move: a score that settles the null window at
    /// `beta` without a search of the moves.
    fn prune_node(&mut self, entry: Option<Entry>, depth: f32, beta: Score) -> Option<Score> {
        let mut estimate = self.evaluator.evaluate(&self.board);
        if let Some(Entry { score, is_lower_bound, is_upper_bound, .. }) = entry
            && score::is_estimate(score)
            && if score > estimate { is_lower_bound } else { is_upper_bound }
        {
            estimate = score;
        }
        let bar = if score::is_estimate(beta) { beta } else { beta.signum() * pruning::DECISIVE };
        if estimate - pruning::futility_margin(depth) >= bar.max(beta) {
            return Some(estimate);
        }
        if estimate + pruning::razor_margin(depth) < bar.min(beta) {
            return Some(self.win_by_fours().unwrap_or(estimate));
        }
        let may_pass =
            estimate >= beta && !self.board.is_threatened() && self.board.recent()[0].is_some();
        let depth = pruning::null_move_depth(depth).filter(|_| may_pass && bar == beta)?;
        self.board.pass();
        let score = -self.search::<false>(depth, -beta, 1 - beta);
        self.board.undo();
        (score >= beta).then_some(score.min(estimate))
    }

    /// The best score, and the move that has it if that is above `alpha`.
    fn search_moves<const PV: bool>(
        &mut self,
        depth: f32,
        mut alpha: Score,
        beta: Score,
        table_move: Option<Point>,
    ) -> (Score, Option<Point>) {
        let (turn, is_threatened) = (self.board.turn(), self.board.is_threatened());
        let (points, mut floor) = self.candidates(alpha);
        let mut picker = MovePicker::new(self, points, table_move);
        let (mut best, mut best_move) = (-INFINITE, None);
        let (mut tried, mut count) = (PointSet::EMPTY, 0);
        while let Some((point, gap)) = picker.next(self) {
            let (needs_proof, is_losing) = (alpha < -LIKELY, best <= -LIKELY);
            let may_prune = count > 0 && !needs_proof && !(is_threatened && is_losing);
            if may_prune && pruning::is_late(depth, count, gap, is_losing) {
                floor = -LIKELY;
                if !is_threatened {
                    break;
                } else if self.board.pattern(point, turn).reaches(Force::Four) {
                    continue;
                }
            }
            if !self.board.is_allowed(point) {
                continue;
            }
            let reduction = (count > 0).then(|| pruning::reduction(depth, count, gap, PV));
            let child =
                depth - pruning::cost(self.board.pattern(point, turn).force(), is_threatened);
            let score = self.search_move::<PV>(point, child, reduction, alpha, beta);
            tried.insert(point);
            count += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(point));
                if PV {
                    self.extend_line(point);
                }
            }
            if score >= beta || self.counter.is_spent() {
                break;
            }
        }
        picker.finish(self);
        if let Some(point) = best_move {
            self.heuristics.learn(&self.board, point, tried, depth);
        }
        // With no move and no threat Black passes, on a board too full for either side to gain.
        (if count == 0 && !is_threatened { 0 } else { best.max(floor) }, best_move)
    }

    /// The moves to search, and a score that the others are taken to be worth.
    fn candidates(&self, alpha: Score) -> (PointSet, Score) {
        let near = self.board.near();
        if self.board.is_threatened() {
            (self.board.defences(), -score::win_at(self.board.ply() + 4))
        } else if alpha < -LIKELY || near.is_empty() {
            (self.board.empty(), -INFINITE)
        } else {
            (near, -LIKELY)
        }
    }

    /// The score of `point` with `depth` left after it. A move with a `reduction` is expected to
    /// fail low, and gets the full depth and window only by showing otherwise.
    pub(super) fn search_move<const PV: bool>(
        &mut self,
        point: Point,
        depth: f32,
        reduction: Option<f32>,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if depth > 0.0 {
            self.table.prefetch(self.board.key_after(point));
        }
        self.board.play(point);
        let mut score = INFINITE;
        if let Some(reduction) = reduction.filter(|&reduction| reduction >= 0.5 && depth > 0.0) {
            score = -self.search::<false>(depth - reduction, -alpha - 1, -alpha);
        }
        if score > alpha && (!PV || reduction.is_some()) {
            score = -self.search::<false>(depth, -alpha - 1, -alpha);
        }
        if score > alpha && PV {
            score = -self.search::<true>(depth, -beta, -alpha);
        }
        self.board.undo();
        score
    }
}

/// The stored score, if it settles a null window at `beta`. A proof holds at any depth.
fn cutoff(entry: Entry, depth: f32, beta: Score) -> Option<Score> {
    let is_deep = entry.depth >= depth;
    let settles = if entry.score >= beta {
        entry.is_lower_bound && (is_deep || entry.score >= PROVED)
    } else {
        entry.is_upper_bound && (is_deep || entry.score <= -PROVED)
    };
    settles.then_some(entry.score)
}
