//! Rules on a move in a lesson. The script decides what is right, except against the computer.

use inarow_engine::{Engine, Stop, Value};
use inarow_rules::{Cell, Family, Position};
use serde::{Deserialize, Serialize};

use super::{
    LessonId,
    fault::{Examiner, Fault, Refutation},
    script::{Goal, Kind, Step},
    shapes,
};
use crate::{
    line,
    shapes::{family, immediate_wins},
};

/// The longest win that is looked for on the player's behalf in five in a row.
const LONGEST_WIN: u16 = 12;

/// What a [`super::LessonAttempt`] needs an engine for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonQuestion {
    pub(super) lesson: LessonId,
    pub(super) step: usize,
    pub(super) played: Vec<Cell>,
    /// The move to rule on. Without one, a hint is wanted.
    pub(super) cell: Option<Cell>,
    /// Whether the move is drawn meanwhile, so that the answer should not follow at once.
    pub(super) is_drawn: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonAnswer(pub(super) Judgement);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Judgement {
    /// Without a reply, there is no more to play.
    Right(Option<Cell>),
    /// The game goes on, though no win is in sight after the reply.
    Unclear(Cell),
    Wrong(Refutation),
    Hint(Option<Cell>),
}

impl LessonQuestion {
    /// Whether the player should be given a moment to see their move land.
    pub fn follows_move(&self) -> bool {
        self.is_drawn
    }

    /// `None` if the search was stopped, or if no attempt could have asked this.
    pub fn answer(&self, engine: &mut Engine, stop: &Stop) -> Option<LessonAnswer> {
        let step = self.lesson.steps().get(self.step)?;
        let position = line::follow(&step.start, &self.played)?;
        let examiner = &mut Examiner { engine, stop };
        let ruling = match self.cell {
            None => Judgement::Hint(best_move(&position, examiner)),
            Some(cell) if !step.takes_any_cell() && position.check(cell).is_err() => return None,
            Some(cell) if step.kind == Kind::Play => play(&position, cell, step.goal?, examiner),
            Some(cell) if right_moves(step, &position, &self.played).contains(&cell) => {
                Judgement::Right(reply(step, &[&self.played[..], &[cell]].concat()))
            }
            Some(cell) => {
                let goal = goal_after(step.goal?, self.played.len());
                Judgement::Wrong(examiner.refute(&position, cell, goal))
            }
        };
        (!stop.is_raised()).then_some(LessonAnswer(ruling))
    }
}

/// What is left of `goal` after so many plies.
pub(super) fn goal_after(goal: Goal, plies: usize) -> Goal {
    match goal {
        Goal::Win { moves } => Goal::Win { moves: moves.saturating_sub(plies as u16 / 2).max(1) },
        other => other,
    }
}

/// A script leaves out the end of a win: the last defence, and the move that completes the line.
pub(super) fn right_moves(step: &Step, position: &Position, played: &[Cell]) -> Vec<Cell> {
    match step.next_moves(played) {
        cells if cells.is_empty() => immediate_wins(position, position.turn()),
        cells => cells,
    }
}

fn reply(step: &Step, played: &[Cell]) -> Option<Cell> {
    let is_for_win = matches!(step.goal, Some(Goal::Win { .. } | Goal::Run));
    let last_resort = || shapes::last_resort(&line::follow(&step.start, played)?);
    step.next_moves(played).first().copied().or_else(|| last_resort().filter(|_| is_for_win))
}

fn best_move(position: &Position, examiner: &mut Examiner) -> Option<Cell> {
    examiner.proof(position, LONGEST_WIN).or_else(|| examiner.best(position)).map(|it| it.cell)
}

/// Four in a row refuses every move that throws the goal away. Five in a row is not solved, so it
/// refuses only those that are proved to lose.
fn play(position: &Position, cell: Cell, goal: Goal, examiner: &mut Examiner) -> Judgement {
    let after = position.after(cell).expect("the move has been checked");
    if let Some(outcome) = after.outcome() {
        let is_met = outcome.winner.is_some() || goal == Goal::Hold;
        return if is_met {
            Judgement::Right(None)
        } else {
            Judgement::Wrong((Fault::Draws, Vec::new()))
        };
    }
    let Some(best) = examiner.best(&after) else {
        return Judgement::Wrong((Fault::Draws, Vec::new()));
    };
    // A side that is lost whatever it does still blocks.
    let is_ending = best.value == Value::Loss { moves: 1 };
    let reply = shapes::last_resort(&after).filter(|_| is_ending).unwrap_or(best.cell);
    match (family(position), best.value) {
        (_, Value::Loss { .. }) => Judgement::Right(Some(reply)),
        (Family::Four, Value::Draw) if goal == Goal::Hold => Judgement::Right(Some(reply)),
        (Family::Four, _) => Judgement::Wrong(examiner.refute(position, cell, goal)),
        (Family::Five, _) => match (examiner.punish(&after, cell), after.after(reply)) {
            (Some(refutation), _) => Judgement::Wrong(refutation),
            (None, Ok(next)) if next.outcome().is_some() => {
                Judgement::Wrong((Fault::Draws, vec![reply]))
            }
            (None, Ok(next)) if examiner.proof(&next, LONGEST_WIN).is_some() => {
                Judgement::Right(Some(reply))
            }
            (None, _) => Judgement::Unclear(reply),
        },
    }
}
