//! Rules on a player's moves, defends against them, and shows the solution.

use inarow_engine::{Candidate, Engine, Stop};
use inarow_rules::{Action, Cell, Game, MoveError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Puzzle, PuzzleGoal, defence};
use crate::{Stopped, analyst::Analyst, value::ValueExt};

/// How many moves deep a win of no given length is looked for by threats, before a search takes over.
const DEEPEST_PROOF: u16 = 15;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Ruling {
    /// The move reaches the goal.
    Solved,
    /// The move is right so far. `reply` is the computer's best defence, after which a win takes
    /// at most `moves` more. A defence that only postpones the danger goes on too, without `moves`.
    Continues { reply: Action, moves: Option<u16> },
    /// The move misses the goal. `refutation` starts with the computer's reply, and is empty if
    /// the game is over.
    Failed { refutation: Vec<Cell> },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JudgeError {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error(transparent)]
    Illegal(#[from] MoveError),
}

impl Puzzle {
    /// Rules on playing `cell` in `attempt`: the game from [`Puzzle::start`] with the earlier moves
    /// and replies. The caller then plays `cell`, and any reply.
    pub fn judge(
        &self,
        attempt: &Game,
        cell: Cell,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Result<Ruling, JudgeError> {
        let position = attempt.position();
        let next = position.after(cell)?;
        let mut analyst = Analyst::thorough(engine, stop);
        if let Some(outcome) = next.outcome() {
            let is_enough = outcome.winner.is_some() || self.moves_to_hold().is_some();
            let failed = Ruling::Failed { refutation: Vec::new() };
            return Ok(if is_enough { Ruling::Solved } else { failed });
        }
        if let Some(moves) = self.moves_to_hold() {
            return Ok(defence::judge(&mut analyst, position, &next, moves)?);
        }
        let win = self.win(&mut analyst, attempt, Some(cell))?;
        if win.is_some() && self.goal == PuzzleGoal::KeepWin {
            return Ok(Ruling::Solved);
        }
        let moves = win.as_ref().and_then(|win| win.value.win());
        let line = match win.filter(|win| win.line.len() > 1 && next.check(win.line[1]).is_ok()) {
            Some(win) => win.line[1..].to_vec(),
            None => analyst.best_line(&next)?,
        };
        Ok(match moves {
            Some(moves) => {
                let reply = line.first().map_or(Action::Pass, |&cell| Action::Place(cell));
                Ruling::Continues { reply, moves: Some(moves - 1) }
            }
            None => Ruling::Failed { refutation: line },
        })
    }

    /// A way to the goal from `attempt`, starting with the player's move: a win to its last move,
    /// or a defence with the play that is expected. Where the bounded searches prove no way, it is
    /// the best play that they see. It is never empty: with no cell to play, the game counts as over.
    pub fn solution(
        &self,
        attempt: &Game,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Result<Vec<Cell>, JudgeError> {
        let (position, mut analyst) = (attempt.position(), Analyst::thorough(engine, stop));
        if position.legal().next().is_none() {
            return Err(MoveError::GameOver.into());
        }
        if let Some(moves) = self.moves_to_hold() {
            if let Some(defence) = defence::find(&mut analyst, position, moves)? {
                return Ok(defence.line);
            }
        } else if let Some(win) = self.win(&mut analyst, attempt, None)? {
            return Ok(analyst.play_out(position, &win)?);
        }
        Ok(analyst.best_line(position)?)
    }

    /// `None` if the goal is to win.
    fn moves_to_hold(&self) -> Option<u16> {
        match self.goal {
            PuzzleGoal::Win { .. } | PuzzleGoal::QuickWin { .. } | PuzzleGoal::KeepWin => None,
            PuzzleGoal::Defend { moves } => Some(moves),
            PuzzleGoal::Hold => Some(u16::MAX),
        }
    }

    /// A proved win that meets the goal, starting with `first` if that is given.
    fn win(
        &self,
        analyst: &mut Analyst,
        attempt: &Game,
        first: Option<Cell>,
    ) -> Result<Option<Candidate>, Stopped> {
        let (position, made) = (attempt.position(), (attempt.actions().len() / 2) as u16);
        let (moves, may_be_slower) = match self.goal {
            PuzzleGoal::Win { moves } => (moves, true),
            PuzzleGoal::QuickWin { moves } => (moves, false),
            PuzzleGoal::KeepWin => (DEEPEST_PROOF, true),
            PuzzleGoal::Defend { .. } | PuzzleGoal::Hold => return Ok(None),
        };
        let in_time = analyst.win_within(position, first, moves.saturating_sub(made))?;
        if in_time.is_some() || !may_be_slower {
            return Ok(in_time);
        }
        let best = match first {
            Some(cell) => analyst.analyse_move(position, cell)?,
            None => analyst.analyse(position)?.into_iter().next(),
        };
        Ok(best.filter(|best| best.value.win().is_some()))
    }
}
