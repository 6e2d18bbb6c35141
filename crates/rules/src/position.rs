use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Board, Cell, Color, Ending, Forbidden, Fouls, MoveError, Outcome, Passes, SetupError, Status,
    Variant, renju,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Stone {
    pub cell: Cell,
    pub color: Color,
}

/// A board and the colour to move, without the history that led there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Color,
    stone_count: usize,
    outcome: Option<Outcome>,
}

impl Position {
    pub fn new(variant: Variant) -> Self {
        Self { board: Board::new(variant), turn: Color::First, stone_count: 0, outcome: None }
    }

    pub fn from_stones(
        variant: Variant,
        stones: &[Stone],
        turn: Color,
    ) -> Result<Self, SetupError> {
        let mut board = Board::new(variant);
        for &Stone { cell, color } in stones {
            if !variant.contains(cell) {
                return Err(SetupError::SetupOffBoard { cell });
            }
            if !board.is_free(cell) {
                return Err(SetupError::SetupRepeated { cell });
            }
            board.set(cell, Some(color));
        }
        if let Some(stone) = stones.iter().find(|stone| floats(&board, stone.cell)) {
            return Err(SetupError::SetupFloating { cell: stone.cell });
        }
        let has_line = |side| stones.iter().any(|s| s.color == side && board.wins_at(s.cell, side));
        let outcome = match Color::BOTH.map(has_line) {
            [true, true] => return Err(SetupError::SetupBothWon),
            [true, false] => Some(Outcome::win(Color::First, Ending::Line)),
            [false, true] => Some(Outcome::win(Color::Second, Ending::Line)),
            _ => (stones.len() == variant.area()).then_some(Outcome::draw(Ending::FullBoard)),
        };
        Ok(Self { board, turn, stone_count: stones.len(), outcome })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn variant(&self) -> Variant {
        self.board.variant()
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn status(&self) -> Status {
        self.outcome.into()
    }

    /// Where a disc dropped into `column` (from 0) comes to rest.
    pub fn landing(&self, column: u8) -> Result<Cell, MoveError> {
        let number = u16::from(column) + 1;
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        if column >= self.variant().width() {
            return Err(MoveError::NoSuchColumn { column: number });
        }
        (0..self.variant().height())
            .map(|row| Cell::new(column, row))
            .find(|&cell| self.board.is_free(cell))
            .ok_or(MoveError::ColumnFull { column: number })
    }

    /// The cell that pointing at `cell` means: with gravity, the lowest free one of its column.
    pub fn aim(&self, cell: Cell) -> Result<Cell, MoveError> {
        if self.variant().rules().has_gravity() { self.landing(cell.column()) } else { Ok(cell) }
    }

    /// Why Black may not play `cell` under Renju, whoever is to move.
    pub fn forbidden_at(&self, cell: Cell) -> Option<Forbidden> {
        match self.variant().rules().descriptor().fouls {
            Fouls::Renju if self.board.is_free(cell) => renju::forbidden(&self.board, cell),
            Fouls::Renju | Fouls::None => None,
        }
    }

    /// All of Black's forbidden points, whoever is to move. A finished game has none.
    pub fn forbidden(&self) -> Vec<Forbidden> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        self.variant().cells().filter_map(|cell| self.forbidden_at(cell)).collect()
    }

    /// Whether the side to move may play `cell`.
    pub fn check(&self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            Err(MoveError::GameOver)
        } else if !self.variant().contains(cell) {
            Err(MoveError::OffBoard { cell })
        } else if !self.board.is_free(cell) {
            Err(MoveError::Occupied { cell })
        } else if floats(&self.board, cell) {
            Err(MoveError::Floating { cell })
        } else if self.turn == Color::First
            && let Some(Forbidden { foul, .. }) = self.forbidden_at(cell)
        {
            Err(MoveError::Forbidden { cell, foul })
        } else {
            Ok(())
        }
    }

    pub fn legal(&self) -> impl Iterator<Item = Cell> + '_ {
        self.variant().cells().filter(|&cell| self.check(cell).is_ok())
    }

    /// Plays `cell`, refusing a forbidden point.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.check(cell)?;
        let mover = self.put(cell);
        if self.board.wins_at(cell, mover) {
            self.outcome = Some(Outcome::win(mover, Ending::Line));
        } else if self.stone_count == self.variant().area() {
            self.outcome = Some(Outcome::draw(Ending::FullBoard));
        }
        Ok(())
    }

    /// Plays `cell` as a record or an engine match does: a forbidden point is played, and loses.
    pub(crate) fn play_or_lose(&mut self, cell: Cell) -> Result<(), MoveError> {
        match self.play(cell) {
            Err(MoveError::Forbidden { .. }) => {
                let mover = self.put(cell);
                self.outcome = Some(Outcome::win(mover.other(), Ending::ForbiddenMove));
                Ok(())
            }
            result => result,
        }
    }

    /// The position after `cell`.
    pub fn after(&self, cell: Cell) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(cell).map(|()| next)
    }

    /// Hands the turn over. Four in a row has no pass.
    pub fn pass(&mut self) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        match self.variant().rules().descriptor().passes {
            Passes::Never => return Err(MoveError::CannotPass),
            Passes::WhenForced | Passes::AtWill => self.turn = self.turn.other(),
        }
        Ok(())
    }

    fn put(&mut self, cell: Cell) -> Color {
        let mover = self.turn;
        self.board.set(cell, Some(mover));
        self.stone_count += 1;
        self.turn = mover.other();
        mover
    }
}

fn floats(board: &Board, cell: Cell) -> bool {
    board.variant().rules().has_gravity()
        && cell.row() > 0
        && board.is_free(Cell::new(cell.column(), cell.row() - 1))
}
