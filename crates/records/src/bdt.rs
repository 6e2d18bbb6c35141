//! A `.bdt` database: `YEAR,EVENT=[BLACK,WHITE,RESULT,MOVES,ALT,SWAP]` a line, and perhaps a remark.

use inarow_rules::{Action, Cell, Color, Ending, MAX_ACTIONS};

use crate::{
    Format, Imported, ReadError, ReadNote, ReadOptions, claim,
    draft::Draft,
    imported::Next,
    name::fitted,
    text::{Cursor, excerpt, fold, lines_with_offsets},
};

const OPENER: &str = "=[";

/// Where the first game is.
pub(crate) fn find(text: &str) -> Option<usize> {
    let is_game = |line: &str| {
        line.split_once(OPENER).is_some_and(|(head, body)| {
            let year = head.split_once(',').map(|(year, _)| year.trim());
            year.is_some_and(|year| !year.contains(char::is_alphabetic))
                && body.split(',').nth(5).is_some()
        })
    };
    lines_with_offsets(text).find(|(_, line)| is_game(line)).map(|(offset, _)| offset)
}

pub(crate) fn next(text: &str, cursor: &mut Cursor, options: &ReadOptions) -> Next<Imported> {
    loop {
        cursor.skip_spaces(text);
        let (rest, line) = (cursor.rest(text), cursor.line);
        let entry = &rest[..entry_length(rest)];
        cursor.advance(text, entry.len());
        if entry.is_empty() {
            return Ok(None);
        }
        if entry.contains([',', '[', ']']) || entry.starts_with(char::is_numeric) {
            let is_last = cursor.rest(text).trim_start().is_empty();
            let game = match fields(entry) {
                Some((head, fields)) => read_game(head, &fields, options),
                None if is_last && !entry.contains(']') => Err(ReadError::Truncated),
                None => Err(ReadError::BadText { format: Format::Bdt, line, text: excerpt(entry) }),
            };
            return Ok(Some(game));
        }
    }
}

/// A game ends with its line, or at its `]` if another follows on the same line.
fn entry_length(text: &str) -> usize {
    let (bytes, mut is_open, mut closed) = (text.as_bytes(), false, None);
    for (offset, &byte) in bytes.iter().enumerate() {
        match (byte, closed) {
            (b'\n', _) => return offset,
            (b']', _) if is_open => closed = Some(offset + 1),
            (b'=', Some(end)) if bytes.get(offset + 1) == Some(&b'[') => return end,
            (b'=', None) => is_open |= bytes.get(offset + 1) == Some(&b'['),
            _ => {}
        }
    }
    text.len()
}

/// What stands before the brackets, and the six or seven fields within.
fn fields(entry: &str) -> Option<(&str, Vec<&str>)> {
    let (head, body) = entry.split_once(OPENER)?;
    let fields: Vec<_> = body.rsplit_once(']')?.0.splitn(7, ',').map(str::trim).collect();
    (fields.len() >= 6).then_some((head, fields))
}

fn read_game(head: &str, fields: &[&str], options: &ReadOptions) -> Result<Imported, ReadError> {
    let mut draft = Draft::likely_renju(Format::Bdt, options)?;
    let mut game = draft.replay_to_end(&actions(fields[3])?)?;
    let result = fold(fields[2]);
    let claimed = match &*result {
        "+" => Some((Some(Color::First), Ending::Resignation)),
        "-" => Some((Some(Color::Second), Ending::Resignation)),
        "=" => Some((None, Ending::Agreement)),
        "F" => Some((Some(Color::First), Ending::Abandonment)),
        "f" => Some((Some(Color::Second), Ending::Abandonment)),
        _ => None,
    };
    draft.notes.extend(match claimed {
        Some((winner, likely)) => claim::settle(&mut game, winner, likely, &result),
        None if matches!(&*result, "" | "?") => None,
        None => Some(ReadNote::ResultLeftOut { result: excerpt(&result) }),
    });
    if fields[4..].iter().any(|field| !matches!(*field, "" | "?" | "-")) {
        draft.notes.push(ReadNote::RemarksLeftOut);
    }
    let mut imported = draft.finish(game);
    let (year, event) = head.split_once(',').unwrap_or(("", head));
    imported.record.title = fitted(&format!("{event} {year}"));
    imported.record.players[0].name = fitted(fields[0]);
    imported.record.players[1].name = fitted(fields[1]);
    Ok(imported)
}

/// Two hex digits a move: the column and the row from the bottom, both from 1.
fn actions(moves: &str) -> Result<Vec<Action>, ReadError> {
    let digits: Vec<_> = fold(moves).chars().take(2 * MAX_ACTIONS + 2).collect();
    let action = |pair: &[char]| match (pair[0].to_digit(16)?, pair.get(1)?.to_digit(16)?) {
        (0, 0) => Some(Action::Pass),
        (x, y) => Cell::checked(i64::from(x) - 1, i64::from(y) - 1).map(Action::Place),
    };
    let numbered = (1..).zip(digits.chunks(2));
    numbered
        .map(|(number, pair)| {
            action(pair).ok_or_else(|| ReadError::BadPoint { number, text: pair.iter().collect() })
        })
        .collect()
}
