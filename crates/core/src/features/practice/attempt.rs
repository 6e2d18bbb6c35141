//! Working on one puzzle.

use inarow_coach::{
    Miss, Puzzle, PuzzleHint, PuzzleSet, PuzzleTheme, RatedPuzzle, Response, Ruling, Script,
};
use inarow_rules::{Action, Cell, Game};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pick::PuzzlePick;
use crate::{
    error::{AppError, Checked},
    search::{Answer, Question},
};

/// The steps of a hint: the idea, and then the move.
pub(super) const HINT_STEPS: u8 = 2;
/// How many solutions of one puzzle the computer's defence keeps to.
const KEPT_SCRIPTS: usize = 16;

/// Where unrated puzzles are drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pile {
    Mistakes,
    #[serde(untagged)]
    Set(PuzzleSet),
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    /// A mistake that is retried in a review. Only one of the player's own joins their mistakes.
    Review {
        is_own: bool,
    },
    /// With the place in the pile.
    Pile(Pile, usize),
    Rated(&'static RatedPuzzle, PuzzlePick),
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

/// How a first try went. Only that counts towards a rating or a schedule, since it gives the
/// answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FirstTry {
    /// The player made a wrong move, or was shown the right one.
    Missed,
    /// They solved it after the first step of a hint.
    Hinted,
    Clean,
}

/// What an attempt has come to, and has yet to be stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    First(FirstTry),
    SolvedAfterMiss,
}

pub(super) struct Attempt {
    pub(super) puzzle: Puzzle,
    pub(super) origin: Origin,
    pub(super) game: Game,
    pub(super) phase: Phase,
    /// What there is to say about the last move: its idea if it was right, or else its fault.
    pub(super) idea: Option<PuzzleTheme>,
    pub(super) miss: Option<Miss>,
    /// How many steps of a hint the player has asked for at this move.
    pub(super) hint_steps: u8,
    pub(super) first_try: Option<FirstTry>,
    /// What the first try did to the player's rating, if it was their first at a rated puzzle.
    pub(super) rating_change: Option<i32>,
    was_hinted: bool,
    was_solved: bool,
    /// The solutions that are known, of which the player may have seen any.
    scripts: Vec<Script>,
    outcomes: Vec<Outcome>,
}

impl Attempt {
    /// An attempt at the puzzle of the `earlier` one meets the same defence.
    pub(super) fn new(puzzle: Puzzle, origin: Origin, earlier: Option<&Self>) -> Checked<Self> {
        let scripts = match (earlier.filter(|it| it.puzzle == puzzle), origin) {
            (Some(earlier), _) => earlier.scripts.clone(),
            (None, Origin::Rated(rated, _)) => vec![rated.script()],
            (None, _) => Vec::new(),
        };
        Ok(Self {
            game: puzzle.start().map_err(AppError::Setup)?,
            puzzle,
            origin,
            phase: Phase::Open { moves: None },
            idea: None,
            miss: None,
            hint_steps: 0,
            first_try: None,
            rating_change: None,
            was_hinted: false,
            was_solved: false,
            scripts,
            outcomes: Vec::new(),
        })
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open { .. })
    }

    /// What the engine must find for the player.
    pub(super) fn question(&self) -> Option<Question> {
        let solution =
            || Question::Solution { puzzle: self.puzzle.clone(), game: self.game.clone() };
        match self.phase {
            Phase::Judging { cell } => {
                let (puzzle, before) = (self.puzzle.clone(), self.before_last_move());
                let script = self.script(&before).cloned();
                Some(Question::Ruling { puzzle, before, cell, script })
            }
            Phase::Solving => Some(solution()),
            Phase::Open { .. } if self.hint_steps > 0 => {
                self.script(&self.game).is_none().then(solution)
            }
            _ => None,
        }
    }

    pub(super) fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Ruling(response) => self.rule(response),
            Answer::Solution(line) => {
                if self.scripts.len() == KEPT_SCRIPTS {
                    self.scripts.pop();
                }
                self.scripts.push(Script::new(&self.game, &line));
                if line.is_empty() {
                    self.hint_steps = 0;
                }
                if self.phase == Phase::Solving {
                    self.phase = Phase::Revealed { line };
                }
            }
            _ => {}
        }
    }

    /// Each is given once.
    pub(super) fn take_outcomes(&mut self) -> Vec<Outcome> {
        std::mem::take(&mut self.outcomes)
    }

    pub(super) fn answer(&mut self, cell: Cell) -> Checked {
        self.check_open()?;
        let cell = self.game.position().aim(cell)?;
        self.game.play(Action::Place(cell))?;
        self.enter(Phase::Judging { cell });
        Ok(())
    }

    pub(super) fn ask_for_hint(&mut self) -> Checked {
        self.check_open()?;
        (self.hint_steps, self.was_hinted) = (HINT_STEPS.min(self.hint_steps + 1), true);
        if self.hint_steps == HINT_STEPS {
            self.end_first_try(FirstTry::Missed);
        }
        Ok(())
    }

    /// The hint that was asked for, once the solution is known.
    pub(super) fn hint(&self) -> Option<PuzzleHint> {
        self.puzzle.hint(&self.game, self.script(&self.game).filter(|_| self.hint_steps > 0)?)
    }

    pub(super) fn start_again(&mut self) {
        self.game = self.game.rewound(0);
        self.enter(Phase::Open { moves: None });
    }

    pub(super) fn give_up(&mut self) {
        match self.phase {
            Phase::Open { .. } | Phase::Solving | Phase::Revealed { .. } => {}
            Phase::Judging { .. } | Phase::Failed { .. } => self.game = self.before_last_move(),
            Phase::Solved => self.start_again(),
        }
        self.end_first_try(FirstTry::Missed);
        let known = self.script(&self.game).and_then(|script| script.rest(&self.game));
        self.enter(known.map_or(Phase::Solving, |line| Phase::Revealed { line: line.to_vec() }));
    }

    fn check_open(&self) -> Checked {
        match self.phase {
            Phase::Open { .. } => Ok(()),
            Phase::Judging { .. } | Phase::Solving => Err(AppError::ComputersTurn),
            _ => Err(AppError::PuzzleOver),
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.idea, self.miss, self.hint_steps) = (phase, None, None, 0);
    }

    /// The solution that `game` has kept to.
    fn script(&self, game: &Game) -> Option<&Script> {
        self.scripts.iter().find(|script| script.rest(game).is_some())
    }

    fn before_last_move(&self) -> Game {
        self.game.rewound(self.game.actions().len().saturating_sub(1))
    }

    fn rule(&mut self, Response { ruling, idea, miss, .. }: Response) {
        (self.idea, self.miss) = (idea, miss);
        self.phase = match ruling {
            Ruling::Continues { reply, moves } if self.game.replay(reply).is_ok() => {
                Phase::Open { moves }
            }
            Ruling::Solved | Ruling::Continues { .. } => Phase::Solved,
            Ruling::Failed { refutation } => Phase::Failed { line: refutation },
        };
        match self.phase {
            Phase::Failed { .. } => self.end_first_try(FirstTry::Missed),
            Phase::Solved if !std::mem::replace(&mut self.was_solved, true) => {
                self.outcomes.extend(self.first_try.map(|_| Outcome::SolvedAfterMiss));
                self.end_first_try(if self.was_hinted {
                    FirstTry::Hinted
                } else {
                    FirstTry::Clean
                });
            }
            _ => {}
        }
    }

    /// Does nothing once the first try is over.
    fn end_first_try(&mut self, result: FirstTry) {
        if self.first_try.is_none() {
            self.first_try = Some(result);
            self.outcomes.push(Outcome::First(result));
        }
    }
}
