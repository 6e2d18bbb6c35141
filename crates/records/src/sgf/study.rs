//! SGF's meaning for a study: every line, with its comments, labels and marks.

use std::collections::BTreeSet;

use inarow_rules::Outcome;

use super::{
    points::{is_pass, point, rectangle},
    result,
    tree::{Event, Property, parse, unescape},
};
use crate::{
    Annotation, Imported, ImportedStudy, ReadError, ReadNote, Shape, Study, StudyNode,
    error::damaged, limits::MAX_COMMENT_BYTES, study::Grower,
};

pub(super) const SHAPES: [(&str, Shape); 4] =
    [("CR", Shape::Circle), ("MA", Shape::Cross), ("SQ", Shape::Square), ("TR", Shape::Triangle)];

/// Those that describe the game, or only the file and how to show it.
const READ_OR_IDLE: &str = "AB AE AP AW CA DT FF FG GM GN HA KM PB PL PM PW RE RU ST SZ XO";

/// A note names no more of the properties that were left out.
const MOST_NAMED: usize = 12;

/// The study of the tree at `start` in `text`, whose main line was read as `game`.
pub(crate) fn study_of(
    game: Imported,
    text: &str,
    start: usize,
) -> Result<ImportedStudy, ReadError> {
    let ImportedStudy { study: line, format, mut notes } = ImportedStudy::of_game(game);
    let mut empty = Study::new(line.start().clone(), 0).expect("the start was checked");
    empty.title.clone_from(&line.title);
    let (mut study, left_out) = grow(empty, text, start)?;
    let record = line.record_at(line.end());
    // A later branch may repeat the first one and go further.
    if !study.actions_to(study.end()).starts_with(record.game.actions()) {
        return Err(damaged("its tree does not match its moves"));
    }
    study.describe_as(&record);
    notes.retain(|note| !note.is_about_main_line());
    notes.extend(left_out);
    Ok(ImportedStudy::new(study, format, notes))
}

/// Adds the tree at `start` to `study`, which has the setup of its main line and no moves.
fn grow(study: Study, text: &str, start: usize) -> Result<(Study, Vec<ReadNote>), ReadError> {
    let mut reader = Reader {
        grower: Grower::new(study),
        forks: Vec::new(),
        on_main_line: true,
        setup_level: 0,
        node: NodeFacts::default(),
        ending: None,
        left_out: BTreeSet::new(),
    };
    parse(text, start, |event| reader.take(event))?;
    let Reader { grower, ending, left_out, .. } = reader;
    let (mut study, mut notes) = grower.finish()?;
    study.ending = ending;
    if !left_out.is_empty() {
        let names = left_out.iter().map(|name| String::from_utf8_lossy(name.trim_ascii()));
        notes.push(ReadNote::PropertiesLeftOut { names: names.collect::<Vec<_>>().join(", ") });
    }
    Ok((study, notes))
}

struct Reader {
    grower: Grower,
    /// The depth at each `(` that is open.
    forks: Vec<usize>,
    on_main_line: bool,
    /// How many were open at the last setup. A side line from further out has another start.
    setup_level: usize,
    node: NodeFacts,
    ending: Option<(StudyNode, Outcome)>,
    left_out: BTreeSet<[u8; 2]>,
}

/// What an SGF node says, kept until its end since its move may come last.
#[derive(Default)]
struct NodeFacts {
    annotation: Annotation,
    is_bookmark: bool,
    ending: Option<Outcome>,
}

impl Reader {
    fn take(&mut self, event: Event<'_>) -> Result<(), ReadError> {
        match event {
            Event::Property(property) => return self.property(&property),
            Event::Node => self.end_node()?,
            Event::Open => {
                self.end_node()?;
                self.forks.push(self.grower.depth());
                if !self.on_main_line && self.forks.len() <= self.setup_level {
                    self.grower.go_astray();
                }
            }
            Event::Close => {
                self.end_node()?;
                self.on_main_line = false;
                self.grower.back_to(self.forks.pop().unwrap_or(0))?;
            }
        }
        Ok(())
    }

    fn end_node(&mut self) -> Result<(), ReadError> {
        let NodeFacts { annotation, is_bookmark, ending } = std::mem::take(&mut self.node);
        if is_bookmark {
            self.grower.bookmark();
        }
        self.ending = self.ending.or(self.grower.node().zip(ending));
        self.grower.annotate(annotation)
    }

    fn property(&mut self, property: &Property<'_>) -> Result<(), ReadError> {
        let Property { name, value } = *property;
        let study = self.grower.study();
        if let Some(color) = property.mover() {
            let cell = point(value, study.variant());
            let is_in_turn = color == study.turn_at_depth(self.grower.depth());
            if is_in_turn && (cell.is_some() || is_pass(value)) {
                return self.grower.step(cell);
            }
            self.grower.go_astray();
        } else if property.is_setup() {
            if self.on_main_line && self.grower.depth() == 0 {
                self.setup_level = self.forks.len();
            } else {
                self.grower.go_astray();
            }
        } else if !value.is_empty() {
            match &name {
                b"C " | b"N " | b"GC" => self.comment(value)?,
                b"LB" => self.label(value)?,
                b"HO" => self.node.is_bookmark = true,
                b"XE" => self.node.ending = result::parse(value).and_then(|claim| claim.outcome()),
                _ => match SHAPES.iter().find(|(known, _)| known.as_bytes() == name) {
                    Some(&(_, shape)) => self.marks(value, shape)?,
                    None => self.leave_out(name, value),
                },
            }
        }
        Ok(())
    }

    fn comment(&mut self, value: &str) -> Result<(), ReadError> {
        let comment = &mut self.node.annotation.comment;
        if comment.is_empty() {
            *comment = unescape(value);
        } else if comment.len() <= MAX_COMMENT_BYTES {
            comment.push('\n');
            comment.push_str(&unescape(value));
        }
        self.grower.count_annotation()
    }

    fn label(&mut self, value: &str) -> Result<(), ReadError> {
        let (place, text) = value.split_once(':').unwrap_or_default();
        let cell = point(place, self.grower.study().variant());
        match cell.filter(|&cell| self.node.annotation.label(cell).is_none()) {
            Some(cell) => self.node.annotation.set_label(cell, &unescape(text)),
            None => self.grower.count_cut(),
        }
        self.grower.count_annotation()
    }

    fn marks(&mut self, value: &str, shape: Shape) -> Result<(), ReadError> {
        let Some(cells) = rectangle(value, self.grower.study().variant()) else {
            self.grower.count_cut();
            return Ok(());
        };
        for cell in cells {
            match self.node.annotation.mark(cell) {
                None => self.node.annotation.set_mark(cell, Some(shape)),
                Some(other) if other != shape => self.grower.count_cut(),
                Some(_) => {}
            }
            self.grower.count_annotation()?;
        }
        Ok(())
    }

    fn leave_out(&mut self, name: [u8; 2], value: &str) {
        let is_title = &name == b"EV" && crate::name::fitted(value) == self.grower.study().title;
        let is_idle = READ_OR_IDLE.split(' ').any(|idle| idle.as_bytes() == name);
        if !is_title && !is_idle && self.left_out.len() < MOST_NAMED {
            self.left_out.insert(name);
        }
    }
}
