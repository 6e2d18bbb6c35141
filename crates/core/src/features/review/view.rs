//! A review as the UI sees it.

use inarow_coach::{MoveReview, Verdict};
use inarow_engine::Candidate;
use inarow_records::{GameId, Player};
use inarow_rules::{BoardView, Cell, Color, Outcome, Ply, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::{session::Session, walk::LineKind};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewView {
    id: GameId,
    title: String,
    players: [Player; 2],
    first: Seat,
    outcome: Option<Outcome>,
    moves: Vec<Ply>,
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
    pub(super) fn of(session: &Session) -> Self {
        let (entry, game, walk) = (&session.entry, session.entry.game(), &session.walk);
        let point = |verdict: &Option<MoveReview>| {
            verdict.as_ref().map(|it| GraphPoint { verdict: it.verdict, chance: it.graph })
        };
        let reply =
            session.reply().cloned().flatten().filter(|_| walk.kind() == Some(LineKind::Own));
        Self {
            id: entry.id,
            title: entry.title.clone(),
            players: entry.players.clone(),
            first: game.seat_of(Color::First),
            outcome: game.outcome(),
            moves: game.plies().collect(),
            points: session.verdicts.iter().map(point).collect(),
            done: session.review.is_some(),
            turning_point: session.review.as_ref().and_then(|review| review.turning_point),
            lead: session.lead(),
            at: walk.at(),
            verdict: session.verdict().cloned(),
            can_retry: session.puzzle().is_some(),
            line: walk.variation().map(|(kind, cells, shown)| LineView {
                kind,
                cells,
                shown,
                reply,
            }),
            board: walk.shown().view(),
        }
    }
}
