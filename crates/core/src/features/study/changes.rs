//! What the player does to the study on the board. Each change is stored at once.

use inarow_records::{GameId, Shape, Study, StudyNode};
use inarow_rules::{Action, Cell};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Draft, Studies,
    edit::{Change, Reorientation},
    editor::Step,
    open::Open,
    setup::Setup,
};
use crate::{
    context::Context,
    error::{AppError, Checked, Done},
    notice::News,
    study_text,
};

/// What can be put on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MarkKind {
    Label,
    #[serde(untagged)]
    Shape(Shape),
}

impl Studies {
    /// Follows `line` from the node that is shown, and adds what the tree lacks of it. With
    /// gravity, any cell of a column drops a disc into it. A `look` puts no study on the shelf.
    pub(crate) fn play(
        &mut self,
        cx: &mut Context,
        line: &[Action],
        stay: bool,
        look: bool,
    ) -> Checked {
        let open = self.current()?;
        let (from, study, mut game) = (open.node(), open.study(), open.game().clone());
        // A line from a file may go on after the game's end, and can still be followed.
        let known = line.iter().try_fold(from, |node, &action| study.child(node, action));
        let mut aimed = Vec::new();
        for &action in line.iter().filter(|_| known.is_none()) {
            let cell = action.cell().map(|cell| game.position().aim(cell)).transpose()?;
            aimed.push(cell.map_or(action, Action::Place));
            game.replay(aimed[aimed.len() - 1])?;
        }
        match known.or(aimed.iter().try_fold(from, |node, &action| study.child(node, action))) {
            Some(end) => self.go(end)?,
            None if look => {
                let step = open.edit_at(from, Change::Add(aimed));
                self.alter_in_passing(cx, |open| open.editor.take(step))?;
            }
            None => self.change(cx, Change::Add(aimed))?,
        }
        if stay { self.go(from) } else { Ok(()) }
    }

    pub(crate) fn promote(&mut self, cx: &mut Context) -> Checked {
        if self.current()?.is_main_line() { Ok(()) } else { self.change(cx, Change::Promote) }
    }

    pub(crate) fn cut(&mut self, cx: &mut Context) -> Checked {
        self.change(cx, Change::Cut)
    }

    pub(crate) fn reorient(&mut self, cx: &mut Context, how: Reorientation) -> Checked {
        self.change(cx, Change::Reorient(how))
    }

    /// It names its node, since the player may have stepped on before the last letters arrive.
    pub(crate) fn comment(&mut self, cx: &mut Context, node: StudyNode, text: &str) -> Checked {
        let open = self.current()?;
        let (study, shown) = (open.study(), open.node());
        let mut annotation =
            study.contains(node).then(|| study.annotation(node).clone()).ok_or(AppError::NoLine)?;
        if annotation.comment == text {
            return Ok(());
        }
        annotation.comment = text.to_owned();
        let step = open.edit_at(node, Change::Annotate(annotation));
        self.alter(cx, |open| open.editor.take(step).map(|_| shown))
    }

    /// Puts one thing on `cell` in place of any other, or with `None` clears it.
    pub(crate) fn mark(
        &mut self,
        cx: &mut Context,
        cell: Cell,
        kind: Option<MarkKind>,
        text: &str,
    ) -> Checked {
        let open = self.current()?;
        let mut annotation = open.study().annotation(open.node()).clone();
        annotation.set_label(cell, if kind == Some(MarkKind::Label) { text } else { "" });
        annotation
            .set_mark(cell, if let Some(MarkKind::Shape(it)) = kind { Some(it) } else { None });
        self.change(cx, Change::Annotate(annotation))
    }

    /// Adds the lines and notes of the study `id`, which stays as it is.
    pub(crate) fn merge(&mut self, cx: &mut Context, id: GameId) -> Done {
        let open = self.current()?;
        let other = self.shelf.get(id)?.load(&mut cx.store, id)?;
        let (mut merged, before) = (open.study().clone(), open.editor.size());
        let lost = merged.merge(&other)?;
        // A tree that could not be stored is refused before anything changes.
        study_text::encode(&merged)?;
        let step = Step::Replace(Box::new(merged), open.study().actions_to(open.node()));
        self.alter(cx, |open| open.editor.take(step))?;
        cx.notices.post(News::Merged { added: self.current()?.editor.size() - before, lost });
        Ok(())
    }

    /// A study without moves starts from `setup` from now on. Any other makes way for a new one.
    pub(crate) fn set_up(&mut self, cx: &mut Context, setup: &Setup) -> Checked {
        let open = self.current()?;
        let start = setup.start(open.study().variant());
        if open.editor.size() > 0 {
            self.draft(cx, Draft::new(start))?;
            return self.save(cx);
        }
        let mut study = Study::new(start, cx.now.date).map_err(AppError::Setup)?;
        (study.id, study.players) = (open.id, open.study().players.clone());
        study.annotate(StudyNode::ROOT, open.study().annotation(StudyNode::ROOT).clone())?;
        self.alter(cx, |open| open.editor.take(Step::Replace(Box::new(study), Vec::new())))
    }

    pub(crate) fn undo(&mut self, cx: &mut Context) -> Checked {
        self.alter_in_passing(cx, |open| {
            let shown = open.node();
            open.editor.undo(shown)
        })
    }

    pub(crate) fn redo(&mut self, cx: &mut Context) -> Checked {
        self.alter_in_passing(cx, |open| open.editor.redo())
    }

    fn change(&mut self, cx: &mut Context, change: Change) -> Checked {
        self.alter(cx, |open| {
            let step = open.edit_at(open.node(), change);
            open.editor.take(step)
        })
    }

    /// Like [`Self::alter`], but a study that is not on the shelf stays off it.
    fn alter_in_passing(
        &mut self,
        cx: &mut Context,
        alter: impl FnOnce(&mut Open) -> Checked<StudyNode>,
    ) -> Checked {
        let open = self.open.as_mut().ok_or(AppError::NoStudy)?;
        if self.shelf.get(open.id).is_ok() {
            return self.alter(cx, alter);
        }
        let node = alter(open)?;
        self.go(node)
    }

    /// `alter` gives the node to show afterwards.
    fn alter(
        &mut self,
        cx: &mut Context,
        alter: impl FnOnce(&mut Open) -> Checked<StudyNode>,
    ) -> Checked {
        let node = alter(self.open.as_mut().ok_or(AppError::NoStudy)?)?;
        self.go(node)?;
        self.save(cx)
    }
}
