//! What the engines and the rules say of a position. It shares no code with the lessons.

use inarow_engine::{
    Budget, Engine, Limits, Player, Resources, Value,
    five::{self, Proof, ThreatKind},
};
use inarow_rules::{Cell, Color, Direction, Family, Position, Stone};

/// More moves than any run of fours in a lesson has.
pub(super) const LONGEST_RUN: u16 = 12;

pub(super) struct Oracle(pub(super) Engine);

impl Oracle {
    pub(super) fn new() -> Self {
        Self(Engine::new(Resources { threads: 1, table_bytes: 16 << 20 }))
    }

    /// The exact value of every column, best first.
    pub(super) fn values(&mut self, position: &Position) -> Vec<(Cell, Value)> {
        let analysis = self.0.analyse(position, &Limits::new(Budget::Unlimited), &mut |_| ());
        assert!(analysis.complete);
        analysis.candidates.into_iter().map(|it| (it.cell, it.value)).collect()
    }

    /// The moves that win within `most` moves.
    pub(super) fn winning(&mut self, position: &Position, most: u16) -> Vec<Cell> {
        if is_four(position) {
            return self
                .columns(position, |it| matches!(it, Value::Win { moves } if moves <= most));
        }
        let wins = |&cell: &Cell| {
            is_proved(|limits| five::prove_move(position, cell, most, limits).unwrap())
        };
        position.legal().filter(wins).collect()
    }

    /// The moves after which the opponent cannot win within `most` moves.
    pub(super) fn safe(&mut self, position: &Position, most: u16) -> Vec<Cell> {
        if is_four(position) {
            let holds = |it| !matches!(it, Value::Loss { moves } if moves <= most);
            return self.columns(position, holds);
        }
        let holds = |&cell: &Cell| {
            !is_proved(|limits| five::prove(&position.after(cell).unwrap(), most, limits))
        };
        position.legal().filter(holds).collect()
    }

    /// The columns that keep the best result.
    pub(super) fn best(&mut self, position: &Position) -> Vec<Cell> {
        let best = std::mem::discriminant(&self.values(position)[0].1);
        self.columns(position, |value| std::mem::discriminant(&value) == best)
    }

    /// The engine's estimate of the first colour's score in five in a row.
    pub(super) fn estimate(&mut self, position: &Position) -> f32 {
        let analysis = self.0.analyse(position, &Limits::new(Budget::Nodes(60_000)), &mut |_| ());
        let own = match analysis.candidates[0].value {
            Value::Win { .. } => 1.0,
            Value::Draw => 0.5,
            Value::Loss { .. } => 0.0,
            Value::Estimate { chance } => chance,
        };
        if position.turn() == Color::First { own } else { 1.0 - own }
    }

    fn columns(&mut self, position: &Position, keep: impl Fn(Value) -> bool) -> Vec<Cell> {
        let values = self.values(position);
        let mut cells: Vec<_> = values.iter().filter(|it| keep(it.1)).map(|it| it.0).collect();
        cells.sort();
        cells
    }
}

/// Proves or disproves. Most questions are small, and a small budget needs only a small table.
pub(super) fn is_proved(prove: impl Fn(&Limits) -> Proof) -> bool {
    let budgets = [Budget::Nodes(2_000), Budget::Unlimited];
    let mut proofs = budgets.into_iter().map(|budget| prove(&Limits::new(budget)));
    proofs.find(|proof| *proof != Proof::OutOfBudget) != Some(Proof::Disproved)
}

pub(super) fn is_four(position: &Position) -> bool {
    position.variant().rules().family() == Family::Four
}

/// The same board with the other side to move.
pub(super) fn passed(position: &Position) -> Position {
    let stones: Vec<_> =
        position.board().stones().map(|(cell, color)| Stone { cell, color }).collect();
    Position::from_stones(position.variant(), &stones, position.turn().other()).unwrap()
}

/// The free cells that would complete a line, whether or not they can be played yet.
pub(super) fn threats(position: &Position, color: Color) -> Vec<Cell> {
    let board = position.board();
    position.variant().cells().filter(|&at| board.is_free(at) && board.wins_at(at, color)).collect()
}

/// The threats that can be played.
pub(super) fn wins(position: &Position, color: Color) -> Vec<Cell> {
    let mut cells = threats(position, color);
    cells.retain(|&cell| position.aim(cell) == Ok(cell));
    cells
}

pub(super) fn above(cell: Cell) -> Cell {
    Cell::new(cell.column(), cell.row() + 1)
}

/// The moves that let the opponent win on top of them.
pub(super) fn unsafe_columns(position: &Position) -> Vec<Cell> {
    let theirs = threats(position, position.turn().other());
    position.legal().filter(|&cell| theirs.contains(&above(cell))).collect()
}

/// The mover's threats that lie directly over one of the opponent's.
pub(super) fn dead_threats(position: &Position) -> Vec<Cell> {
    let own = threats(position, position.turn());
    let theirs = threats(position, position.turn().other());
    theirs.into_iter().map(above).filter(|cell| own.contains(cell)).collect()
}

/// Every stretch of the winning length through `cell`.
pub(super) fn lines_through(position: &Position, cell: Cell) -> Vec<Vec<Cell>> {
    let variant = position.variant();
    let length = variant.rules().line_length() as i32;
    let line = |way, start| {
        let cells = (start..start + length).map(|steps| cell.step(way, steps));
        cells.map(|at| at.filter(|&at| variant.contains(at))).collect::<Option<Vec<_>>>()
    };
    let ways = Direction::ALL.into_iter();
    ways.flat_map(|way| (1 - length..=0).filter_map(move |start| line(way, start))).collect()
}

/// The legal moves that make or complete a threat to win at once.
pub(super) fn forcing_moves(position: &Position) -> Vec<Cell> {
    let (board, turn) = (position.board(), position.turn());
    let mut cells: Vec<Cell> = Vec::new();
    if is_four(position) {
        let forces = |next: Position| next.outcome().is_some() || !wins(&next, turn).is_empty();
        return position.legal().filter(|&at| forces(position.after(at).unwrap())).collect();
    }
    for (stone, _) in board.stones().filter(|stone| stone.1 == turn) {
        for (way, start) in
            Direction::ALL.into_iter().flat_map(|way| [(way, 0), (way, -1), (way, -2)])
        {
            let line = (start..start + 5).filter_map(|steps| stone.step(way, steps));
            let own = line.clone().filter(|&at| board.get(at) == Some(turn)).count();
            let free = line.filter(|&at| board.is_free(at));
            if own >= 3 && own + free.clone().count() == 5 {
                cells.extend(free.filter(|&at| position.check(at).is_ok()));
            }
        }
    }
    cells.sort();
    cells.dedup();
    cells
}

/// The moves that start a win within `most` moves, each of which must be blocked at once.
pub(super) fn run_starts(position: &Position, most: u16) -> Vec<Cell> {
    forcing_moves(position).into_iter().filter(|&cell| runs(position, cell, most)).collect()
}

pub(super) fn has_run(position: &Position, most: u16) -> bool {
    forcing_moves(position).into_iter().any(|cell| runs(position, cell, most))
}

fn runs(position: &Position, cell: Cell, most: u16) -> bool {
    let next = position.after(cell).unwrap();
    if let Some(outcome) = next.outcome() {
        return outcome.winner.is_some();
    }
    let points = wins(&next, position.turn());
    if most < 2 || points.is_empty() || !wins(&next, next.turn()).is_empty() {
        return false;
    }
    let blocked = points.into_iter().find_map(|point| next.after(point).ok());
    blocked.is_none_or(|blocked| has_run(&blocked, most - 1))
}

/// The moves that make no three or four, yet threaten a win by fours.
pub(super) fn quiet_threats(position: &Position) -> Vec<Cell> {
    let threatens = |&cell: &Cell| has_run(&passed(&position.after(cell).unwrap()), LONGEST_RUN);
    position.legal().filter(threatens).filter(|&cell| shape(position, cell) == "quiet").collect()
}

/// In how many directions `cell` joins one other stone, so that a third makes an open three.
pub(super) fn open_twos(position: &Position, cell: Cell) -> usize {
    let again = passed(&position.after(cell).unwrap());
    let threatens_along = |position: &Position, way| {
        let is_along = |at: &Cell| (-4..=4).any(|steps| cell.step(way, steps) == Some(*at));
        let threats = five::threats(position);
        threats.iter().any(|it| it.stones.contains(&cell) && it.stones.iter().all(is_along))
    };
    let is_two = |&way: &Direction| {
        let near = (-3..=3).filter_map(|steps| cell.step(way, steps));
        near.clone().any(|at| position.board().get(at) == Some(position.turn()))
            && !threatens_along(&again, way)
            && near.filter_map(|at| again.after(at).ok()).any(|third| {
                let threes = five::threats(&third).iter().all(|it| it.kind != ThreatKind::Four);
                threes && threatens_along(&third, way)
            })
    };
    Direction::ALL.into_iter().filter(is_two).count()
}

/// The name of what the move to `cell` makes.
pub(super) fn shape(position: &Position, cell: Cell) -> &'static str {
    let next = position.after(cell).unwrap();
    if next.outcome().is_some() {
        return "win";
    }
    if is_four(position) {
        return shape_of_discs(position, &next);
    }
    let mut made = five::threats(&next);
    made.retain(|threat| threat.stones.contains(&cell));
    let (fours, threes): (Vec<_>, Vec<_>) = made.iter().partition(|it| it.kind == ThreatKind::Four);
    match (fours.len(), threes.len()) {
        (1, _) if fours[0].completions.len() > 1 => "open-four",
        (2.., _) => "four-four",
        (1, 1..) => "four-three",
        (1, 0) => "four",
        (0, 2..) => "three-three",
        (0, 1) => "three",
        (0, 0) => "quiet",
    }
}

fn shape_of_discs(position: &Position, next: &Position) -> &'static str {
    let turn = position.turn();
    let (before, after) = (threats(position, turn), threats(next, turn));
    let is_open = |one: Cell, other: Cell| {
        Direction::ALL.into_iter().any(|way| {
            let is_own = |steps| one.step(way, steps).and_then(|at| next.board().get(at));
            one.step(way, 4) == Some(other) && (1..4).all(|steps| is_own(steps) == Some(turn))
        })
    };
    match wins(next, turn)[..] {
        [one, other] if is_open(one, other) => "open-three",
        [_, _, ..] => "fork",
        [one] if after.contains(&above(one)) => "stack",
        [_] => "threat",
        [] => match after.iter().find(|cell| !before.contains(cell)) {
            Some(cell) if cell.row().is_multiple_of(2) => "odd-threat",
            Some(_) => "even-threat",
            None => "quiet",
        },
    }
}

/// Whether the second colour wins by always answering on top: every column has an even number of
/// free cells, the odd ones give the first colour no line, and the even ones give the second one.
pub(super) fn follow_up_wins(position: &Position) -> bool {
    let owner =
        |cell: Cell| position.board().get(cell).unwrap_or(Color::BOTH[cell.row() as usize % 2]);
    let stones: Vec<_> =
        position.variant().cells().map(|cell| Stone { cell, color: owner(cell) }).collect();
    position.turn() == Color::First
        && position.legal().all(|cell| cell.row().is_multiple_of(2))
        && Position::from_stones(position.variant(), &stones, Color::First)
            .is_ok_and(|full| full.outcome().and_then(|it| it.winner) == Some(Color::Second))
}
