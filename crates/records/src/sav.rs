//! Yixin's `.sav`: the height, the width and the number of moves, then `row column` a line, from 0
//! at the top left.

use inarow_rules::{Action, MAX_ACTIONS, RuleSet};

use crate::{
    Format, Imported, ReadError, ReadOptions,
    draft::Draft,
    text::{excerpt, fold},
};

/// The lines that are not blank, each with its number, from the first that has no words.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = (1..).zip(text.lines().map(str::trim));
    let has_figures = |line: &str| line.contains(char::is_numeric);
    lines
        .filter(|(_, line)| !line.is_empty() && !line.starts_with("```") && !line.starts_with('#'))
        .skip_while(move |(_, line)| line.contains(char::is_alphabetic) || !has_figures(line))
}

fn numbers<const N: usize>(line: &str) -> Option<[i64; N]> {
    let line = fold(Some(line).filter(|line| line.len() < 100)?);
    let fields = line.split([' ', ',', ';', '"']).filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The width, the height and the number of moves.
fn header<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Option<(u8, u8, usize)> {
    let mut next = || lines.next().and_then(|(_, line)| numbers(line)).map(|[number]| number);
    let side = |number: i64| u8::try_from(number).ok().filter(|side| (5..=32).contains(side));
    let (height, width) = (side(next()?)?, side(next()?)?);
    Some((width, height, next()?.try_into().ok()?))
}

/// Lines of digits could be columns of four in a row too, but not in this shape.
pub(crate) fn is_sav(text: &str) -> bool {
    let mut lines = lines(text);
    let Some((width, height, count)) = header(&mut lines) else { return false };
    let pairs = lines.clone().take_while(|(_, line)| numbers::<2>(line).is_some()).count();
    match pairs {
        0 => width == height && (count == 0 || (width == 15 && lines.count() <= 1)),
        _ => (width == height && width > 9) || (pairs == count && lines.count() == count),
    }
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Imported, ReadError> {
    let mut lines = lines(text).peekable();
    let (width, height, count) = header(&mut lines).ok_or(ReadError::UnknownFormat)?;
    let stored = ReadOptions { rules: None, size: Some((width, height)) };
    let mut draft = Draft::new(Format::Sav, &stored, options, RuleSet::Freestyle)?;
    let bad_text =
        |(line, text)| ReadError::BadText { format: Format::Sav, line, text: excerpt(text) };
    let mut actions = Vec::new();
    for number in 1..=count.min(MAX_ACTIONS + 1) {
        let line = lines.next().ok_or(ReadError::Truncated)?;
        actions.push(match numbers(line.1) {
            Some([-1, -1]) => Action::Pass,
            Some([row, column]) => {
                let off_board = || ReadError::BadPoint { number, text: excerpt(line.1) };
                Action::Place(draft.cell_from_top(column, row).ok_or_else(off_board)?)
            }
            None if lines.peek().is_none() && numbers::<1>(line.1).is_some() => {
                return Err(ReadError::Truncated);
            }
            None => return Err(bad_text(line)),
        });
    }
    let game = draft.replay(&actions)?;
    match lines.find(|(_, line)| numbers::<2>(line).is_some()) {
        Some(line) => Err(bad_text(line)),
        None => Ok(draft.finish(game)),
    }
}
