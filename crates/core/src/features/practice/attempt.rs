//! Working on one puzzle.

use inarow_coach::{Puzzle, PuzzleGoal, PuzzleGrade, PuzzleId, PuzzleSet, Ruling};
use inarow_rules::{Action, BoardView, Cell, Color, Game, Ply};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    error::{AppError, Checked},
    search::{Answer, Question},
};

/// Where puzzles are drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pile {
    Mistakes,
    #[serde(untagged)]
    Set(PuzzleSet),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "phase", rename_all = "kebab-case")]
pub(crate) enum Phase {
    /// The player is to move. After a right move, `moves` says how many more a win takes.
    Open {
        moves: Option<u16>,
    },
    /// The move to `cell` is on the board and awaits its ruling.
    Judging {
        cell: Cell,
    },
    Solved,
    /// `line` starts with the reply that punishes the move.
    Failed {
        line: Vec<Cell>,
    },
    Solving,
    /// The solution from the position on the board.
    Revealed {
        line: Vec<Cell>,
    },
}

pub(super) struct Attempt {
    pub(super) puzzle: Puzzle,
    /// The pile and the place in it; `None` for a mistake retried in a review.
    pub(super) origin: Option<(Pile, usize)>,
    game: Game,
    phase: Phase,
    /// Only the first result counts towards the schedule, since it gives the answer away.
    result: Option<bool>,
    filed: bool,
}

impl Attempt {
    pub(super) fn new(puzzle: Puzzle, origin: Option<(Pile, usize)>) -> Checked<Self> {
        let game = puzzle.start().map_err(AppError::Setup)?;
        let phase = Phase::Open { moves: None };
        Ok(Self { puzzle, origin, game, phase, result: None, filed: false })
    }

    /// What the engine must find before the player can go on.
    pub(super) fn question(&self) -> Option<Question> {
        let puzzle = self.puzzle.clone();
        match self.phase {
            Phase::Judging { cell } => {
                Some(Question::Ruling { puzzle, before: self.before_last_move(), cell })
            }
            Phase::Solving => Some(Question::Solution { puzzle, game: self.game.clone() }),
            _ => None,
        }
    }

    pub(super) fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Ruling(ruling) => self.rule(ruling),
            Answer::Solution(line) => self.phase = Phase::Revealed { line },
            _ => {}
        }
    }

    /// Whether the puzzle was solved. It is given once.
    pub(super) fn take_result(&mut self) -> Option<bool> {
        self.result.filter(|_| !std::mem::replace(&mut self.filed, true))
    }

    pub(super) fn answer(&mut self, cell: Cell) -> Checked {
        match self.phase {
            Phase::Open { .. } => {}
            Phase::Judging { .. } | Phase::Solving => return Err(AppError::ComputersTurn),
            _ => return Err(AppError::PuzzleOver),
        }
        let cell = self.game.position().aim(cell)?;
        self.game.play(Action::Place(cell))?;
        self.phase = Phase::Judging { cell };
        Ok(())
    }

    pub(super) fn start_again(&mut self) {
        self.game = self.game.rewound(0);
        self.phase = Phase::Open { moves: None };
    }

    pub(super) fn give_up(&mut self) {
        match self.phase {
            Phase::Open { .. } | Phase::Solving | Phase::Revealed { .. } => {}
            Phase::Judging { .. } | Phase::Failed { .. } => self.game = self.before_last_move(),
            Phase::Solved => self.start_again(),
        }
        self.result.get_or_insert(false);
        self.phase = Phase::Solving;
    }

    fn before_last_move(&self) -> Game {
        self.game.rewound(self.game.actions().len().saturating_sub(1))
    }

    fn rule(&mut self, ruling: Ruling) {
        self.phase = match ruling {
            Ruling::Continues { reply, moves } if self.game.replay(reply).is_ok() => {
                Phase::Open { moves }
            }
            Ruling::Solved | Ruling::Continues { .. } => Phase::Solved,
            Ruling::Failed { refutation } => Phase::Failed { line: refutation },
        };
        if !matches!(self.phase, Phase::Open { .. }) {
            self.result.get_or_insert(self.phase == Phase::Solved);
        }
    }
}

/// It holds nothing of the answer until the player has earned it or asked for it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct PuzzleView {
    id: PuzzleId,
    /// `None` for a mistake retried in a review.
    pile: Option<Pile>,
    index: usize,
    goal: PuzzleGoal,
    grade: PuzzleGrade,
    /// The player's colour.
    color: Color,
    state: Phase,
    moves: Vec<Ply>,
    board: BoardView,
}

impl PuzzleView {
    pub(super) fn of(attempt: &Attempt) -> Self {
        let Attempt { puzzle, origin, game, phase, .. } = attempt;
        let mut board = game.view();
        board.last = board.last.or(puzzle.last);
        if !matches!(phase, Phase::Open { .. }) {
            board.legal.clear();
        }
        Self {
            id: puzzle.id.clone(),
            pile: origin.map(|(pile, _)| pile),
            index: origin.map_or(0, |(_, index)| index),
            goal: puzzle.goal,
            grade: puzzle.grade,
            color: puzzle.turn,
            state: phase.clone(),
            moves: game.plies().collect(),
            board,
        }
    }
}
