//! The value of a position, and how the move played there compares with the best.

use inarow_engine::{Candidate, Value};
use inarow_rules::{Cell, Position};
use serde::{Deserialize, Serialize};

use super::{turn::Turn, verdict::INACCURACY};
use crate::{
    Stopped,
    analyst::{Analyst, is_selective},
    reason::{DEEPEST_MOVES, VISIBLE_MOVES},
    value::ValueExt,
};

/// From this chance up, a search for a short win is worth its cost.
const PROMISING: f32 = 0.8;
/// From this chance up, a defence is taken to hold.
const CLEAR: f32 = 0.3;
/// The chance in a position where every move that was tried loses, but not all were tried.
const LEAST_CHANCE: f32 = 0.01;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Evaluation {
    /// For the side to move.
    pub value: Value,
    /// Best first.
    pub candidates: Vec<Candidate>,
}

impl Evaluation {
    pub(super) fn of(analyst: &mut Analyst, position: &Position) -> Result<Self, Stopped> {
        if let Some(outcome) = position.outcome() {
            let value = match outcome.winner {
                None => Value::Draw,
                Some(winner) if winner == position.turn() => Value::Win { moves: 0 },
                Some(_) => Value::Loss { moves: 0 },
            };
            return Ok(Self { value, candidates: Vec::new() });
        }
        let mut candidates = analyst.analyse(position)?;
        // A selective search may pass over the quickest win.
        if let Some(best) = candidates.first().filter(|_| is_selective(position))
            && best.value.chance() >= PROMISING
            && let moves @ 2.. =
                best.value.win().map_or(VISIBLE_MOVES, |moves| VISIBLE_MOVES.min(moves - 1))
            && let Some(win) = analyst.win_within(position, None, moves)?
        {
            candidates.retain(|other| other.cell != win.cell);
            candidates.insert(0, win);
        }
        let best = candidates.first().map_or(Value::Estimate { chance: 0.5 }, |best| best.value);
        Ok(Self::new(best, candidates))
    }

    /// A loss or a draw is proven only if no candidate is left in doubt.
    fn new(best: Value, candidates: Vec<Candidate>) -> Self {
        let is_sure = best.win().is_some() || candidates.iter().all(|c| c.value.is_proven());
        let estimate = Value::Estimate { chance: best.chance().max(LEAST_CHANCE) };
        Self { value: if is_sure { best } else { estimate }, candidates }
    }
}

pub(super) struct Comparison {
    pub before: Evaluation,
    /// The value of the move played.
    pub after: Value,
    /// The best other move, if it is better.
    pub better: Option<Candidate>,
}

impl Comparison {
    /// For an action that leaves the position as it is.
    pub(super) fn unchanged(evaluation: &Evaluation) -> Self {
        Self { before: evaluation.clone(), after: evaluation.value, better: None }
    }

    /// Whether the move is proved to lose, and the position before it is not.
    pub(super) fn loses(&self) -> bool {
        self.after.loss().is_some() && self.before.value.loss().is_none()
    }

    /// Takes in a proof that every move loses within `moves`.
    pub(super) fn concede(&mut self, moves: u16) {
        self.before.value = Value::Loss { moves };
        (self.after, self.better) = (self.after.refined(self.before.value), None);
    }

    /// Whether the better move is so good that more search is unlikely to refute it.
    pub(super) fn has_clear_alternative(&self) -> bool {
        self.better.as_ref().is_some_and(|better| better.value.chance() >= CLEAR)
    }

    /// `later` is the evaluation of the position after the turn.
    pub(super) fn of(
        analyst: &mut Analyst,
        turn: &Turn,
        later: &Evaluation,
    ) -> Result<Self, Stopped> {
        let (position, played) = (&turn.before, turn.action.cell());
        let Evaluation { value, mut candidates } = Evaluation::of(analyst, position)?;
        let mut after = later.value.backed_up();
        if let Some(own) = candidates.iter_mut().find(|own| Some(own.cell) == played) {
            after = after.refined(own.value);
            own.value = after;
        } else if played.is_some() && value.loss().is_some() {
            after = after.refined(value);
        }
        let mut alternative = candidates.iter().find(|other| Some(other.cell) != played).cloned();
        let needs_search = |alternative: &Candidate| {
            alternative.value.chance() - after.chance() >= INACCURACY
                || alternative.value.is_proven() != after.is_proven()
                    && alternative.value.rank() > after.rank()
        };
        if is_selective(position) && alternative.as_ref().is_some_and(needs_search) {
            if let Some(cell) = played.filter(|_| after.loss().is_none()) {
                after = search_played(analyst, position, cell, after, value)?;
            }
            alternative = best_alternative(analyst, position, &candidates, played, after)?;
        }
        let better = alternative.filter(|alternative| alternative.value.rank() > after.rank());
        let best = better.as_ref().map_or(after, |better| better.value);
        if let Some(better) = better.as_ref().filter(|better| better.value.win().is_some()) {
            candidates.retain(|other| other.cell != better.cell);
            candidates.insert(0, better.clone());
        }
        let mut before = Evaluation::new(best, candidates);
        // A selective search that saw no loss has proved nothing about the moves that it left out.
        if is_selective(position) && best.win().is_none() && !value.is_proven() {
            before.value = Value::Estimate { chance: best.chance().max(LEAST_CHANCE) };
        }
        Ok(Self { before, after, better })
    }
}

/// Searches the move played as its alternative will be searched, so that the two values compare.
fn search_played(
    analyst: &mut Analyst,
    position: &Position,
    cell: Cell,
    known: Value,
    best: Value,
) -> Result<Value, Stopped> {
    let mut value =
        analyst.analyse_move(position, cell)?.map_or(known, |own| own.value.refined(known));
    if best.win().is_some()
        && value.win().is_none()
        && let Some(win) = analyst.win_within(position, Some(cell), VISIBLE_MOVES + 2)?
    {
        value = win.value;
    }
    Ok(value)
}

/// The first other move that does not turn out to lose when it is searched alone.
fn best_alternative(
    analyst: &mut Analyst,
    position: &Position,
    candidates: &[Candidate],
    played: Option<Cell>,
    after: Value,
) -> Result<Option<Candidate>, Stopped> {
    let mut longest: Option<Candidate> = None;
    for alternative in candidates.iter().filter(|other| Some(other.cell) != played) {
        let mut alternative = match alternative.value.is_proven() {
            true => alternative.clone(),
            false => analyst
                .analyse_move(position, alternative.cell)?
                .unwrap_or_else(|| alternative.clone()),
        };
        if !alternative.value.is_proven()
            && after.loss().is_some()
            && let Ok(next) = position.after(alternative.cell)
            && let Some(win) = analyst.threat_win(&next, None, DEEPEST_MOVES)?
        {
            alternative.value = win.value.backed_up();
            alternative.line = [vec![alternative.cell], win.line].concat();
        }
        if alternative.value.loss().is_none() {
            return Ok(Some(alternative));
        }
        if longest.as_ref().is_none_or(|other| alternative.value.rank() > other.value.rank()) {
            longest = Some(alternative);
        }
    }
    Ok(longest)
}
