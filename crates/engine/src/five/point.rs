//! Compact points and sets of them.

use std::ops::{BitAnd, BitOr};

use inarow_rules::Cell;

/// The side of the largest board. Smaller boards use its lower left corner.
pub(super) const SIDE: usize = 20;
/// The length of an array indexed by point: a power of two, so that indexing needs no check.
pub(super) const SLOTS: usize = 512;
/// The change of index for one step along a row, a column, a rising and a falling diagonal.
const STEPS: [i32; 4] = [1, SIDE as i32, SIDE as i32 + 1, 1 - SIDE as i32];
const WORDS: usize = (SIDE * SIDE).div_ceil(64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Point(u16);

impl Point {
    pub(super) const fn new(x: usize, y: usize) -> Self {
        Self::from_index(y * SIDE + x)
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self((index % SLOTS) as u16)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize % SLOTS
    }

    pub(super) const fn x(self) -> usize {
        self.index() % SIDE
    }

    pub(super) const fn y(self) -> usize {
        self.index() / SIDE
    }

    /// The point `steps` along `direction`. The caller knows that it is on the board.
    pub(super) const fn step(self, direction: usize, steps: i32) -> Self {
        Self((self.0 as i32 + STEPS[direction] * steps) as u16)
    }

    /// The number of king's moves to `other`.
    pub(super) fn distance(self, other: Self) -> usize {
        self.x().abs_diff(other.x()).max(self.y().abs_diff(other.y()))
    }

    /// The points that could lie in one five with this one.
    pub(super) fn star(self) -> &'static PointSet {
        static STARS: [PointSet; SLOTS] = surroundings(0, 4);
        &STARS[self.index()]
    }

    /// The points that a stone here makes worth considering.
    pub(super) fn vicinity(self) -> &'static PointSet {
        static VICINITIES: [PointSet; SLOTS] = surroundings(2, 3);
        &VICINITIES[self.index()]
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.column().into(), cell.row().into())
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::new(point.x() as u8, point.y() as u8)
    }
}

/// For each point, those within `square` in any direction or within `line` along a line.
const fn surroundings(square: usize, line: usize) -> [PointSet; SLOTS] {
    let mut sets = [PointSet::EMPTY; SLOTS];
    let span = 2 * line + 1;
    let mut pair = 0;
    while pair < SIDE * SIDE * span * span {
        let (centre, offset) = (pair / (span * span), pair % (span * span));
        let (x, y) = (centre % SIDE + offset % span, centre / SIDE + offset / span);
        let (dx, dy) = ((offset % span).abs_diff(line), (offset / span).abs_diff(line));
        let is_close = dx == 0 || dy == 0 || dx == dy || (dx <= square && dy <= square);
        if is_close && x >= line && y >= line && x < SIDE + line && y < SIDE + line {
            sets[centre].flip_if(Point::new(x - line, y - line), true);
        }
        pair += 1;
    }
    sets
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PointSet([u64; WORDS]);

impl PointSet {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    pub(super) const fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    pub(super) const fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    pub(super) const fn flip_if(&mut self, point: Point, condition: bool) {
        self.0[point.index() / 64] ^= (condition as u64) << (point.index() % 64);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    fn into_iter(self) -> Points {
        Points { set: self, word: 0, bits: self.0[0] }
    }
}

pub(super) struct Points {
    set: PointSet,
    word: usize,
    bits: u64,
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        while self.bits == 0 {
            self.word += 1;
            self.bits = *self.set.0.get(self.word)?;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Point::from_index(self.word * 64 + bit))
    }
}
