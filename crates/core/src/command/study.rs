//! What the UI can ask of studies, the explorer and collections.

use inarow_records::{DiagramOptions, Format, GameId, StudyNode};
use inarow_rules::{Action, Cell, Variant};
use serde::Deserialize;
use ts_rs::TS;

use crate::features::{
    explorer::{ExplorerQuery, GameSource},
    study::{EngineMode, MarkKind, Reorientation, Setup, Stride},
};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "name", content = "args")]
pub(crate) enum StudyCommand {
    #[serde(rename = "study_focus")]
    Focus { focus: Option<StudyFocus> },
    #[serde(rename = "study_page")]
    Page { page: usize },
    #[serde(rename = "study_new")]
    New { variant: Variant, title: String },
    #[serde(rename = "study_open")]
    Open {
        id: GameId,
        #[ts(optional)]
        path: Option<Vec<Action>>,
    },
    /// Shows the game when it first has that many `stones` on the board, or else as it stands.
    #[serde(rename = "study_game")]
    Game { source: GameSource, stones: Option<usize> },
    #[serde(rename = "study_review")]
    Review {},
    /// This and the next two take a collection too.
    #[serde(rename = "study_rename")]
    Rename { id: GameId, title: String },
    #[serde(rename = "study_delete")]
    Delete { id: GameId },
    #[serde(rename = "study_undelete")]
    Undelete { id: GameId },
    #[serde(rename = "study_go")]
    Go { node: StudyNode },
    #[serde(rename = "study_step")]
    Step { stride: Stride },
    #[serde(rename = "study_play")]
    Play {
        line: Vec<Action>,
        #[ts(optional)]
        stay: Option<bool>,
        #[ts(optional)]
        look: Option<bool>,
    },
    #[serde(rename = "study_promote")]
    Promote {},
    #[serde(rename = "study_cut")]
    Cut {},
    #[serde(rename = "study_comment")]
    Comment { node: StudyNode, text: String },
    #[serde(rename = "study_mark")]
    Mark { cell: Cell, kind: Option<MarkKind>, text: String },
    #[serde(rename = "study_reorient")]
    Reorient { how: Reorientation },
    #[serde(rename = "study_merge")]
    Merge { id: GameId },
    #[serde(rename = "study_undo")]
    Undo {},
    #[serde(rename = "study_redo")]
    Redo {},
    #[serde(rename = "study_check")]
    Check { setup: Option<Setup> },
    #[serde(rename = "study_set_up")]
    SetUp { setup: Setup },
    #[serde(rename = "study_engine")]
    Engine { mode: EngineMode },
    #[serde(rename = "study_explore")]
    Explore { query: Option<ExplorerQuery> },
    #[serde(rename = "study_play_on")]
    PlayOn {},
    #[serde(rename = "study_practise")]
    Practise { on: bool },
    #[serde(rename = "study_answer")]
    Answer { cell: Cell },
    #[serde(rename = "study_diagram")]
    Diagram { options: Option<DiagramOptions> },
    #[serde(rename = "study_export_diagram")]
    ExportDiagram {},
    #[serde(rename = "study_export")]
    Export { id: GameId, format: Format },
    #[serde(rename = "study_stop_import")]
    StopImport {},
}

/// Which of the study's screens is showing. Nothing is computed for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StudyFocus {
    Shelf,
    Board,
}
