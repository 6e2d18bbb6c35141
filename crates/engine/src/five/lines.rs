//! The stones as one word for each row, column and diagonal, and Renju's fouls read from them.

use inarow_rules::{Color, Variant};

use super::{
    point::{Point, SIDE},
    shape::{self, LineRule, Shape},
};

/// Points off the board before the first of each line, so that any window can be shifted out.
const MARGIN: usize = 5;

#[derive(Clone)]
pub(super) struct Lines {
    /// Two bits a point, as [`shape::table`] reads them.
    words: [[u64; 2 * SIDE]; 4],
    shapes: &'static [u8],
    reach: usize,
}

/// One line as seen from a point on it.
#[derive(Clone, Copy)]
pub(super) struct Line {
    word: u64,
    /// The bit at which the point starts.
    at: i32,
    shapes: &'static [u8],
    reach: usize,
}

impl Lines {
    pub(super) fn new(variant: Variant, rule: LineRule) -> Self {
        let words = [[u64::MAX; 2 * SIDE]; 4];
        let mut lines = Self { words, shapes: shape::table(rule), reach: rule.reach() };
        variant.cells().for_each(|cell| lines.flip(cell.into(), 3));
        lines
    }

    /// Puts a stone on an empty point, or takes it off again.
    pub(super) fn toggle(&mut self, point: Point, color: Color) {
        self.flip(point, color.index() as u64 + 1);
    }

    #[inline]
    pub(super) fn through(&self, point: Point, direction: usize) -> Line {
        let (line, at) = locate(point, direction);
        Line {
            word: self.words[direction][line],
            at: at as i32,
            shapes: self.shapes,
            reach: self.reach,
        }
    }

    /// Whether Renju forbids Black the empty `point`. The stones are left as they were.
    pub(super) fn is_foul(&mut self, point: Point) -> bool {
        let shapes = self.black_shapes(point);
        let count = |test: fn(Shape) -> bool| shapes.into_iter().filter(|&s| test(s)).count();
        if shapes.contains(&Shape::Five) {
            return false;
        }
        if shapes.contains(&Shape::Foul) || count(Shape::is_four) >= 2 {
            return true;
        }
        if count(Shape::is_three) < 2 {
            return false;
        }
        self.toggle(point, Color::First);
        let threes = (0..4)
            .filter(|&direction| shapes[direction].is_three() && self.can_open(point, direction))
            .count();
        self.toggle(point, Color::First);
        threes >= 2
    }

    /// Whether Black may turn the three through `point` into an open four.
    fn can_open(&mut self, point: Point, direction: usize) -> bool {
        let line = self.through(point, direction);
        [-1, 1].into_iter().any(|sign| {
            let end = (1..=3).map(|steps| sign * steps).find(|&steps| line.content(steps) != 1);
            end.filter(|&steps| line.content(steps) == 0).is_some_and(|steps| {
                let gap = point.step(direction, steps);
                let shapes = self.black_shapes(gap);
                shapes[direction] == Shape::OpenFour
                    && !shapes.contains(&Shape::Five)
                    && !self.is_foul(gap)
            })
        })
    }

    fn black_shapes(&self, point: Point) -> [Shape; 4] {
        [0, 1, 2, 3]
            .map(|direction| Shape::unpack(self.through(point, direction).shapes(0), Color::First))
    }

    fn flip(&mut self, point: Point, bits: u64) {
        for direction in 0..4 {
            let (line, at) = locate(point, direction);
            self.words[direction][line] ^= bits << at;
        }
    }
}

impl Line {
    /// Both colours' shapes at the point `steps` along, which must be on the board.
    #[inline]
    pub(super) fn shapes(self, steps: i32) -> u8 {
        let width = 2 * self.reach;
        let window = (self.word >> (self.at + 2 * steps - width as i32)) as usize;
        let half = (1 << width) - 1;
        self.shapes[window & half | (window >> 2) & (half << width)]
    }

    /// The steps to the other empty points whose shapes depend on this one.
    #[inline]
    pub(super) fn empties(self) -> impl Iterator<Item = i32> {
        let width = 2 * self.reach as i32;
        let window = self.word >> (self.at - width);
        let others = 0x5555_5555 & ((4 << (2 * width)) - 1) & !(1 << width);
        let mut bits = !(window | window >> 1) & others;
        std::iter::from_fn(move || {
            let steps = (bits != 0).then(|| (bits.trailing_zeros() as i32 - width) >> 1)?;
            bits &= bits - 1;
            Some(steps)
        })
    }

    /// The line with a stone on the empty point `steps` along.
    pub(super) fn with_stone(self, steps: i32, color: Color) -> Self {
        Self { word: self.word | (color.index() as u64 + 1) << (self.at + 2 * steps), ..self }
    }

    fn content(self, steps: i32) -> u64 {
        self.word >> (self.at + 2 * steps) & 3
    }
}

/// The number of the line through `point`, and the bit at which the point starts in its word.
#[inline]
pub(super) fn locate(point: Point, direction: usize) -> (usize, usize) {
    let (x, y) = (point.x(), point.y());
    let (line, place) = [(y, x), (x, y), (x + SIDE - y, x), (x + y, x)][direction];
    (line, 2 * (place + MARGIN))
}
