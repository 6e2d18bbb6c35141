//! The network's sums for the positions on a search's path.

use inarow_rules::Color;

use super::{
    FEATURE_SCALE, LANES, Network, PER_NAT, Side,
    head::{Hidden, INPUTS},
    kernel::{Lanes, Register, Vector},
    layout::{self, MOST_LINES, Place},
};
use crate::five::{
    board::{Board, Change, PointState},
    point::{Point, PointSet, SLOTS},
    score::{MOST_ESTIMATE, PER_LOGIT, Score},
};

/// What the sums are multiplied by, to bring the head's inputs near 1.
const INPUT_SCALE: f32 = 0.125 / FEATURE_SCALE;
/// The head's weights for a move's features are whole multiples of one over this.
const POLICY_SCALE: f32 = 512.0;
/// A power of two, so that indexing needs no check.
const LINE_SLOTS: usize = MOST_LINES.next_power_of_two();

/// One position as one colour's weights see it.
#[derive(Clone)]
struct Accumulator {
    key: u64,
    points: [i32; LANES],
    lines: [Lanes; LINE_SLOTS],
    /// What the head made of these, if it was asked.
    judged: Option<(Hidden, Score)>,
}

/// Sums are brought up to date only when asked for, and only for the side to move, since many
/// positions are decided without them.
pub(in crate::five) struct Evaluator<'a> {
    network: &'a Network,
    places: Box<[Place; SLOTS]>,
    line_count: usize,
    /// By colour and ply.
    paths: [Vec<Accumulator>; 2],
}

impl<'a> Evaluator<'a> {
    /// `board` must be at its start.
    pub(in crate::five) fn new(network: &'a Network, board: &Board) -> Self {
        let mut places = Box::new([Place::default(); SLOTS]);
        for point in board.empty() {
            places[point.index()] = Place::of(point, board.side());
        }
        let paths = Color::BOTH.map(|mover| {
            let view = View { side: network.side(mover), mover, places: &places };
            let lines = [view.side.empty_line; LINE_SLOTS];
            let mut start =
                Accumulator { key: board.key(), points: [0; LANES], lines, judged: None };
            for point in board.empty() {
                let change = Change { point, old: PointState::TAKEN, new: board.state(point) };
                view.apply::<[i16; 8], 4>(&mut start, &[change]);
            }
            vec![start]
        });
        Self { network, places, line_count: layout::lines(board.side()), paths }
    }

    pub(in crate::five) fn evaluate(&mut self, board: &Board) -> Score {
        // SAFETY: a `Kernel` is made only where the CPU has its instructions.
        unsafe { (self.network.kernel.evaluate)(self, board) }
    }

    /// Appends, for each of `points`, what the whole position adds to its patterns' logit.
    pub(in crate::five) fn logits(&mut self, board: &Board, points: PointSet, out: &mut Vec<i32>) {
        // SAFETY: as above.
        unsafe { (self.network.kernel.logits)(self, board, points, out) }
    }

    #[inline(always)]
    pub(super) fn evaluate_with<R: Register, const N: usize>(&mut self, board: &Board) -> Score {
        self.judge::<R, N>(board).1
    }

    #[inline(always)]
    pub(super) fn logits_with<R: Register, const N: usize>(
        &mut self,
        board: &Board,
        points: PointSet,
        out: &mut Vec<i32>,
    ) {
        let (hidden, mover) = (self.judge::<R, N>(board).0, board.turn());
        let view = View { side: self.network.side(mover), mover, places: &self.places };
        let lines = &self.paths[mover.index()][board.ply()].lines;
        let [alone, joined] = view.side.head.policy(&hidden);
        let weights = [
            Vector::<R, N>::load(&Lanes::new(&alone, POLICY_SCALE)),
            Vector::load(&Lanes::new(&joined, POLICY_SCALE)),
        ];
        for point in points {
            let state = board.state(point);
            let alone = view.features(point, state);
            let mut joined = alone;
            for (line, shapes) in view.lines(point).into_iter().zip(state.shapes_for(mover)) {
                let gate = Vector::load(&view.side.from_line[usize::from(shapes)]);
                joined = joined.add(Vector::load(&lines[line]).positive().gated(gate));
            }
            let logit = Vector::dot([alone, joined.positive()], weights);
            out.push(logit / (FEATURE_SCALE * POLICY_SCALE / PER_NAT) as i32);
        }
    }

    #[inline(always)]
    fn judge<R: Register, const N: usize>(&mut self, board: &Board) -> &(Hidden, Score) {
        self.catch_up::<R, N>(board);
        let sums = &mut self.paths[board.turn().index()][board.ply()];
        if sums.judged.is_none() {
            let mut total = Vector::<R, N>::load(&Lanes::ZERO);
            for line in &sums.lines[..self.line_count] {
                total = total.saturating_add(Vector::load(line).positive());
            }
            let total = total.lanes();
            let mut inputs = [0.0; INPUTS];
            for lane in 0..LANES {
                inputs[lane] = sums.points[lane] as f32 * INPUT_SCALE;
                inputs[LANES + lane] = f32::from(total.0[lane]) * INPUT_SCALE;
            }
            let (hidden, logit) = self.network.side(board.turn()).head.value(&inputs);
            let score = ((logit * PER_LOGIT) as Score).clamp(-MOST_ESTIMATE, MOST_ESTIMATE);
            sums.judged = Some((hidden, score));
        }
        sums.judged.as_ref().expect("it was just set")
    }

    /// Replays the moves since the last position on the path whose sums the mover still has.
    #[inline(always)]
    fn catch_up<R: Register, const N: usize>(&mut self, board: &Board) {
        let (mover, ply) = (board.turn(), board.ply());
        let view = View { side: self.network.side(mover), mover, places: &self.places };
        let path = &mut self.paths[mover.index()];
        if path.len() <= ply {
            path.resize(ply + 1, path[0].clone());
        }
        let known = (1..=ply).rev().find(|&at| path[at].key == board.key_at(at)).unwrap_or(0);
        for at in known..ply {
            let [before, after] = path.get_disjoint_mut([at, at + 1]).expect("the path is long");
            (after.key, after.points, after.judged) = (board.key_at(at + 1), before.points, None);
            after.lines[..self.line_count].copy_from_slice(&before.lines[..self.line_count]);
            view.apply::<R, N>(after, board.changes(at));
        }
    }
}

/// The board as the weights of the side to move see it.
struct View<'a> {
    side: &'a Side,
    mover: Color,
    places: &'a [Place; SLOTS],
}

impl View<'_> {
    #[inline(always)]
    fn features<R: Register, const N: usize>(
        &self,
        point: Point,
        state: PointState,
    ) -> Vector<R, N> {
        let own = &self.side.patterns[0][state.pattern(self.mover).code()];
        let other = &self.side.patterns[1][state.pattern(self.mover.other()).code()];
        let edge = &self.side.edges[usize::from(self.places[point.index()].edge)];
        Vector::load(own).add(Vector::load(other)).add(Vector::load(edge)).positive()
    }

    #[inline(always)]
    fn lines(&self, point: Point) -> [usize; 4] {
        let [a, b, c, d] = self.places[point.index()].lines;
        [a, b, c, d].map(|line| usize::from(line) % LINE_SLOTS)
    }

    /// `changes` are one move's at most, whose sum fits 16 bits.
    #[inline(always)]
    fn apply<R: Register, const N: usize>(&self, sums: &mut Accumulator, changes: &[Change]) {
        let mut gain = Vector::<R, N>::load(&Lanes::ZERO);
        for &Change { point, old, new } in changes {
            let (before, after) = (self.features(point, old), self.features(point, new));
            gain = gain.add(after).sub(before);
            let (lines, olds, news) =
                (self.lines(point), old.shapes_for(self.mover), new.shapes_for(self.mover));
            for direction in 0..4 {
                let lost =
                    before.gated(Vector::load(&self.side.to_line[usize::from(olds[direction])]));
                let won =
                    after.gated(Vector::load(&self.side.to_line[usize::from(news[direction])]));
                let line = &mut sums.lines[lines[direction]];
                *line = Vector::load(line).add(won.sub(lost)).lanes();
            }
        }
        for (sum, lane) in sums.points.iter_mut().zip(gain.lanes().0) {
            *sum += i32::from(lane);
        }
    }
}
