//! What a position is worth, and how the move played there compares with the best.

use inarow_engine::{Candidate, Value};
use inarow_rules::{Cell, Position};

use super::{reviewer::Turn, verdict::INACCURACY};
use crate::{
    Stopped,
    analyst::{Analyst, has_gravity},
    reason::SIGHT,
    worth::Worth,
};

/// From this chance up, a search for a short win is worth its cost.
const PROMISING: f32 = 0.8;
/// The chance in a position where every move that was tried loses, but not all were tried.
const FORLORN: f32 = 0.01;

#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    /// For the side to move.
    pub value: Value,
    /// Best first.
    pub candidates: Vec<Candidate>,
}

impl Appraisal {
    pub(super) fn of(analyst: &mut Analyst, position: &Position) -> Result<Self, Stopped> {
        if let Some(outcome) = position.outcome() {
            let value = match outcome.winner {
                None => Value::Draw,
                Some(winner) if winner == position.turn() => Value::Win { moves: 0 },
                Some(_) => Value::Loss { moves: 0 },
            };
            return Ok(Self { value, candidates: Vec::new() });
        }
        let mut candidates = analyst.survey(position)?;
        // The search of five in a row prunes, so it may pass over the quickest win.
        if let Some(best) = candidates.first().filter(|_| !has_gravity(position))
            && best.value.chance() >= PROMISING
            && let moves @ 2.. = best.value.win().map_or(SIGHT, |moves| SIGHT.min(moves - 1))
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
        let estimate = Value::Estimate { chance: best.chance().max(FORLORN) };
        Self { value: if is_sure { best } else { estimate }, candidates }
    }
}

pub(super) struct Comparison {
    pub before: Appraisal,
    /// The worth of the move played.
    pub after: Value,
    /// The best other move, if it is better.
    pub better: Option<Candidate>,
}

impl Comparison {
    /// For an action that leaves the position as it is.
    pub(super) fn unchanged(appraisal: &Appraisal) -> Self {
        Self { before: appraisal.clone(), after: appraisal.value, better: None }
    }

    /// `later` is the appraisal of the position after the turn.
    pub(super) fn of(
        analyst: &mut Analyst,
        turn: &Turn,
        later: &Appraisal,
    ) -> Result<Self, Stopped> {
        let (position, played) = (&turn.before, turn.action.cell());
        let Appraisal { value, mut candidates } = Appraisal::of(analyst, position)?;
        let mut after = later.value.backed_up();
        if let Some(own) = candidates.iter_mut().find(|own| Some(own.cell) == played) {
            after = after.sharpened(own.value);
            own.value = after;
        } else if played.is_some() && value.loss().is_some() {
            after = after.sharpened(value);
        }
        let mut rival = candidates.iter().find(|other| Some(other.cell) != played).cloned();
        let is_suspect = |rival: &Candidate| {
            rival.value.chance() - after.chance() >= INACCURACY
                || rival.value.is_proven() != after.is_proven() && rival.value.rank() > after.rank()
        };
        if !has_gravity(position) && rival.as_ref().is_some_and(is_suspect) {
            if let Some(cell) = played.filter(|_| after.loss().is_none()) {
                after = second_look(analyst, position, cell, after, value)?;
            }
            rival = sound_rival(analyst, position, &candidates, played, after)?;
        }
        let better = rival.filter(|rival| rival.value.rank() > after.rank());
        let best = better.as_ref().map_or(after, |better| better.value);
        if let Some(better) = better.as_ref().filter(|better| better.value.win().is_some()) {
            candidates.retain(|other| other.cell != better.cell);
            candidates.insert(0, better.clone());
        }
        let mut before = Appraisal::new(best, candidates);
        // A search that believed in the move played says nothing sure about the moves it left out.
        if !has_gravity(position) && best.win().is_none() && !value.is_proven() {
            before.value = Value::Estimate { chance: best.chance().max(FORLORN) };
        }
        Ok(Self { before, after, better })
    }
}

/// Searches the move played as its rival will be searched, so that the two values compare.
fn second_look(
    analyst: &mut Analyst,
    position: &Position,
    cell: Cell,
    known: Value,
    best: Value,
) -> Result<Value, Stopped> {
    let mut value = analyst.weigh(position, cell)?.map_or(known, |own| own.value.sharpened(known));
    if best.win().is_some()
        && value.win().is_none()
        && let Some(win) = analyst.win_within(position, Some(cell), SIGHT + 2)?
    {
        value = win.value;
    }
    Ok(value)
}

/// The first other move that does not turn out to lose when it is searched alone.
fn sound_rival(
    analyst: &mut Analyst,
    position: &Position,
    candidates: &[Candidate],
    played: Option<Cell>,
    after: Value,
) -> Result<Option<Candidate>, Stopped> {
    let mut longest: Option<Candidate> = None;
    for rival in candidates.iter().filter(|other| Some(other.cell) != played) {
        let mut rival = match rival.value.is_proven() {
            true => rival.clone(),
            false => analyst.weigh(position, rival.cell)?.unwrap_or_else(|| rival.clone()),
        };
        if !rival.value.is_proven()
            && after.loss().is_some()
            && let Ok(next) = position.after(rival.cell)
            && let Some(win) = analyst.win_within(&next, None, SIGHT)?
        {
            rival.value = win.value.backed_up();
            rival.line = [vec![rival.cell], win.line].concat();
        }
        if rival.value.loss().is_none() {
            return Ok(Some(rival));
        }
        if longest.as_ref().is_none_or(|other| rival.value.rank() > other.value.rank()) {
            longest = Some(rival);
        }
    }
    Ok(longest)
}
