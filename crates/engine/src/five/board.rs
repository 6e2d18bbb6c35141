//! The engine's position: the pattern at every empty point, kept up move by move.

use inarow_rules::{Color, Position, RuleSet};

use super::{
    lines::Lines,
    pattern::{self, Force, Pattern, PatternTable},
    point::{Point, PointSet, SLOTS},
    shape::{LineRule, Shape},
};

/// Bits for each counter in a tally; 400 points fit.
const TALLY_BITS: usize = 10;
/// What a point of each force adds to a tally. Forces below `DoubleThree` are not counted.
const TALLY: [u64; 16] = {
    let mut units = [0; 16];
    let mut force = Force::DoubleThree as usize;
    while force < Force::COUNT {
        units[force] = 1 << (TALLY_BITS * (force - Force::DoubleThree as usize));
        force += 1;
    }
    units
};
/// A move changes its own point and at most ten on each line.
const MOST_CHANGES: usize = 41;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PointState {
    /// A byte for each line, holding both colours' shapes.
    shapes: u32,
    patterns: [Pattern; 2],
}

impl PointState {
    pub(super) const TAKEN: Self = Self { shapes: 0, patterns: [Pattern::NONE; 2] };

    #[inline(always)]
    pub(super) fn pattern(self, color: Color) -> Pattern {
        self.patterns[color.index()]
    }

    /// For each line, the shape of `color` in the low four bits and the opponent's in the high.
    #[inline(always)]
    pub(super) fn shapes_for(self, color: Color) -> [u8; 4] {
        let swapped = (self.shapes & 0x0f0f_0f0f) << 4 | self.shapes >> 4 & 0x0f0f_0f0f;
        if color == Color::First { self.shapes } else { swapped }.to_le_bytes()
    }
}

/// One point before and after a move.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) point: Point,
    pub(super) old: PointState,
    pub(super) new: PointState,
}

/// What is cheaper to copy for each move than to undo.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The move that led here; `None` for a pass or the start.
    last: Option<Point>,
    /// A hash of each colour's stones.
    keys: [u64; 2],
    /// How many points of each force each colour has.
    tallies: [u64; 2],
    /// The points where each colour makes a four or better.
    fours: [PointSet; 2],
    near: PointSet,
}

#[derive(Clone)]
pub(super) struct Board {
    rules: RuleSet,
    side: usize,
    has_walls: bool,
    turn: Color,
    lines: Lines,
    tables: [&'static PatternTable; 2],
    states: [PointState; SLOTS],
    empty: PointSet,
    frame: Frame,
    /// Earlier frames, each with the length of `changes` when it was current.
    history: Vec<(Frame, usize)>,
    changes: Vec<Change>,
    /// The two moves before the start, the later first, where they are known.
    earlier_moves: [Option<Point>; 2],
}

impl Board {
    /// `position` must be five in a row.
    pub(super) fn new(position: &Position) -> Self {
        Self::under(LineRule::of(position.variant().rules()), position)
    }

    pub(super) fn under(rule: LineRule, position: &Position) -> Self {
        let variant = position.variant();
        let rules = variant.rules();
        let mut board = Self {
            rules,
            side: variant.width().into(),
            has_walls: rule.has_walls(),
            turn: position.turn(),
            lines: Lines::new(variant, rule),
            tables: [pattern::table(rules == RuleSet::Renju), pattern::table(false)],
            states: [PointState::TAKEN; SLOTS],
            empty: variant.cells().map(Point::from).collect(),
            frame: Frame::default(),
            history: Vec::new(),
            changes: Vec::new(),
            earlier_moves: [None; 2],
        };
        board.frame.keys = [0, 1].map(|i| mix((4 * variant.area() + rules as usize) as u64) << i);
        for (cell, color) in position.board().stones() {
            board.put(cell.into(), color);
        }
        for point in board.empty {
            let shapes =
                [0, 1, 2, 3].map(|direction| board.lines.through(point, direction).shapes(0));
            board.set(point, u32::from_le_bytes(shapes));
        }
        board.changes.clear();
        board
    }

    /// Names the moves that led to the start, the latest first. They only guide move ordering.
    pub(super) fn with_earlier_moves(mut self, mut moves: impl Iterator<Item = Point>) -> Self {
        self.earlier_moves = [moves.next(), moves.next()];
        self
    }

    pub(super) fn rules(&self) -> RuleSet {
        self.rules
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    pub(super) fn turn(&self) -> Color {
        self.turn
    }

    /// Moves and passes since the start.
    pub(super) fn ply(&self) -> usize {
        self.history.len()
    }

    pub(super) fn key(&self) -> u64 {
        self.key_at(self.ply())
    }

    /// The key that the position had at `ply`.
    pub(super) fn key_at(&self, ply: usize) -> u64 {
        let keys = self.history.get(ply).map_or(self.frame.keys, |(frame, _)| frame.keys);
        let turn = (self.turn.index() + self.ply() - ply) % 2;
        keys[0] ^ keys[1] ^ turn as u64
    }

    pub(super) fn key_after(&self, point: Point) -> u64 {
        self.key() ^ stone_key(point, self.turn) ^ 1
    }

    /// A hash of the mover's stones alone.
    pub(super) fn own_key(&self) -> u64 {
        self.frame.keys[self.turn.index()]
    }

    /// The opponent's last move and the mover's own before it.
    pub(super) fn recent(&self) -> [Option<Point>; 2] {
        match self.history.as_slice() {
            [] => self.earlier_moves,
            [_] => [self.frame.last, self.earlier_moves[0]],
            [.., (before, _)] => [self.frame.last, before.last],
        }
    }

    pub(super) fn lines(&self) -> &Lines {
        &self.lines
    }

    pub(super) fn empty(&self) -> PointSet {
        self.empty
    }

    /// The empty points close to a stone.
    pub(super) fn near(&self) -> PointSet {
        self.frame.near & self.empty
    }

    /// The points where `color` makes a four or a five.
    pub(super) fn fours(&self, color: Color) -> PointSet {
        self.frame.fours[color.index()]
    }

    /// How many points have exactly `force`, which is `DoubleThree` or more, for `color`.
    pub(super) fn count(&self, color: Color, force: Force) -> u64 {
        let shift = TALLY_BITS * (force as usize - Force::DoubleThree as usize);
        self.frame.tallies[color.index()] >> shift & ((1 << TALLY_BITS) - 1)
    }

    /// Whether `color` has a point of `force`, which is `DoubleThree` or more, or better.
    pub(super) fn has_at_least(&self, color: Color, force: Force) -> bool {
        self.frame.tallies[color.index()] >= TALLY[force as usize]
    }

    pub(super) fn state(&self, point: Point) -> PointState {
        self.states[point.index()]
    }

    pub(super) fn pattern(&self, point: Point, color: Color) -> Pattern {
        self.state(point).pattern(color)
    }

    pub(super) fn shapes(&self, point: Point, color: Color) -> [Shape; 4] {
        self.states[point.index()].shapes.to_le_bytes().map(|both| Shape::unpack(both, color))
    }

    /// Whether `color` is bound by Renju's fouls.
    pub(super) fn has_fouls(&self, color: Color) -> bool {
        self.rules == RuleSet::Renju && color == Color::First
    }

    /// Whether a five can be stopped by closing both its ends, as in Caro.
    pub(super) fn has_walls(&self) -> bool {
        self.has_walls
    }

    /// Whether the side to move may play the empty `point`.
    pub(super) fn is_allowed(&mut self, point: Point) -> bool {
        !self.has_fouls(self.turn)
            || match self.pattern(point, self.turn).force() {
                Force::Foul => false,
                Force::DoubleThree | Force::FourThree => !self.lines.is_foul(point),
                _ => true,
            }
    }

    /// What the move from `ply` to the next changed.
    pub(super) fn changes(&self, ply: usize) -> &[Change] {
        let end = self.history.get(ply + 1).map_or(self.changes.len(), |&(_, end)| end);
        &self.changes[self.history[ply].1..end]
    }

    /// Plays the empty `point`.
    pub(super) fn play(&mut self, point: Point) {
        debug_assert!(self.empty.contains(point));
        let color = self.turn;
        self.pass();
        self.frame.last = Some(point);
        self.changes.reserve(MOST_CHANGES);
        self.put(point, color);
        self.set(point, 0);
        for direction in 0..4 {
            let line = self.lines.through(point, direction);
            for steps in line.empties() {
                let other = point.step(direction, steps);
                let old = self.states[other.index()].shapes;
                let new = old & !(0xff << (8 * direction))
                    | u32::from(line.shapes(steps)) << (8 * direction);
                if new != old {
                    self.set(other, new);
                }
            }
        }
    }

    pub(super) fn pass(&mut self) {
        self.history.push((self.frame, self.changes.len()));
        self.frame.last = None;
        self.turn = self.turn.other();
    }

    /// Takes back the last move or pass.
    pub(super) fn undo(&mut self) {
        self.turn = self.turn.other();
        if let Some(point) = self.frame.last {
            self.lines.toggle(point, self.turn);
            self.empty.insert(point);
        }
        let (frame, kept) = self.history.pop().expect("a move was played");
        self.frame = frame;
        for change in &self.changes[kept..] {
            self.states[change.point.index()] = change.old;
        }
        self.changes.truncate(kept);
    }

    fn put(&mut self, point: Point, color: Color) {
        self.lines.toggle(point, color);
        self.empty.flip_if(point, true);
        self.frame.keys[color.index()] ^= stone_key(point, color);
        self.frame.near = self.frame.near | *point.vicinity();
    }

    #[inline(always)]
    fn set(&mut self, point: Point, shapes: u32) {
        let old = self.states[point.index()];
        let patterns = [0, 1].map(|color| {
            let spread = shapes >> (4 * color) & 0x0f0f_0f0f;
            self.tables[color][usize::from((spread | spread >> 12) as u16)]
        });
        for (color, (before, after)) in old.patterns.into_iter().zip(patterns).enumerate() {
            if before.reaches(Force::DoubleThree) | after.reaches(Force::DoubleThree) {
                let tally = &mut self.frame.tallies[color];
                *tally = *tally + TALLY[after.force_index()] - TALLY[before.force_index()];
                let flips = before.reaches(Force::Four) != after.reaches(Force::Four);
                self.frame.fours[color].flip_if(point, flips);
            }
        }
        let new = PointState { shapes, patterns };
        self.states[point.index()] = new;
        self.changes.push(Change { point, old, new });
    }
}

fn stone_key(point: Point, color: Color) -> u64 {
    mix(!((2 * point.index() + color.index()) as u64))
}

/// The SplitMix64 finaliser: spreads any change of `seed` over all 64 bits.
pub(super) fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}
