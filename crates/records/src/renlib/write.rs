//! Writing a library.

use encoding_rs::{Encoding, UTF_8};
use inarow_rules::{Cell, Family, RuleSet};

use super::{
    BODY, HAS_COMMENT, HAS_LABEL, HAS_MORE_FLAGS, HAS_SIBLING, HEADER_BYTES, IS_BOOKMARK, IS_LEAF,
    IS_MARKED, IS_NO_MOVE, MAGIC, MARK, SIDE, VERSION, setup, text::code_page,
};
use crate::{Format, Label, Loss, Study, StudyNode, WriteError, WrittenStudy, loss::losses};

pub(crate) fn write(study: &Study) -> Result<WrittenStudy, WriteError> {
    let (variant, format) = (study.variant(), Format::Lib);
    match variant.rules().family() {
        Family::Four => return Err(WriteError::CannotHoldFour { format }),
        Family::Five if variant.width() != SIDE => {
            return Err(WriteError::CannotHoldSize { format });
        }
        Family::Five => {}
    }
    let opening = setup::as_moves(study.start()).ok_or(WriteError::CannotHoldSetup { format })?;
    let texts = study.walk(StudyNode::ROOT).flat_map(|(node, _)| {
        let annotation = study.annotation(node);
        [&*annotation.comment].into_iter().chain(annotation.labels.iter().map(|label| &*label.text))
    });
    let encoding = code_page(texts.clone());

    let mut bytes = [MAGIC, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xff);
    let mut writer =
        Writer { study, encoding, bytes, bookmark: study.bookmark(), lost_marks: false };
    let has_opening = writer.tree(&opening);

    let mut unkept = Vec::new();
    unkept.extend((variant.rules() != RuleSet::Renju).then_some(Loss::Rules));
    unkept.extend(has_opening.then_some(Loss::Setup));
    unkept.extend(study.declared().map(|_| Loss::Ending));
    unkept.extend(losses(
        &study.record_at(StudyNode::ROOT),
        [Loss::Names, Loss::Dates, Loss::Details],
    ));
    unkept.extend(writer.lost_marks.then_some(Loss::Marks));
    let is_foreign = encoding == UTF_8 && texts.into_iter().any(|text| !text.is_ascii());
    unkept.extend(is_foreign.then_some(Loss::CodePage));
    Ok(WrittenStudy { bytes: writer.bytes, losses: unkept })
}

struct Writer<'a> {
    study: &'a Study,
    encoding: &'static Encoding,
    bytes: Vec<u8>,
    bookmark: StudyNode,
    lost_marks: bool,
}

impl<'a> Writer<'a> {
    /// The study's root is the empty board's record, or the last of `opening`, the setup's moves.
    /// The answer is whether there are any.
    fn tree(&mut self, opening: &[Option<Cell>]) -> bool {
        let (study, mut root_cell) = (self.study, None);
        for &cell in opening {
            self.record(std::mem::replace(&mut root_cell, cell), 0, "", "");
        }
        // The nodes whose labels on other points than their children's are still to be written.
        let mut line = Vec::new();
        for (node, depth) in study.walk(StudyNode::ROOT) {
            line.drain(depth..).rev().for_each(|node| self.bare_label_records(node));
            let is_start = node == self.bookmark && (depth > 0 || !opening.is_empty());
            self.node(node, if depth == 0 { root_cell } else { study.cell(node) }, is_start);
            line.push(node);
        }
        line.into_iter().rev().for_each(|node| self.bare_label_records(node));
        !opening.is_empty()
    }

    fn node(&mut self, node: StudyNode, cell: Option<Cell>, is_bookmark: bool) {
        let (study, parent) = (self.study, self.study.parent(node));
        let has_bare_labels = |node| self.bare_labels(node).next().is_some();
        let annotation = study.annotation(node);
        let is_marked = cell.is_some_and(|cell| annotation.mark(cell) == Some(MARK));
        let has_sibling = study.next_sibling(node).is_some() || parent.is_some_and(has_bare_labels);
        let is_leaf = study.first_child(node).is_none() && !has_bare_labels(node);
        let flags = flag(has_sibling, HAS_SIBLING)
            | flag(is_leaf, IS_LEAF)
            | flag(is_marked, IS_MARKED)
            | flag(is_bookmark, IS_BOOKMARK);
        let label =
            parent.zip(cell).and_then(|(parent, cell)| study.annotation(parent).label(cell));
        self.lost_marks |= annotation.marks.len() > usize::from(is_marked);
        self.record(cell, flags, &annotation.comment, label.unwrap_or_default());
    }

    fn bare_labels(&self, node: StudyNode) -> impl Iterator<Item = &'a Label> + use<'a> {
        let study = self.study;
        let is_played =
            move |cell| study.children(node).any(|child| study.cell(child) == Some(cell));
        study.annotation(node).labels.iter().filter(move |label| !is_played(label.cell))
    }

    fn bare_label_records(&mut self, node: StudyNode) {
        let mut labels = self.bare_labels(node).peekable();
        while let Some(Label { cell, text }) = labels.next() {
            let flags = IS_NO_MOVE | IS_LEAF | flag(labels.peek().is_some(), HAS_SIBLING);
            self.record(Some(*cell), flags, "", text);
        }
    }

    fn record(&mut self, cell: Option<Cell>, flags: u8, comment: &str, label: &str) {
        let point = cell.map_or(0, |cell| ((SIDE - 1 - cell.row()) << 4) | (cell.column() + 1));
        let texts =
            flag(!comment.is_empty(), HAS_COMMENT) | flag(!label.is_empty(), HAS_MORE_FLAGS);
        self.bytes.extend([point, flags | texts]);
        if !label.is_empty() {
            self.bytes.extend(HAS_LABEL.to_be_bytes());
        }
        if !comment.is_empty() {
            self.text(&format!("{BODY}{}", comment.replace('\n', "\r\n")));
        }
        if !label.is_empty() {
            self.text(label);
        }
    }

    fn text(&mut self, text: &str) {
        self.bytes.extend_from_slice(&self.encoding.encode(text).0);
        self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
    }
}

fn flag(is_set: bool, flag: u8) -> u8 {
    if is_set { flag } else { 0 }
}
