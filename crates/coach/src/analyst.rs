//! The questions that the coach asks of either game's engine, and what each may cost.
//!
//! Budgets are in nodes, so that a slow device gives the same answers as a fast one.

use inarow_engine::{
    Budget, Candidate, Engine, Limits, Player, Stop, Value,
    five::{self, Attack, Proof},
    four::{self, Counterfactual},
};
use inarow_rules::{Cell, Color, Family, Position, Variant};

use crate::{line, shapes::family, value::ValueExt};

/// The budget for all columns of a four-in-a-row board. 7x6 has none, as it is always solved.
const FOUR_NODES: u64 = 1_000_000;
/// The budget for the best few points of five in a row.
const ANALYSIS_NODES: u64 = 10_000;
/// The budget for one point of five in a row.
const MOVE_NODES: u64 = 6_000;
/// The budget for proving a win within a given number of moves.
const PROOF_NODES: u64 = 6_000;
/// The budget for proving a long win by threats.
const THREAT_NODES: u64 = 12_000;
/// The budget for picking the first move of the longest wins.
const PICK_NODES: u64 = 24_000;
/// The budget for proving that move.
const LONG_WIN_NODES: u64 = 320_000;
/// From this chance up, a long win is worth the search.
const LONG_WIN_CHANCE: f32 = 0.75;
/// The budget for solving four in a row under altered rules.
const COUNTERFACTUAL_NODES: u64 = 150_000;
/// Multiplies the budgets for the move that lost a game.
const DECISIVE_EFFORT: u64 = 5;
/// Multiplies the budgets for a puzzle, which asks about one move and not about a whole game.
const PUZZLE_EFFORT: u64 = 16;

/// The stop flag was raised. Nothing has changed, and the call can be made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

pub(crate) struct Analyst<'a> {
    engine: &'a mut Engine,
    stop: &'a Stop,
    effort: u64,
}

impl<'a> Analyst<'a> {
    pub(crate) fn new(engine: &'a mut Engine, stop: &'a Stop) -> Self {
        Self { engine, stop, effort: 1 }
    }

    pub(crate) fn thorough(engine: &'a mut Engine, stop: &'a Stop) -> Self {
        Self { engine, stop, effort: PUZZLE_EFFORT }
    }

    pub(crate) fn decisive(engine: &'a mut Engine, stop: &'a Stop) -> Self {
        Self { engine, stop, effort: DECISIVE_EFFORT }
    }

    pub(crate) fn stop(&self) -> &'a Stop {
        self.stop
    }

    /// `answer`, unless the search for it may have been cut short.
    pub(crate) fn unless_stopped<T>(&self, answer: T) -> Result<T, Stopped> {
        if self.stop.is_raised() { Err(Stopped) } else { Ok(answer) }
    }

    /// Every column, or the best few points, best first.
    pub(crate) fn analyse(&mut self, position: &Position) -> Result<Vec<Candidate>, Stopped> {
        let limits = self.search_limits(position, ANALYSIS_NODES);
        let analysis = self.engine.analyse(position, &limits, &mut |_| ());
        self.unless_stopped(analysis.candidates)
    }

    /// The play that is expected. It is empty only if the side to move has no legal cell.
    pub(crate) fn best_line(&mut self, position: &Position) -> Result<Vec<Cell>, Stopped> {
        let candidates = self.analyse(position)?;
        Ok(candidates.first().map(|best| line::playable(position, &best.line)).unwrap_or_default())
    }

    /// The value and line of one move, if it is legal.
    pub(crate) fn analyse_move(
        &mut self,
        position: &Position,
        cell: Cell,
    ) -> Result<Option<Candidate>, Stopped> {
        let limits = self.search_limits(position, MOVE_NODES);
        let candidate = self.engine.analyse_move(position, cell, &limits);
        self.unless_stopped(candidate.ok())
    }

    /// A proved win for the side to move within `moves`, starting with `first` if that is given.
    /// `None` is a disproof only on 7x6; elsewhere the budget may have run out.
    pub(crate) fn win_within(
        &mut self,
        position: &Position,
        first: Option<Cell>,
        moves: u16,
    ) -> Result<Option<Candidate>, Stopped> {
        match family(position) {
            Family::Four => Ok(self.analyse(position)?.into_iter().find(|found| {
                first.is_none_or(|cell| cell == found.cell)
                    && found.value.win().is_some_and(|needed| needed <= moves)
            })),
            Family::Five => self.prove_five(position, first, moves),
        }
    }

    fn prove_five(
        &self,
        position: &Position,
        first: Option<Cell>,
        moves: u16,
    ) -> Result<Option<Candidate>, Stopped> {
        let limits = self.limits(PROOF_NODES);
        let proof = match first {
            Some(cell) => five::prove_move(position, cell, moves, &limits).ok(),
            None => Some(five::prove(position, moves, &limits)),
        };
        self.unless_stopped(proof.and_then(proved))
    }

    /// Five in a row: as [`Analyst::win_within`], but by threats alone, which reaches much further.
    pub(crate) fn threat_win(
        &self,
        position: &Position,
        first: Option<Cell>,
        moves: u16,
    ) -> Result<Option<Candidate>, Stopped> {
        let limits = self.limits(THREAT_NODES);
        let by =
            |attack| five::prove_by(position, attack, first, moves, &limits).ok().and_then(proved);
        self.unless_stopped(by(Attack::Threats).or_else(|| by(Attack::Fours)))
    }

    /// Five in a row: the coach's deepest search for a win by threats. It takes no account of the
    /// effort, so that a review and the retry of its mistake agree.
    pub(crate) fn long_win(
        &mut self,
        position: &Position,
        moves: u16,
    ) -> Result<Option<Candidate>, Stopped> {
        let analysis = self.engine.analyse(position, &self.exactly(PICK_NODES), &mut |_| ());
        let best =
            analysis.candidates.first().filter(|best| best.value.chance() >= LONG_WIN_CHANCE);
        let Some(best) = self.unless_stopped(best)? else { return Ok(None) };
        match self.long_win_with(position, best.cell, moves)? {
            None => self.by_threats(position, None, moves, PROOF_NODES * PUZZLE_EFFORT),
            win => Ok(win),
        }
    }

    /// As [`Analyst::long_win`], for a win that starts with `first`.
    pub(crate) fn long_win_with(
        &self,
        position: &Position,
        first: Cell,
        moves: u16,
    ) -> Result<Option<Candidate>, Stopped> {
        self.by_threats(position, Some(first), moves, LONG_WIN_NODES)
    }

    fn by_threats(
        &self,
        position: &Position,
        first: Option<Cell>,
        moves: u16,
        nodes: u64,
    ) -> Result<Option<Candidate>, Stopped> {
        let proof = five::prove_by(position, Attack::Threats, first, moves, &self.exactly(nodes));
        self.unless_stopped(proof.ok().and_then(proved))
    }

    pub(crate) fn is_hurried(&self) -> bool {
        self.effort == 1
    }

    /// Four in a row: whether `attacker` wins after that `change`, if the budget is enough to tell.
    pub(crate) fn wins_if(
        &self,
        position: &Position,
        attacker: Color,
        change: &Counterfactual,
    ) -> Result<Option<bool>, Stopped> {
        let answer = four::wins_if(position, attacker, change, &self.limits(COUNTERFACTUAL_NODES));
        self.unless_stopped(answer.ok())
    }

    /// The line of `win`, carried on to the winning move as far as the engine can prove it.
    pub(crate) fn play_out(
        &mut self,
        position: &Position,
        win: &Candidate,
    ) -> Result<Vec<Cell>, Stopped> {
        let mut cells = line::playable(position, &win.line);
        while let Some(reached) = line::follow(position, &cells).filter(|at| at.outcome().is_none())
        {
            match self.analyse(&reached)?.first() {
                Some(best) if best.value.is_proven() => {
                    cells.extend(line::playable(&reached, &best.line));
                }
                _ => break,
            }
        }
        Ok(cells)
    }

    /// Four in a row always values every column, so only five in a row goes by `five_nodes`.
    fn search_limits(&self, position: &Position, five_nodes: u64) -> Limits {
        match family(position) {
            Family::Four if position.variant() == Variant::FOUR => {
                Limits { budget: Budget::Unlimited, stop: self.stop.clone() }
            }
            Family::Four => self.limits(FOUR_NODES),
            Family::Five => self.limits(five_nodes),
        }
    }

    fn limits(&self, nodes: u64) -> Limits {
        self.exactly(nodes * self.effort)
    }

    fn exactly(&self, nodes: u64) -> Limits {
        Limits { budget: Budget::Nodes(nodes), stop: self.stop.clone() }
    }
}

pub(crate) fn proved(proof: Proof) -> Option<Candidate> {
    let Proof::Proved { moves, line } = proof else { return None };
    Some(Candidate { cell: line[0], value: Value::Win { moves }, line })
}

/// Whether the engine's analysis leaves moves out, so that its values need a second search.
pub(crate) fn is_selective(position: &Position) -> bool {
    match family(position) {
        Family::Four => false,
        Family::Five => true,
    }
}
