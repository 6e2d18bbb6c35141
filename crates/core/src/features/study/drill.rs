//! Practising a study: the player finds one of its moves, and it answers with any of its own.

use inarow_records::StudyNode;
use inarow_rules::{Action, Cell};
use serde::Serialize;
use ts_rs::TS;

use super::open::Open;
use crate::error::{AppError, Checked};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct DrillView {
    /// The move just tried, if the study does not have it.
    wrong: Option<Cell>,
    found: usize,
    misses: usize,
}

pub(super) struct Drill {
    pub(super) start: StudyNode,
    pub(super) view: DrillView,
}

impl Drill {
    pub(super) fn begin(open: &mut Open, start: StudyNode) -> Checked<Self> {
        open.study().first_child(start).ok_or(AppError::NothingToPractise)?;
        open.go(start);
        let drill = Self { start, view: DrillView::default() };
        skip_passes(open);
        Ok(drill)
    }

    /// `chance` picks the study's reply.
    pub(super) fn answer(&mut self, open: &mut Open, cell: Cell, chance: u64) -> Checked {
        let (study, position) = (open.study(), open.game().position());
        study.first_child(open.node()).ok_or(AppError::NothingToPractise)?;
        let cell = position.aim(cell)?;
        let Some(node) = study.child(open.node(), Action::Place(cell)) else {
            position.check(cell)?;
            (self.view.wrong, self.view.misses) = (Some(cell), self.view.misses + 1);
            return Ok(());
        };
        let replies = study.children(node).count().max(1) as u64;
        let reply = study.children(node).nth((chance % replies) as usize);
        open.go(reply.unwrap_or(node));
        (self.view.wrong, self.view.found) = (None, self.view.found + 1);
        skip_passes(open);
        Ok(())
    }
}

/// A pass cannot be shown on the board, so where the study has no other move it is made unasked.
fn skip_passes(open: &mut Open) {
    loop {
        let study = open.study();
        let pass = study.child(open.node(), Action::Pass);
        let Some(pass) = pass.filter(|_| study.children(open.node()).count() == 1) else { return };
        open.go(study.first_child(pass).unwrap_or(pass));
    }
}
