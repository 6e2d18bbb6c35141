//! Working on one puzzle.

use inarow_coach::{Puzzle, PuzzleSet, Ruling};
use inarow_engine::Engine;
use inarow_rules::{Action, Cell, Game};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Task;
use crate::{AppError, error::Result, state::State, thinker::Errand};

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

pub(super) struct Drill {
    pub(super) puzzle: Puzzle,
    /// The pile and the place in it; `None` for a mistake retried in a review.
    pub(super) origin: Option<(Pile, usize)>,
    pub(super) game: Game,
    pub(super) phase: Phase,
    /// Only the first result counts towards the schedule, since it gives the answer away.
    result: Option<bool>,
    filed: bool,
}

impl Drill {
    fn new(puzzle: Puzzle, origin: Option<(Pile, usize)>) -> Result<Self> {
        let game = puzzle.start().map_err(AppError::Setup)?;
        let phase = Phase::Open { moves: None };
        Ok(Self { puzzle, origin, game, phase, result: None, filed: false })
    }

    pub(super) fn task(&self) -> Option<Task> {
        match self.phase {
            Phase::Judging { .. } => Some(Task::Judge),
            Phase::Solving => Some(Task::Solve),
            _ => None,
        }
    }

    pub(super) fn answer(&mut self, cell: Cell) -> Result {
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

    pub(super) fn judge_job(&self, errand: Errand) -> impl FnOnce(&mut Engine) + use<> {
        let (puzzle, before) = (self.puzzle.clone(), self.before_last_move());
        let played = self.game.cells().next_back();
        move |engine| {
            let judge = |cell| puzzle.judge(&before, cell, engine, errand.stop()).ok();
            if let Some(ruling) = played.and_then(judge) {
                errand.let_move_land();
                errand.answer(|state| {
                    if let Some(drill) = &mut state.coach.drill {
                        drill.rule(ruling);
                    }
                });
            }
        }
    }

    pub(super) fn solve_job(&self, errand: Errand) -> impl FnOnce(&mut Engine) + use<> {
        let (puzzle, game) = (self.puzzle.clone(), self.game.clone());
        move |engine| {
            let line = puzzle.solution(&game, engine, errand.stop()).unwrap_or_default();
            errand.answer(|state| {
                if let Some(drill) = &mut state.coach.drill {
                    drill.phase = Phase::Revealed { line };
                }
            });
        }
    }
}

impl State {
    /// Sets the mistake on the review's board as a puzzle.
    pub(super) fn retry_mistake(&mut self) -> Result {
        let study = self.coach.study.as_ref().ok_or(AppError::NoGame)?;
        let puzzle = study.puzzle().ok_or(AppError::NoPuzzle)?;
        self.coach.drill = Some(Drill::new(puzzle, None)?);
        Ok(())
    }

    pub(super) fn practise(&mut self, pile: Pile, index: Option<usize>) -> Result {
        let ledger = self.coach.ledger.as_ref().ok_or(AppError::NoPuzzle)?;
        let current = self.coach.drill.as_ref().and_then(|drill| drill.origin);
        let found = match pile {
            Pile::Mistakes => {
                // A puzzle just skipped or failed is still due, but the others come first.
                let due = ledger.due();
                let last = self.coach.drill.as_ref().map(|drill| &drill.puzzle.id);
                let after = due.iter().position(|card| Some(&card.puzzle.id) == last);
                let card = after.and_then(|place| due.get(place + 1)).or(due.first());
                card.map(|card| (0, &card.puzzle))
            }
            Pile::Set(set) => {
                let puzzles = set.puzzles();
                let next = current.filter(|&(from, _)| from == pile).map_or(0, |(_, at)| at + 1);
                let mut round = (next..puzzles.len()).chain(0..next);
                let unsolved = || round.find(|&at| !ledger.has_solved(&puzzles[at]));
                let index = index.or_else(unsolved).unwrap_or(next % puzzles.len().max(1));
                puzzles.get(index).map(|puzzle| (index, puzzle))
            }
        };
        let (index, puzzle) = found.ok_or(AppError::NoPuzzle)?;
        self.coach.drill = Some(Drill::new(puzzle.clone(), Some((pile, index)))?);
        Ok(())
    }

    /// Enters the puzzle's result in the ledger, once it has one.
    pub(super) fn file_attempt(&mut self) {
        if let (Some(ledger), Some(drill)) = (&mut self.coach.ledger, &mut self.coach.drill)
            && let Some(solved) = drill.result
            && !std::mem::replace(&mut drill.filed, true)
        {
            // A retry follows straight on the explanation, so Practice still asks it afresh.
            let is_retry = drill.origin.is_none();
            ledger.enter(&self.disk, &drill.puzzle, is_retry, (!is_retry).then_some(solved));
        }
    }
}
