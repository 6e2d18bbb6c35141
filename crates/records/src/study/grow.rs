//! Building a study from a file, which gives its nodes depth first.

use inarow_rules::{Cell, MAX_ACTIONS, Passes};

use super::{Annotation, Study, StudyNode};
use crate::{
    ReadError, ReadNote,
    error::damaged,
    limits::{
        MAX_ANNOTATIONS, MAX_COMMENT_BYTES, MAX_LABEL_CHARS, MAX_REPEATED_NOTES, MAX_STUDY_NODES,
    },
};

/// A study and one line in it, to whose end moves and annotations are added.
///
/// It checks that each stone has a free point, and not whether the game is over, which in Renju
/// would take most of the time. A move that fails is left out with all that follows it.
pub(crate) struct Grower {
    study: Study,
    /// From the root on, each with what is to be said about it when the line leaves it.
    line: Vec<(StudyNode, Annotation)>,
    taken: [[bool; 26]; 26],
    /// How many moves the file has made since the line went wrong.
    astray: usize,
    bad_lines: usize,
    annotations: usize,
    repeats: usize,
    cut: usize,
}

impl Grower {
    pub(crate) fn new(study: Study) -> Self {
        let line = vec![(StudyNode::ROOT, Annotation::default())];
        let (taken, astray, bad_lines, annotations, repeats, cut) = Default::default();
        let mut grower = Self { study, line, taken, astray, bad_lines, annotations, repeats, cut };
        for stone in grower.study.start.setup.clone() {
            *grower.taken(stone.cell) = true;
        }
        grower
    }

    pub(crate) fn study(&self) -> &Study {
        &self.study
    }

    /// How many moves lead to here, as the file counts.
    pub(crate) fn depth(&self) -> usize {
        self.line.len() - 1 + self.astray
    }

    /// The end of the line, unless that has gone wrong.
    pub(crate) fn node(&self) -> Option<StudyNode> {
        self.line.last().filter(|_| self.astray == 0).map(|&(node, _)| node)
    }

    /// Goes on by a stone, or by a pass.
    pub(crate) fn step(&mut self, cell: Option<Cell>) -> Result<(), ReadError> {
        let is_possible = self.line.len() <= MAX_ACTIONS && self.is_possible(cell);
        let Some(parent) = self.node().filter(|_| is_possible) else {
            self.go_astray();
            return Ok(());
        };
        let too_many = |_| ReadError::TreeTooLarge { max: MAX_STUDY_NODES };
        let node = self.study.reach(parent, cell).map_err(too_many)?;
        self.line.push((node, Annotation::default()));
        if let Some(cell) = cell {
            *self.taken(cell) = true;
        }
        Ok(())
    }

    /// Goes on by something that a study cannot hold.
    pub(crate) fn go_astray(&mut self) {
        self.bad_lines += usize::from(self.astray == 0);
        self.astray += 1;
    }

    pub(crate) fn back_to(&mut self, depth: usize) -> Result<(), ReadError> {
        self.astray = (depth + 1).saturating_sub(self.line.len());
        while self.line.len() > depth + 1 {
            self.leave()?;
        }
        Ok(())
    }

    /// Counts one comment, label or mark against the limit.
    pub(crate) fn count_annotation(&mut self) -> Result<(), ReadError> {
        self.annotations += 1;
        if self.annotations > MAX_ANNOTATIONS {
            return Err(ReadError::TooManyAnnotations { max: MAX_ANNOTATIONS });
        }
        Ok(())
    }

    /// Counts a comment, label or mark that could not be kept whole.
    pub(crate) fn count_cut(&mut self) {
        self.cut += 1;
    }

    /// Adds to what is said about the end of the line. Text is cut to its limit.
    pub(crate) fn annotate(&mut self, mut more: Annotation) -> Result<(), ReadError> {
        if self.astray > 0 || more.is_empty() {
            return Ok(());
        }
        for label in &mut more.labels {
            if let Some((end, _)) = label.text.char_indices().nth(MAX_LABEL_CHARS) {
                label.text = label.text[..end].to_owned();
                self.cut += 1;
            }
        }
        let (_, said) = self.line.last_mut().expect("the root stays");
        let is_repeat = !said.comment.is_empty() && !more.comment.is_empty();
        if said.is_empty() {
            *said = more;
        } else {
            self.cut += said.absorb(&more);
        }
        if said.comment.len() > MAX_COMMENT_BYTES {
            let end = said.comment.floor_char_boundary(MAX_COMMENT_BYTES);
            said.comment = said.comment[..end].to_owned();
            self.cut += 1;
        }
        self.count_repeat(is_repeat)
    }

    /// Shows the end of the line on opening, unless an earlier node is to be shown.
    pub(crate) fn bookmark(&mut self) {
        if let Some(node) = self.node().filter(|_| self.study.bookmark == StudyNode::ROOT) {
            self.study.bookmark = node;
        }
    }

    /// The study, and what could not be kept in it.
    pub(crate) fn finish(mut self) -> Result<(Study, Vec<ReadNote>), ReadError> {
        while !self.line.is_empty() {
            self.leave()?;
        }
        self.study.nodes.shrink_to_fit();
        let mut notes = Vec::new();
        let Self { study, bad_lines, cut, .. } = self;
        notes.extend((bad_lines > 0).then_some(ReadNote::BadLinesLeftOut { count: bad_lines }));
        notes.extend((cut > 0).then_some(ReadNote::AnnotationsCut { count: cut }));
        Ok((study, notes))
    }

    fn leave(&mut self) -> Result<(), ReadError> {
        let (node, said) = self.line.pop().expect("the caller has looked");
        if let Some(cell) = self.study.cell(node) {
            *self.taken(cell) = false;
        }
        self.count_repeat(!said.is_empty() && !self.study.annotation(node).is_empty())?;
        self.cut += self.study.absorb(node, said).unwrap_or(1);
        Ok(())
    }

    /// Joining two comments takes as long as both are, so a file may not ask for it without end.
    fn count_repeat(&mut self, is_repeat: bool) -> Result<(), ReadError> {
        self.repeats += usize::from(is_repeat);
        if self.repeats > MAX_REPEATED_NOTES {
            let limit = format!("the limit of {MAX_REPEATED_NOTES}");
            return Err(damaged(format!("it returns to annotated moves more often than {limit}")));
        }
        Ok(())
    }

    fn is_possible(&mut self, cell: Option<Cell>) -> bool {
        let variant = self.study.variant();
        let rules = variant.rules().descriptor();
        let Some(cell) = cell else { return rules.passes != Passes::Never };
        let rests = !rules.gravity
            || cell.row() == 0
            || *self.taken(Cell::new(cell.column(), cell.row() - 1));
        variant.contains(cell) && rests && !*self.taken(cell)
    }

    fn taken(&mut self, cell: Cell) -> &mut bool {
        &mut self.taken[usize::from(cell.column())][usize::from(cell.row())]
    }
}
