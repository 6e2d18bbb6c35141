use inarow_engine::{Engine, Stop};
use inarow_rules::{Action, Game, Ply};
use serde::{Deserialize, Serialize};

use super::{
    MoveReview, Review, ReviewKey, Verdict,
    evaluation::{Comparison, Evaluation},
    judge::judged,
    lead,
    turn::Turn,
};
use crate::{
    Stopped,
    analyst::{Analyst, is_selective},
    reason::DEEPEST_MOVES,
    value::ValueExt,
};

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
    /// Whether a player is waiting to play on.
    is_quick: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewStep {
    Move(MoveReview),
    /// Every move has been reported. Further steps say the same.
    Done(Review),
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
        Self { key: ReviewKey::of(game), turns, later: None, done: Vec::new(), is_quick: false }
    }

    /// A quick review of the last action alone.
    pub(crate) fn last_move(
        game: &Game,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Result<Option<MoveReview>, Stopped> {
        let mut reviewer = Self { is_quick: true, ..Self::new(game) };
        reviewer.step(engine, stop)?;
        Ok(reviewer.done.pop())
    }

    /// Reviews one more move. After a stop, the next step takes up the same move again.
    pub fn step(&mut self, engine: &mut Engine, stop: &Stop) -> Result<ReviewStep, Stopped> {
        let Some((turn, earlier)) = self.turns.split_last() else {
            return Ok(ReviewStep::Done(self.finish()));
        };
        let mut analyst = Analyst::new(engine, stop);
        let later = match &mut self.later {
            Some(later) => later,
            unknown => unknown.insert(Evaluation::of(&mut analyst, &turn.after)?),
        };
        let mut comparison = match turn.action {
            Action::Choose(_) => Comparison::unchanged(later),
            _ => Comparison::of(&mut analyst, turn, later)?,
        };
        // The move after which a player stayed lost is worth more thought than the others.
        let mut own = self.done.iter().filter(|later| later.color == turn.before.turn());
        let is_decisive =
            !self.is_quick && comparison.loses() && own.all(|later| later.before.loss().is_some());
        let is_doubtful =
            is_decisive && is_selective(&turn.before) && !comparison.has_clear_alternative();
        if is_decisive {
            analyst = Analyst::decisive(engine, stop);
        }
        if is_doubtful {
            comparison = Comparison::of(&mut analyst, turn, later)?;
        }
        let mut review = judged(&mut analyst, earlier.len(), turn, &comparison, later)?;
        // No defence holds, but not all were tried. The opponent's last move may prove that none does.
        if is_doubtful
            && review.verdict == Verdict::AlreadyLost
            && comparison.loses()
            && let Some(Turn { before, action: Action::Place(cell), .. }) = earlier.last()
            && let Some(moves) =
                analyst.long_win_with(before, *cell, DEEPEST_MOVES)?.and_then(|it| it.value.win())
        {
            comparison.concede(moves - 1);
            review = judged(&mut analyst, earlier.len(), turn, &comparison, later)?;
        }
        *later = comparison.before;
        self.turns.pop();
        self.done.push(review.clone());
        Ok(ReviewStep::Move(review))
    }

    fn finish(&self) -> Review {
        let moves: Vec<_> = self.done.iter().rev().cloned().collect();
        let turning_point = lead::turning_point(&moves);
        let lead = lead::lead(&moves, turning_point, turning_point.map(|at| moves[at].seat));
        Review { key: self.key.clone(), moves, turning_point, lead }
    }
}

impl Review {
    /// Takes every step of a [`Reviewer`] at once.
    pub fn of(game: &Game, engine: &mut Engine, stop: &Stop) -> Result<Self, Stopped> {
        let mut reviewer = Reviewer::new(game);
        loop {
            if let ReviewStep::Done(review) = reviewer.step(engine, stop)? {
                return Ok(review);
            }
        }
    }
}
