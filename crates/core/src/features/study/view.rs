//! Studies as the UI sees them.

use inarow_engine::Candidate;
use inarow_records::{GameId, StudyNode, Timestamp, diagram};
use inarow_rules::{Action, BoardView, Cell, Color, OpeningName, Outcome, Position};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Studies,
    advisor::{EngineMode, EngineView},
    changes::MarkKind,
    drill::DrillView,
    head::Head,
    mentions::Mention,
    open::Open,
    outline::{TreeNode, outline},
    setup::SetupVerdict,
};

const PAGE_SIZE: usize = 24;
/// How many studies are offered for a merge.
const MOST_OTHERS: usize = 50;
/// Keeps a step in a large tree as quick as one in a small.
const MOST_COUNTED: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct StudyShelf {
    /// The latest change first.
    studies: Vec<StudyTile>,
    page: usize,
    pages: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct StudyTile {
    id: GameId,
    title: String,
    size: usize,
    updated: Timestamp,
    board: BoardView,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OpenStudy {
    id: GameId,
    title: String,
    /// How many moves the whole tree has.
    size: usize,
    node: StudyNode,
    board: BoardView,
    opening_name: Option<OpeningName>,
    blocked_lines: Vec<Vec<Cell>>,
    outcome: Option<Outcome>,
    /// The moves that lead to `node`, and those that the tree has from it, the main one first.
    moves: Vec<Action>,
    next: Vec<Action>,
    is_main_line: bool,
    /// How many moves a cut at `node` would delete, counted up to 1,000.
    branch: usize,
    comment: String,
    marks: Vec<PointMark>,
    tree: Vec<TreeNode>,
    can_undo: bool,
    can_redo: bool,
    mode: EngineMode,
    /// `None` while the engine is off, the game is over, or no advice may be given.
    engine: Option<EngineView>,
    /// The explorer's exact values, on 7x6.
    exact: Vec<Candidate>,
    mentions: Vec<Mention>,
    unsearched: usize,
    /// The studies that could be merged into it.
    others: Vec<OtherStudy>,
    drill: Option<DrillView>,
    verdict: Option<SetupVerdict>,
    /// As SVG.
    diagram: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct PointMark {
    cell: Cell,
    kind: MarkKind,
    /// Empty but for a label.
    text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct OtherStudy {
    id: GameId,
    title: String,
    size: usize,
}

impl Studies {
    pub(crate) fn shelf_view(&self) -> Option<StudyShelf> {
        let listed = self.shelf.is_read().then(|| self.shelf.listed())?;
        let pages = listed.len().div_ceil(PAGE_SIZE).max(1);
        let page = self.page.min(pages - 1);
        let studies = listed.into_iter().skip(page * PAGE_SIZE).take(PAGE_SIZE).map(tile).collect();
        Some(StudyShelf { studies, page, pages })
    }

    pub(crate) fn view(&self) -> Option<OpenStudy> {
        let open = self.open.as_ref()?;
        let (study, node) = (open.study(), open.node());
        let others = self.shelf.listed().into_iter();
        let others = others.filter(|(id, head)| *id != open.id && head.variant == study.variant());
        let other =
            |(id, head): (_, &Head)| OtherStudy { id, title: head.title.clone(), size: head.size };
        Some(OpenStudy {
            id: open.id,
            title: open.title.clone(),
            size: open.editor.size(),
            node,
            board: board(open),
            opening_name: open.game().opening_name(),
            blocked_lines: open.game().position().board().blocked_lines(),
            outcome: open.game().outcome(),
            moves: study.actions_to(node),
            next: study.children(node).filter_map(|child| study.action(child)).collect(),
            is_main_line: open.is_main_line(),
            branch: study.walk(node).take(MOST_COUNTED).count(),
            comment: study.annotation(node).comment.clone(),
            marks: marks(open),
            tree: outline(open),
            can_undo: open.editor.can_undo(),
            can_redo: open.editor.can_redo(),
            mode: self.advisor.mode(study.variant()),
            engine: self.advisor.view(),
            exact: self.advisor.exact(),
            mentions: self.mentions.found.clone(),
            unsearched: self.mentions.unsearched,
            others: others.take(MOST_OTHERS).map(other).collect(),
            drill: self.drill.as_ref().map(|drill| drill.view.clone()),
            verdict: self.verdict.clone(),
            diagram: self.diagram.map(|options| diagram(study, node, &options)),
        })
    }
}

fn tile((id, head): (GameId, &Head)) -> StudyTile {
    let position = Position::from_stones(head.variant, &head.picture, Color::First);
    let mut board = position.unwrap_or_else(|_| Position::new(head.variant)).view(None);
    board.legal.clear();
    board.forbidden.clear();
    StudyTile { id, title: head.title.clone(), size: head.size, updated: head.updated, board }
}

/// A line from a file may go on after the game's end, and its stones show all the same.
fn board(open: &Open) -> BoardView {
    let (study, node, mut board) = (open.study(), open.node(), open.game().view());
    if open.game().actions().len() < study.depth(node) {
        board.stones = study.stones_at(node).into_iter().map(|(stone, _)| stone).collect();
        board.last = study.action(node).and_then(Action::cell);
    }
    board
}

fn marks(open: &Open) -> Vec<PointMark> {
    let annotation = open.study().annotation(open.node());
    let mark = |cell, kind, text: &str| PointMark { cell, kind, text: text.to_owned() };
    let shapes = annotation.marks.iter().map(|it| mark(it.cell, MarkKind::Shape(it.shape), ""));
    shapes
        .chain(annotation.labels.iter().map(|it| mark(it.cell, MarkKind::Label, &it.text)))
        .collect()
}
