//! Writing SGF, version 4.

use inarow_rules::{Action, Cell, Color, Game, Ply, Start, Variant};

use super::result;
use crate::{Loss, Record, Written, date, tidy_name, write::losses};

const MOVES_PER_LINE: usize = 12;

pub(crate) fn write(record: &Record) -> Written {
    let game = &record.game;
    let text = format!("(;{}{}{})\n", information(record), setup(game.start()), moves(game));

    let keeps_ending = game.outcome().is_none_or(|outcome| {
        result::parse(&result::format(outcome)).and_then(|claim| claim.outcome()) == Some(outcome)
    });
    let mut unkept = vec![Loss::Swap2];
    unkept.extend((!keeps_ending).then_some(Loss::Ending));
    match date::format(record.created).and_then(|day| date::parse(&day)) {
        None => unkept.push(Loss::Dates),
        Some(noon) if [record.created, record.updated] != [noon; 2] => unkept.push(Loss::TimeOfDay),
        Some(_) => {}
    }
    unkept.extend([Loss::MoveTimes, Loss::Details]);
    Written { text, losses: losses(record, unkept) }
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
    ];
    let mut text = format!("FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{}]", variant.rules());
    for (name, value) in optional.iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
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

fn moves(game: &Game) -> String {
    let mut text = String::new();
    let played = game.plies().filter(|ply| !matches!(ply.action, Action::Choose(_)));
    for (index, Ply { action, color, .. }) in played.enumerate() {
        if index % MOVES_PER_LINE == 0 {
            text.push('\n');
        }
        let point = action.cell().map(|cell| point(cell, game.variant())).unwrap_or_default();
        text += &format!(";{}[{point}]", letter(color));
    }
    text
}

fn letter(color: Color) -> char {
    if color == Color::First { 'B' } else { 'W' }
}

fn point(cell: Cell, variant: Variant) -> String {
    let from_top = variant.height() - 1 - cell.row();
    [cell.column(), from_top].map(|index| char::from(b'a' + index)).iter().collect()
}
