//! The rules as the rule book states them, with no shortcut and no logic from the crate.

use std::collections::BTreeSet;

use inarow_rules::{Foul, RuleSet, Status};

pub(crate) type Point = (i32, i32);

const WAYS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
const EMPTY: char = '.';
const BLACK: char = 'x';
const WHITE: char = 'o';

#[derive(Clone)]
pub(crate) struct Plain {
    rules: RuleSet,
    /// By column, then by row from the bottom.
    grid: Vec<Vec<char>>,
    black_moves: bool,
    black_fouled: bool,
}

fn along((x, y): Point, (dx, dy): Point, steps: i32) -> Point {
    (x + dx * steps, y + dy * steps)
}

impl Plain {
    pub(crate) fn new(rules: RuleSet, width: u8, height: u8) -> Self {
        let grid = vec![vec![EMPTY; height.into()]; width.into()];
        Self { rules, grid, black_moves: true, black_fouled: false }
    }

    pub(crate) fn play(&mut self, point: Point) {
        self.black_fouled = self.black_moves && self.foul(point).is_some();
        self.set(point, if self.black_moves { BLACK } else { WHITE });
        self.black_moves = !self.black_moves;
    }

    pub(crate) fn status(&self) -> Status {
        match self.winning_points().first().and_then(|&point| self.at(point)) {
            Some(BLACK) => Status::FirstWon,
            Some(_) => Status::SecondWon,
            None if self.black_fouled => Status::SecondWon,
            None if self.open_points().is_empty() => Status::Draw,
            None => Status::Playing,
        }
    }

    /// The points where a stone can lie, forbidden or not.
    pub(crate) fn open_points(&self) -> Vec<Point> {
        let rests = |(x, y)| self.rules != RuleSet::Four || self.at((x, y - 1)) != Some(EMPTY);
        self.points().filter(|&point| self.at(point) == Some(EMPTY) && rests(point)).collect()
    }

    /// Every stone of a winning line, found by trying each place where a line fits.
    pub(crate) fn winning_points(&self) -> BTreeSet<Point> {
        let length = if self.rules == RuleSet::Four { 4 } else { 5 };
        let mut winning = BTreeSet::new();
        for (start, way) in self.points().flat_map(|point| WAYS.map(|way| (point, way))) {
            let stone = self.at(start);
            let holds = |steps| self.at(along(start, way, steps)) == stone;
            let must_be_exact = self.rules == RuleSet::Standard
                || self.rules == RuleSet::Caro
                || (self.rules == RuleSet::Renju && stone == Some(BLACK));
            let is_line = stone != Some(EMPTY) && (0..length).all(holds);
            let is_enemy = |steps| {
                !holds(steps) && matches!(self.at(along(start, way, steps)), Some(BLACK | WHITE))
            };
            let is_blocked = || self.rules == RuleSet::Caro && is_enemy(-1) && is_enemy(length);
            if is_line && !is_blocked() && !(must_be_exact && (holds(-1) || holds(length))) {
                winning.extend((0..length).map(|steps| along(start, way, steps)));
            }
        }
        winning
    }

    pub(crate) fn foul(&mut self, point: Point) -> Option<Foul> {
        if self.rules != RuleSet::Renju {
            return None;
        }
        self.with_black(point, |board| {
            if board.makes_five(point) {
                None
            } else if WAYS.iter().any(|&way| board.black_run(point, way).len() > 5) {
                Some(Foul::Overline)
            } else if board.fours(point).len() > 1 {
                Some(Foul::DoubleFour)
            } else {
                let threes = WAYS.iter().filter(|&&way| board.is_three(point, way)).count();
                (threes > 1).then_some(Foul::DoubleThree)
            }
        })
    }

    fn makes_five(&self, point: Point) -> bool {
        WAYS.iter().any(|&way| self.black_run(point, way).len() == 5)
    }

    /// Each set of four stones, `point` among them, that one more stone makes exactly five.
    fn fours(&mut self, point: Point) -> BTreeSet<Vec<Point>> {
        let mut fours = BTreeSet::new();
        for way in WAYS {
            for gap in self.empty_near(point, way) {
                let run = self.with_black(gap, |board| board.black_run(point, way));
                if run.len() == 5 {
                    fours.insert(run.into_iter().filter(|&stone| stone != gap).collect());
                }
            }
        }
        fours
    }

    fn is_three(&mut self, point: Point, way: Point) -> bool {
        self.empty_near(point, way).into_iter().any(|next| {
            let opens =
                |board: &mut Self| board.is_open_four(point, next, way) && !board.makes_five(next);
            self.with_black(next, opens) && self.foul(next).is_none()
        })
    }

    fn is_open_four(&mut self, point: Point, next: Point, way: Point) -> bool {
        let run = self.black_run(point, way);
        run.len() == 4
            && run.contains(&next)
            && [along(run[0], way, -1), along(run[3], way, 1)].into_iter().all(|end| {
                self.at(end) == Some(EMPTY)
                    && self.with_black(end, |board| board.black_run(point, way).len() == 5)
            })
    }

    fn black_run(&self, mut start: Point, way: Point) -> Vec<Point> {
        while self.at(along(start, way, -1)) == Some(BLACK) {
            start = along(start, way, -1);
        }
        let line = (0..).map(|steps| along(start, way, steps));
        line.take_while(|&point| self.at(point) == Some(BLACK)).collect()
    }

    fn empty_near(&self, point: Point, way: Point) -> Vec<Point> {
        let line = (-4..=4).map(|steps| along(point, way, steps));
        line.filter(|&near| self.at(near) == Some(EMPTY)).collect()
    }

    fn with_black<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.set(point, BLACK);
        let seen = look(self);
        self.set(point, EMPTY);
        seen
    }

    fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = (self.grid.len() as i32, self.grid[0].len() as i32);
        (0..width).flat_map(move |x| (0..height).map(move |y| (x, y)))
    }

    fn at(&self, (x, y): Point) -> Option<char> {
        self.grid.get(usize::try_from(x).ok()?)?.get(usize::try_from(y).ok()?).copied()
    }

    fn set(&mut self, (x, y): Point, stone: char) {
        self.grid[x as usize][y as usize] = stone;
    }
}
