use std::fmt;

use crate::{Cell, Color, Direction, Variant};

const SIDE: usize = 20;

/// Stones on a grid, with no idea of whose turn it is or what is legal.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    variant: Variant,
    grid: [[Option<Color>; SIDE]; SIDE],
}

impl Board {
    pub(crate) fn new(variant: Variant) -> Self {
        Self { variant, grid: [[None; SIDE]; SIDE] }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The stone at `cell`: `None` when it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Color> {
        *self.grid.get(usize::from(cell.column()))?.get(usize::from(cell.row()))?
    }

    /// Whether `cell` is on the board and empty.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.variant.contains(cell) && self.get(cell).is_none()
    }

    pub fn stones(&self) -> impl Iterator<Item = (Cell, Color)> + '_ {
        self.variant.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The unbroken run that `color` has, or would have, through `cell`, from end to end.
    pub fn run(&self, cell: Cell, direction: Direction, color: Color) -> Vec<Cell> {
        let (back, ahead) = self.reach(cell, direction, color);
        (-back..=ahead).filter_map(|steps| cell.step(direction, steps)).collect()
    }

    /// The length of [`Board::run`].
    pub fn run_length(&self, cell: Cell, direction: Direction, color: Color) -> usize {
        let (back, ahead) = self.reach(cell, direction, color);
        (back + 1 + ahead) as usize
    }

    /// Whether a stone of `color` at `cell` makes a winning line.
    pub fn wins_at(&self, cell: Cell, color: Color) -> bool {
        let rules = self.variant.rules();
        Direction::ALL.into_iter().any(|way| {
            rules.wins(color, self.run_length(cell, way, color))
                && !self.is_blocked(cell, way, color)
        })
    }

    /// Whether the run through `cell` has an enemy stone at each end, under rules where that counts.
    pub fn is_blocked(&self, cell: Cell, direction: Direction, color: Color) -> bool {
        !self.variant.rules().descriptor().blocked_line_wins && {
            let (back, ahead) = self.reach(cell, direction, color);
            let stone = |steps| cell.step(direction, steps).and_then(|at| self.get(at));
            [-back - 1, ahead + 1].map(stone) == [Some(color.other()); 2]
        }
    }

    /// Each run that would win if it were not blocked, from end to end.
    pub fn blocked_lines(&self) -> Vec<Vec<Cell>> {
        let rules = self.variant.rules();
        let blocked = self.long_runs().filter(|(color, direction, run)| {
            rules.wins(*color, run.len()) && self.is_blocked(run[0], *direction, *color)
        });
        blocked.map(|(.., run)| run).collect()
    }

    /// Every unbroken run at least as long as a line, whether or not it wins.
    pub(crate) fn long_runs(&self) -> impl Iterator<Item = (Color, Direction, Vec<Cell>)> + '_ {
        self.stones().flat_map(move |(cell, color)| {
            Direction::ALL.into_iter().filter_map(move |direction| {
                let (back, ahead) = self.reach(cell, direction, color);
                (back == 0 && ahead as usize + 1 >= self.variant.rules().line_length())
                    .then(|| (color, direction, self.run(cell, direction, color)))
            })
        })
    }

    /// How many stones of `color` adjoin `cell` without a gap, backwards and forwards.
    pub(crate) fn reach(&self, cell: Cell, direction: Direction, color: Color) -> (i32, i32) {
        let holds = |steps| cell.step(direction, steps).and_then(|at| self.get(at)) == Some(color);
        let count = |sign: i32| (1..).take_while(|steps| holds(sign * steps)).count() as i32;
        (count(-1), count(1))
    }

    pub(crate) fn set(&mut self, cell: Cell, stone: Option<Color>) {
        self.grid[usize::from(cell.column())][usize::from(cell.row())] = stone;
    }
}

/// A diagram with `X` for the first colour and `O` for the second.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.variant.height()).rev() {
            write!(f, "{:>2}", row + 1)?;
            for column in 0..self.variant.width() {
                f.write_str(match self.get(Cell::new(column, row)) {
                    Some(Color::First) => " X",
                    Some(Color::Second) => " O",
                    None => " .",
                })?;
            }
            writeln!(f)?;
        }
        f.write_str("  ")?;
        (0..self.variant.width()).try_for_each(|column| write!(f, " {}", char::from(b'a' + column)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
