use inarow_engine::{Engine, Stop};
use inarow_rules::{Action, Color, Game, Ply, Position, Seat};
use serde::{Deserialize, Serialize};

use super::{
    MoveReview, Review, ReviewKey, Verdict,
    evaluation::{Comparison, Evaluation},
    story, verdict,
};
use crate::{Stopped, analyst::Analyst, value::ValueExt};

/// Reviews a game one move at a time, from the last to the first: what is proven of a later
/// position then counts for the earlier ones, and each result is final when it is reported.
/// The engine is free for other work between steps.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reviewer {
    key: ReviewKey,
    /// The turns still to review.
    turns: Vec<Turn>,
    /// The evaluation of the position after the last of `turns`.
    later: Option<Evaluation>,
    /// Latest first.
    done: Vec<MoveReview>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewStep {
    Move(MoveReview),
    /// Every move has been reported. Further steps say the same.
    Done(Review),
}

/// One action, with the positions before and after it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Turn {
    pub before: Position,
    pub action: Action,
    pub after: Position,
    seat: Seat,
    in_opening: bool,
}

impl Reviewer {
    pub fn new(game: &Game) -> Self {
        let mut replay = game.rewound(0);
        let turn = |Ply { action, seat, .. }| {
            let (before, in_opening) = (replay.position().clone(), replay.prompt().is_some());
            replay.replay(action).expect("the action was legal before");
            Turn { before, action, after: replay.position().clone(), seat, in_opening }
        };
        let turns = game.plies().map(turn).collect();
        Self { key: ReviewKey::of(game), turns, later: None, done: Vec::new() }
    }

    /// Reviews one more move. After a stop, the next step takes up the same move again.
    pub fn step(&mut self, engine: &mut Engine, stop: &Stop) -> Result<ReviewStep, Stopped> {
        let Some(turn) = self.turns.last() else { return Ok(ReviewStep::Done(self.finish())) };
        let mut analyst = Analyst::new(engine, stop);
        let later = match &mut self.later {
            Some(later) => later,
            unknown => unknown.insert(Evaluation::of(&mut analyst, &turn.after)?),
        };
        let comparison = match turn.action {
            Action::Choose(_) => Comparison::unchanged(later),
            _ => Comparison::of(&mut analyst, turn, later)?,
        };
        let mut review = unjudged(self.turns.len() - 1, turn, &comparison);
        if !turn.in_opening {
            verdict::judge(&mut analyst, turn, &comparison, later, &mut review)?;
        }
        *later = comparison.before;
        self.turns.pop();
        self.done.push(review.clone());
        Ok(ReviewStep::Move(review))
    }

    fn finish(&self) -> Review {
        let moves: Vec<_> = self.done.iter().rev().cloned().collect();
        let turning_point = story::turning_point(&moves);
        let lead = story::lead(&moves, turning_point, turning_point.map(|at| moves[at].seat));
        Review { key: self.key.clone(), moves, turning_point, lead }
    }
}

fn unjudged(index: usize, turn: &Turn, comparison: &Comparison) -> MoveReview {
    let (color, before, after) = (turn.before.turn(), comparison.before.value, comparison.after);
    MoveReview {
        index,
        action: turn.action,
        seat: turn.seat,
        color,
        before,
        after,
        verdict: Verdict::Opening,
        proven: before.is_proven() && after.is_proven(),
        graph: if color == Color::First { after.chance() } else { 1.0 - after.chance() },
        better: None,
        better_line: Vec::new(),
        reason: None,
        cells: Vec::new(),
        refutation: Vec::new(),
    }
}
