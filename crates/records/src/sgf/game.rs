//! SGF's meaning: from the properties of a main line to a game.

use inarow_rules::{Action, Cell, Color, Game, RuleSet, Stone};

use super::{
    result,
    tree::{MainLine, Property, unescape},
};
use crate::{
    Format, Imported, MAX_NAME_CHARS, ReadError, ReadNote, ReadOptions, date,
    draft::Draft,
    limits::MAX_SETUP_POINTS,
    text::{excerpt, fold},
    tidy_name,
};

pub(super) fn read(line: &MainLine<'_>, options: &ReadOptions) -> Result<Imported, ReadError> {
    // Five-in-a-row programs write 4 as the standard says, but also Go's 1, and 5.
    if let Some(kind) = word(line, b"GM").filter(|kind| !["1", "4", "5"].contains(&&**kind)) {
        return Err(ReadError::OtherGame { kind: excerpt(&kind) });
    }
    let stored = ReadOptions {
        rules: word(line, b"RU").and_then(|name| rules(&name)),
        size: word(line, b"SZ").map(|text| size(&text)).transpose()?,
    };
    let mut draft = Draft::new(Format::Sgf, &stored, options, RuleSet::Freestyle)?;
    let is_move = |property: &Property<'_>| property.mover().is_some();
    let first_move = line.play.iter().position(is_move).unwrap_or(line.play.len());
    let (before, play) = line.play.split_at(first_move);
    draft.start.setup = setup(before, &draft)?;
    draft.start.turn =
        play.first().and_then(Property::mover).unwrap_or_else(|| turn(line, &draft.start.setup));
    let mut game = draft.replay(&actions(play, &draft)?)?;

    if line.side_lines > 0 {
        draft.notes.push(ReadNote::SideLinesLeftOut { count: line.side_lines });
    }
    draft.notes.extend(word(line, b"RE").and_then(|text| settle(&mut game, &text)));
    let mut imported = draft.finish(game);
    let record = &mut imported.record;
    record.title = name(line, b"GN");
    record.players[0].name = name(line, b"PB");
    record.players[1].name = name(line, b"PW");
    record.created = word(line, b"DT").and_then(|text| date::parse(&text)).unwrap_or(0);
    record.updated = record.created;
    Ok(imported)
}

fn text(line: &MainLine<'_>, name: &[u8; 2]) -> Option<String> {
    line.information.get(name).map(|value| unescape(value))
}

/// A value that is a code rather than someone's words, unless it is absent or empty.
fn word(line: &MainLine<'_>, name: &[u8; 2]) -> Option<String> {
    Some(fold(&text(line, name)?).trim().to_owned()).filter(|word| !word.is_empty())
}

fn name(line: &MainLine<'_>, name: &[u8; 2]) -> String {
    let whole = tidy_name(&text(line, name).unwrap_or_default());
    tidy_name(&whole.chars().take(MAX_NAME_CHARS).collect::<String>())
}

/// The numbers are the Gomocup protocol's. `Gomoku` is left unknown, since it names two rule sets.
fn rules(name: &str) -> Option<RuleSet> {
    match &*name.to_ascii_lowercase() {
        "0" | "free-style" => Some(RuleSet::Freestyle),
        "1" => Some(RuleSet::Standard),
        "4" | "rif" => Some(RuleSet::Renju),
        name => name.parse().ok(),
    }
}

fn size(text: &str) -> Result<(u8, u8), ReadError> {
    let (width, height) = text.split_once([':', 'x', 'X']).unwrap_or((text, text));
    let size = width.trim().parse().ok().zip(height.trim().parse().ok());
    size.ok_or_else(|| ReadError::UnreadableSize { text: excerpt(text) })
}

/// Who moves in a game that has no moves: as `PL` says, or else the side with fewer stones.
fn turn(line: &MainLine<'_>, setup: &[Stone]) -> Color {
    let blacks = setup.iter().filter(|stone| stone.color == Color::First).count();
    match word(line, b"PL").as_deref() {
        Some("B" | "b" | "1") => Color::First,
        Some("W" | "w" | "2") => Color::Second,
        _ if blacks * 2 > setup.len() => Color::Second,
        _ => Color::First,
    }
}

fn setup(properties: &[Property<'_>], draft: &Draft) -> Result<Vec<Stone>, ReadError> {
    let (mut stones, mut points) = (Vec::<Stone>::new(), 0);
    for Property { name, value } in properties.iter().filter(|property| property.is_setup()) {
        let bad_point = || ReadError::BadSetupPoint { text: excerpt(value) };
        for cell in rectangle(value, draft).ok_or_else(bad_point)? {
            points += 1;
            if points > MAX_SETUP_POINTS {
                return Err(ReadError::TooManyStones { max: MAX_SETUP_POINTS });
            }
            match name {
                b"AB" => stones.push(Stone { cell, color: Color::First }),
                b"AW" => stones.push(Stone { cell, color: Color::Second }),
                _ => stones.retain(|stone| stone.cell != cell),
            }
        }
    }
    Ok(stones)
}

/// The cells of `aa`, or of `aa:cc` from corner to corner.
fn rectangle(value: &str, draft: &Draft) -> Option<impl Iterator<Item = Cell>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from, draft)?, point(to, draft)?);
    let between = |a: u8, b: u8| a.min(b)..=a.max(b);
    let column = move |x| between(from.row(), to.row()).map(move |y| Cell::new(x, y));
    Some(between(from.column(), to.column()).flat_map(column))
}

fn letters(value: &str) -> String {
    fold(value).split_whitespace().collect::<String>().to_ascii_lowercase()
}

fn point(value: &str, draft: &Draft) -> Option<Cell> {
    match *letters(value).as_bytes() {
        [x @ b'a'..=b'z', y @ b'a'..=b'z'] => {
            draft.cell_from_top((x - b'a').into(), (y - b'a').into())
        }
        _ => None,
    }
}

fn actions(properties: &[Property<'_>], draft: &Draft) -> Result<Vec<Action>, ReadError> {
    let (mut actions, mut turn) = (Vec::new(), draft.start.turn);
    for property in properties {
        if property.is_setup() {
            return Err(ReadError::LateSetup { number: actions.len() });
        }
        let Some(color) = property.mover() else { continue };
        let number = actions.len() + 1;
        if color != turn {
            return Err(ReadError::OutOfTurn { number });
        }
        actions.push(match point(property.value, draft) {
            Some(cell) => Action::Place(cell),
            // `tt` is the old way to pass, on boards too small to have such a point.
            None if matches!(&*letters(property.value), "" | "tt" | "pass") => Action::Pass,
            None => return Err(ReadError::BadPoint { number, text: excerpt(property.value) }),
        });
        turn = turn.other();
    }
    Ok(actions)
}

/// Ends `game` as `RE` says, unless the board has already decided it.
fn settle(game: &mut Game, text: &str) -> Option<ReadNote> {
    let claim = result::parse(text)?;
    let stands = match (game.outcome(), claim.outcome()) {
        (Some(on_board), _) => on_board.winner == claim.winner,
        (None, Some(declared)) => game.declare(declared).is_ok(),
        (None, None) => false,
    };
    (!stands).then(|| ReadNote::ResultLeftOut { result: excerpt(text) })
}
