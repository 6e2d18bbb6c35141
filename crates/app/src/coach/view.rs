//! The coach's part of the snapshot: only what the screen in focus shows.

use inarow_coach::{MoveReview, PuzzleGoal, PuzzleGrade, PuzzleId, Verdict};
use inarow_engine::Candidate;
use inarow_records::{GameId, Player};
use inarow_rules::{BoardView, Cell, Color, Outcome, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Focus,
    banner::Banner,
    drill::{Drill, Phase, Pile},
    overview::{Contest, Overview},
    study::{LineKind, Study},
};
use crate::{
    play::{self, Move},
    state::State,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct CoachView {
    overview: Option<Overview>,
    banner: Option<Banner>,
    review: Option<ReviewView>,
    puzzle: Option<PuzzleView>,
}

impl CoachView {
    pub(crate) fn of(state: &State) -> Self {
        let (coach, mut view) = (&state.coach, Self::default());
        match (coach.focus, state.library.listed().zip(coach.ledger.as_ref())) {
            (Some(Focus::Overview), Some((games, ledger))) => {
                let contests = Contest::all(games);
                view.overview = Some(Overview::of(games, &contests, ledger));
                if !coach.banner_dismissed {
                    view.banner = Banner::choose(games, &contests, ledger);
                }
            }
            (Some(Focus::Review), _) => view.review = coach.study.as_ref().map(ReviewView::of),
            (Some(Focus::Puzzle), _) => view.puzzle = coach.drill.as_ref().map(PuzzleView::of),
            _ => {}
        }
        view
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewView {
    id: GameId,
    title: String,
    players: [Player; 2],
    first: Seat,
    outcome: Option<Outcome>,
    moves: Vec<Move>,
    /// For each move that has been reviewed, its verdict and its place on the graph.
    points: Vec<Option<GraphPoint>>,
    done: bool,
    turning_point: Option<usize>,
    lead: Option<usize>,
    /// How many of `moves` have been played.
    at: usize,
    /// The whole verdict on the last of those.
    verdict: Option<MoveReview>,
    can_retry: bool,
    line: Option<LineView>,
    board: BoardView,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct GraphPoint {
    verdict: Verdict,
    /// The first colour's expected score.
    chance: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct LineView {
    kind: LineKind,
    cells: Vec<Cell>,
    shown: usize,
    reply: Option<Candidate>,
}

impl ReviewView {
    fn of(study: &Study) -> Self {
        let (record, game) = (&study.record, &study.record.game);
        let point = |verdict: &Option<MoveReview>| {
            verdict.as_ref().map(|m| GraphPoint { verdict: m.verdict, chance: m.graph })
        };
        Self {
            id: record.id,
            title: record.title.clone(),
            players: record.players.clone(),
            first: game.seat_of(Color::First),
            outcome: game.outcome(),
            moves: play::moves(game),
            points: study.verdicts.iter().map(point).collect(),
            done: study.review.is_some(),
            turning_point: study.review.as_ref().and_then(|review| review.turning_point),
            lead: study.lead(),
            at: study.at,
            verdict: study.verdict().cloned(),
            can_retry: study.puzzle().is_some(),
            line: study.branch.as_ref().map(|branch| LineView {
                kind: branch.kind,
                cells: branch.cells.clone(),
                shown: branch.shown,
                reply: branch.reply.clone().flatten(),
            }),
            board: study.shown().view(),
        }
    }
}

/// It holds nothing of the answer until the player has earned it or asked for it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct PuzzleView {
    id: PuzzleId,
    /// `None` for a mistake retried in a review.
    pile: Option<Pile>,
    index: usize,
    goal: PuzzleGoal,
    grade: PuzzleGrade,
    /// The player's colour.
    color: Color,
    state: Phase,
    moves: Vec<Move>,
    board: BoardView,
}

impl PuzzleView {
    fn of(drill: &Drill) -> Self {
        let Drill { puzzle, origin, game, phase, .. } = drill;
        let mut board = game.view();
        board.last = board.last.or(puzzle.last);
        if !matches!(phase, Phase::Open { .. }) {
            board.legal.clear();
        }
        Self {
            id: puzzle.id.clone(),
            pile: origin.map(|(pile, _)| pile),
            index: origin.map_or(0, |(_, index)| index),
            goal: puzzle.goal,
            grade: puzzle.grade,
            color: puzzle.turn,
            state: phase.clone(),
            moves: play::moves(game),
            board,
        }
    }
}
