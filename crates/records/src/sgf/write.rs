//! Writing SGF, version 4.

use inarow_rules::{Cell, Color, Start, Variant};

use super::{opening, points::spell, result, study::SHAPES};
use crate::{
    Annotation, Loss, Record, Study, StudyNode, Written, WrittenStudy, date, loss::losses,
    tidy_name,
};

const MOVES_PER_LINE: usize = 12;

pub(crate) fn write(record: &Record) -> Written {
    Written { text: file(record, &Study::from(record)), losses: lost(record) }
}

pub(crate) fn write_study(study: &Study) -> WrittenStudy {
    let record = study.record_at(study.end());
    WrittenStudy { bytes: file(&record, study).into(), losses: lost(&record) }
}

/// The lines and annotations of `study`, with nothing about the game or its start.
pub(crate) fn tree_text(study: &Study) -> String {
    let mut text = String::from("(;");
    push_tree(&mut text, study, "");
    text + ")"
}

/// `record` is the main line of `study`.
fn file(record: &Record, study: &Study) -> String {
    let mut text = format!("(;{}{}", information(record), setup(study.start()));
    push_tree(&mut text, study, "\n");
    text + ")\n"
}

fn lost(record: &Record) -> Vec<Loss> {
    let game = &record.game;
    let keeps_ending = game.outcome().is_none_or(|outcome| {
        let mut again = game.rewound(game.actions().len());
        super::game::settle(&mut again, &result::format(outcome));
        again.outcome() == Some(outcome)
    });
    let mut unkept = vec![Loss::Swap2];
    unkept.extend((!keeps_ending).then_some(Loss::Ending));
    match date::format(record.created).and_then(|day| date::parse(&day)) {
        None => unkept.push(Loss::Dates),
        Some(noon) if [record.created, record.updated] != [noon; 2] => unkept.push(Loss::TimeOfDay),
        Some(_) => {}
    }
    unkept.extend([Loss::MoveTimes, Loss::Details]);
    losses(record, unkept)
}

fn information(record: &Record) -> String {
    let (game, variant) = (&record.game, record.game.variant());
    let size = match (variant.width(), variant.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let player = |color| tidy_name(&record.players[game.seat_of(color).index()].name);
    let optional = [
        ("GN", tidy_name(&record.title)),
        ("PB", player(Color::First)),
        ("PW", player(Color::Second)),
        ("DT", date::format(record.created).unwrap_or_default()),
        ("RE", game.outcome().map(result::format).unwrap_or_default()),
        ("XO", opening::format(game)),
    ];
    let mut text = format!("FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{}]", opening::rules_name(game));
    for (name, value) in optional.iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("{name}[{}]", escape(value));
    }
    text
}

fn setup(start: &Start) -> String {
    let mut text = String::new();
    for color in Color::BOTH {
        let stones = start.setup.iter().filter(|stone| stone.color == color);
        let points: Vec<_> = stones.map(|stone| point(stone.cell, start.variant)).collect();
        if !points.is_empty() {
            text += &format!("\nA{}[{}]", letter(color), points.join("]["));
        }
    }
    if !start.setup.is_empty() || start.turn != Color::First {
        text += &format!("PL[{}]", letter(start.turn));
    }
    text
}

/// Adds the properties of the root, whose `;` is written, and all that follows it.
fn push_tree(text: &mut String, study: &Study, line_end: &str) {
    let (variant, bookmark) = (study.variant(), study.bookmark());
    // `RE` speaks for the main line's end. An ending elsewhere has a property of our own.
    let ending = study.declared().filter(|&(node, _)| node != study.end());
    // The depths of the branches that are open, and the moves on this line of text.
    let (mut branches, mut moves) = (Vec::new(), MOVES_PER_LINE);
    for (node, depth) in study.walk(StudyNode::ROOT) {
        while branches.pop_if(|open| *open >= depth).is_some() {
            text.push(')');
        }
        if let Some(parent) = study.parent(node) {
            let forks = study.children(parent).nth(1).is_some();
            if forks || moves == MOVES_PER_LINE {
                text.push_str(line_end);
                moves = 0;
            }
            if forks {
                text.push('(');
                branches.push(depth);
            }
            text.extend([';', letter(study.turn_at_depth(depth - 1)), '[']);
            text.extend(study.cell(node).into_iter().flat_map(|cell| spell(cell, variant)));
            text.push_str(if node == bookmark { "]HO[1]" } else { "]" });
            moves += 1;
        }
        if let Some((_, outcome)) = ending.filter(|&(at, _)| at == node) {
            text.extend(["XE[", &result::format(outcome), "]"]);
        }
        push_annotation(text, study.annotation(node), variant);
    }
    text.extend(branches.iter().map(|_| ')'));
}

fn push_annotation(text: &mut String, annotation: &Annotation, variant: Variant) {
    let Annotation { comment, labels, marks } = annotation;
    for (index, label) in labels.iter().enumerate() {
        let (opener, words) = (if index == 0 { "LB[" } else { "[" }, escape(&label.text));
        text.extend([opener, &point(label.cell, variant), ":", &words.replace(':', "\\:"), "]"]);
    }
    for (name, shape) in SHAPES {
        for (index, mark) in marks.iter().filter(|mark| mark.shape == shape).enumerate() {
            text.extend([if index == 0 { name } else { "" }, "[", &point(mark.cell, variant), "]"]);
        }
    }
    if !comment.is_empty() {
        text.extend(["C[", &escape(comment), "]"]);
    }
}

fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace(']', "\\]")
}

fn letter(color: Color) -> char {
    if color == Color::First { 'B' } else { 'W' }
}

fn point(cell: Cell, variant: Variant) -> String {
    String::from_iter(spell(cell, variant))
}
