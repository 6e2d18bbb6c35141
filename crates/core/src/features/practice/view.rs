//! A puzzle as the UI shows it.

use inarow_coach::{Miss, PuzzleGoal, PuzzleGrade, PuzzleId, PuzzleTheme};
use inarow_rules::{BoardView, Cell, Color, Family, Ply};
use serde::Serialize;
use ts_rs::TS;

use super::{
    attempt::{Attempt, FirstTry, HINT_STEPS, Origin, Phase, Pile},
    ledgers::Ledgers,
    pick::PuzzlePick,
    run::PuzzleRunView,
};

/// It holds nothing of the answer until the player has earned it or asked for it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleView {
    id: PuzzleId,
    /// `None` for a rated puzzle, and for a mistake retried in a review.
    pile: Option<Pile>,
    index: usize,
    goal: PuzzleGoal,
    grade: PuzzleGrade,
    /// The player's colour.
    color: Color,
    state: Phase,
    moves: Vec<Ply>,
    board: BoardView,
    /// After a right move, the idea that it carries out.
    idea: Option<PuzzleTheme>,
    /// After a wrong move, what is wrong with it.
    miss: Option<Miss>,
    hint: PuzzleHintView,
    first_try: Option<FirstTry>,
    rated: Option<RatedView>,
    run: Option<PuzzleRunView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PuzzleHintView {
    /// How many steps the player has asked for at this move, up to 2.
    steps: u8,
    /// Whether the engine is still looking for the solution.
    is_pending: bool,
    idea: Option<PuzzleTheme>,
    stones: Vec<Cell>,
    /// Only at the second step.
    cell: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct RatedView {
    game: Family,
    pick: PuzzlePick,
    rating: u16,
    /// The player's own rating.
    player: i32,
    /// What this puzzle did to it. One that was tried before does nothing.
    change: Option<i32>,
}

impl PuzzleView {
    pub(super) fn of(attempt: &Attempt, ledgers: &Ledgers, run: Option<PuzzleRunView>) -> Self {
        let Attempt { puzzle, game, .. } = attempt;
        let mut board = game.view();
        board.last = board.last.or(puzzle.last);
        if !attempt.is_open() || run.as_ref().is_some_and(|run| run.is_over) {
            board.legal.clear();
        }
        let (pile, index, rated) = match attempt.origin {
            Origin::Review { .. } => (None, 0, None),
            Origin::Pile(pile, index) => (Some(pile), index, None),
            Origin::Rated(rated, pick) => {
                let (game, change) = (rated.rules().family(), attempt.rating_change);
                let (rating, player) = (rated.rating(), ledgers.rating(game));
                (None, 0, Some(RatedView { game, pick, rating, player, change }))
            }
        };
        Self {
            id: puzzle.id.clone(),
            pile,
            index,
            goal: puzzle.goal,
            grade: puzzle.grade,
            color: puzzle.turn,
            state: attempt.phase.clone(),
            moves: game.plies().collect(),
            board,
            idea: attempt.idea,
            miss: attempt.miss,
            hint: PuzzleHintView::of(attempt),
            first_try: attempt.first_try,
            rated,
            run,
        }
    }
}

impl PuzzleHintView {
    fn of(attempt: &Attempt) -> Self {
        let (steps, hint) = (attempt.hint_steps, attempt.hint());
        Self {
            steps,
            is_pending: steps > 0 && hint.is_none(),
            idea: hint.as_ref().and_then(|hint| hint.idea),
            cell: hint.as_ref().map(|hint| hint.cell).filter(|_| steps == HINT_STEPS),
            stones: hint.map(|hint| hint.stones).unwrap_or_default(),
        }
    }
}
