//! Rules on a player's moves, defends against them, and shows the solution.

use inarow_engine::{Candidate, Engine, Stop, Value};
use inarow_rules::{Action, Cell, Game, MoveError, Position};

use super::{
    Miss, Puzzle, PuzzleGoal, PuzzleTheme, Response, Ruling, Script, defence,
    fours::{self, long_run},
};
use crate::{
    Stopped,
    analyst::Analyst,
    line,
    shapes::{all_caro_blocks, immediate_wins},
    value::ValueExt,
};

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
        Ok(self.respond(attempt, cell, None, engine, stop)?.ruling)
    }

    /// As [`Puzzle::judge`], with the idea of a right move or the fault of a wrong one. For as
    /// long as the player keeps to `script`, so does the computer.
    pub fn respond(
        &self,
        attempt: &Game,
        cell: Cell,
        script: Option<&Script>,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Result<Response, JudgeError> {
        let next = attempt.position().after(cell)?;
        let rest = script.and_then(|it| it.rest(attempt)).filter(|rest| rest[0] == cell);
        if let Some((rest, theme)) = rest.zip(script.and_then(Script::proved_theme)) {
            return Ok(Response::right(self.follow(rest), Some(theme)));
        }
        let mut response = self.search(attempt, cell, &next, engine, stop)?;
        if let (Ruling::Continues { reply, .. }, Some(&[_, shown, ..])) =
            (&mut response.ruling, rest)
        {
            *reply = Action::Place(shown);
        }
        Ok(response)
    }

    /// The ruling on the first move of `line`, which is known to reach the goal.
    fn follow(&self, line: &[Cell]) -> Ruling {
        match line.get(1).filter(|_| self.goal != PuzzleGoal::KeepWin) {
            Some(&reply) => {
                let moves = Some(line::moves(line) - 1);
                Ruling::Continues { reply: Action::Place(reply), moves }
            }
            None => Ruling::Solved,
        }
    }

    fn search(
        &self,
        attempt: &Game,
        cell: Cell,
        next: &Position,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Result<Response, Stopped> {
        let position = attempt.position();
        if let Some(outcome) = next.outcome() {
            return Ok(match outcome.winner.is_some() || self.moves_to_hold().is_some() {
                true => Response::right(Ruling::Solved, self.idea_of(attempt, &[cell])),
                false => Response::wrong(Vec::new(), Miss::Drawn),
            });
        }
        let wrong = |refutation: Vec<Cell>, value| {
            let miss = Miss::of(self.goal, [position, next], &refutation, value);
            Response::wrong(refutation, miss)
        };
        if let Some(&win) = immediate_wins(next, next.turn()).first() {
            return Ok(wrong(vec![win], None));
        }
        let mut analyst = Analyst::thorough(engine, stop);
        if let Some(moves) = self.moves_to_hold() {
            return Ok(match defence::judge(&mut analyst, position, next, moves)? {
                Ruling::Failed { refutation } => wrong(refutation, None),
                Ruling::Solved => Response::right(Ruling::Solved, self.idea(position, &[cell])),
                postponed => Response::right(postponed, None),
            });
        }
        if let Some(win) = self.win(&mut analyst, attempt, Some(cell))? {
            return self.accept(&mut analyst, attempt, next, &win);
        }
        // That a win takes too long is beyond doubt, so the player need not wait for a deep reply.
        if matches!(self.goal, PuzzleGoal::QuickWin { .. }) {
            analyst = Analyst::new(engine, stop);
        }
        Ok(match analyst.analyse(next)?.first() {
            Some(best) => wrong(line::playable(next, &best.line), Some(best.value)),
            None => wrong(Vec::new(), None),
        })
    }

    /// The response to the first move of `win`, which leads to `next`.
    fn accept(
        &self,
        analyst: &mut Analyst,
        attempt: &Game,
        next: &Position,
        win: &Candidate,
    ) -> Result<Response, Stopped> {
        let line = analyst.play_out(attempt.position(), win)?;
        let idea = self.idea_of(attempt, &line);
        if self.goal == PuzzleGoal::KeepWin {
            return Ok(Response::right(Ruling::Solved, idea));
        }
        let reply = match line.get(1) {
            Some(&cell) => Some(cell),
            None => analyst.best_line(next)?.first().copied(),
        };
        let (reply, moves) = (reply.map_or(Action::Pass, Action::Place), win.value.win());
        Ok(Response::right(Ruling::Continues { reply, moves: moves.map(|all| all - 1) }, idea))
    }

    /// The idea of the whole attempt, if it goes on with `rest`.
    fn idea_of(&self, attempt: &Game, rest: &[Cell]) -> Option<PuzzleTheme> {
        let line: Vec<_> = attempt.cells().chain(rest.iter().copied()).collect();
        self.idea(attempt.rewound(0).position(), &line)
    }

    /// The idea of `line`, which reaches the goal from `position`.
    pub(super) fn idea(&self, position: &Position, line: &[Cell]) -> Option<PuzzleTheme> {
        match self.moves_to_hold() {
            None => PuzzleTheme::of_win(position, line),
            Some(_) if line::wins(position, &line[..1]) => Some(PuzzleTheme::WinInOne),
            Some(_) if immediate_wins(position, self.turn.other()).contains(&line[0]) => {
                Some(PuzzleTheme::Block)
            }
            Some(_) if all_caro_blocks(position).contains(&line[0]) => Some(PuzzleTheme::Block),
            Some(_) => Some(PuzzleTheme::Defence),
        }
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
            PuzzleGoal::KeepWin => (fours::LONGEST, true),
            PuzzleGoal::Defend { .. } | PuzzleGoal::Hold => return Ok(None),
        };
        let in_time = analyst.win_within(position, first, moves.saturating_sub(made))?;
        if in_time.is_some() || !may_be_slower {
            return Ok(in_time);
        }
        // The prover can spend its budget on short wins before it reaches a long run.
        if let Some(line) = long_run(analyst, position, first, fours::LONGEST)? {
            let value = Value::Win { moves: line::moves(&line) };
            return Ok(Some(Candidate { cell: line[0], value, line }));
        }
        let best = match first {
            Some(cell) => analyst.analyse_move(position, cell)?,
            None => analyst.analyse(position)?.into_iter().next(),
        };
        Ok(best.filter(|best| best.value.win().is_some()))
    }
}
