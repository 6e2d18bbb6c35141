//! A review as the UI sees it.

use inarow_coach::{Accuracy, MoveReview, Remark, Story, Verdict};
use inarow_engine::{Analysis, Candidate};
use inarow_records::{GameId, Player};
use inarow_rules::{
    BoardView, Cell, Color, Game, Opening, OpeningName, Outcome, Ply, Prompt, Seat,
};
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
    /// Of a game that has a loser and that the player did not win, once the review has reached the move that decided it.
    story: Option<Story>,
    /// The step of the story that is on the board.
    step: Option<usize>,
    /// Of each colour that has moved, once the review is done.
    accuracy: Vec<Accuracy>,
    /// Present while they are asked for.
    values: Option<Analysis>,
    /// The whole verdict on the move that `step` tells of, or else on the last that has been played.
    verdict: Option<MoveReview>,
    /// Whose doing the cells of its reason are.
    owner: Option<Color>,
    can_retry: bool,
    line: Option<LineView>,
    board: BoardView,
    opening: Opening,
    opening_name: Option<OpeningName>,
    /// What the opening asked for in the position shown.
    prompt: Option<Prompt>,
    blocked_lines: Vec<Vec<Cell>>,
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
    /// What the last of the shown moves does.
    remark: Option<Remark>,
    reply: Option<Candidate>,
}

impl ReviewView {
    pub(super) fn of(session: &Session) -> Self {
        let (entry, game, walk) = (&session.entry, session.entry.game(), &session.walk);
        let point = |index| {
            session.verdict_on(index).map(|it| GraphPoint { verdict: it.verdict, chance: it.graph })
        };
        let best = session.analysis().and_then(|analysis| analysis.candidates.first());
        let reply = best.filter(|_| walk.kind() == Some(LineKind::Own)).cloned();
        let accuracy = |color| Accuracy::of(session.review.as_ref()?, color);
        Self {
            id: entry.id,
            title: entry.title.clone(),
            players: entry.players.clone(),
            first: game.seat_of(Color::First),
            outcome: game.outcome(),
            moves: game.plies().collect(),
            points: (0..game.actions().len()).map(point).collect(),
            done: session.review.is_some(),
            turning_point: session.review.as_ref().and_then(|review| review.turning_point),
            lead: session.lead(),
            at: walk.at(),
            story: session.story.clone(),
            step: session.step,
            accuracy: Color::BOTH.into_iter().filter_map(accuracy).collect(),
            values: session.shows_values.then(|| session.analysis().cloned().unwrap_or_default()),
            verdict: session.verdict().cloned(),
            owner: session.verdict().and_then(MoveReview::owner),
            can_retry: session.puzzle().is_some(),
            line: walk.variation().map(|(kind, cells, shown)| LineView {
                kind,
                cells,
                shown,
                remark: last_remark(walk.shown()),
                reply,
            }),
            board: walk.shown().view(),
            opening: game.start().opening,
            opening_name: game.opening_name(),
            prompt: walk.shown().prompt(),
            blocked_lines: walk.shown().position().board().blocked_lines(),
        }
    }
}

fn last_remark(game: &Game) -> Option<Remark> {
    let (last, earlier) = game.actions().split_last()?;
    Remark::of(game.rewound(earlier.len()).position(), last.cell()?)
}
