//! The Smart Game Format, as five-in-a-row programs really write it.

mod game;
mod opening;
mod points;
mod result;
mod study;
mod tree;
mod write;

use self::tree::MainLine;
pub(crate) use self::{
    study::study_of,
    tree::find,
    write::{tree_text, write, write_study},
};
use crate::{
    Imported, ImportedStudy, ReadError, ReadNote, ReadOptions, imported::Next, text::Cursor,
};

/// Reads the main line of the game at the cursor. Text between and after games is skipped.
pub(crate) fn next(text: &str, cursor: &mut Cursor, options: &ReadOptions) -> Next<Imported> {
    let line = next_main_line(text, cursor)?;
    // A library's first line is only one of many, and must not keep the file from opening.
    Ok(line.map(|line| game::read(&line, options, !line.left_out().is_empty())))
}

/// As [`next`], with the whole tree.
pub(crate) fn next_study(
    text: &str,
    cursor: &mut Cursor,
    options: &ReadOptions,
) -> Next<ImportedStudy> {
    let start = cursor.offset + find(cursor.rest(text)).unwrap_or(0);
    let line = next_main_line(text, cursor)?;
    Ok(line.map(|line| study_of(game::read(&line, options, true)?, text, start)))
}

/// What reading only the main line of the one tree in `text` leaves out.
pub(crate) fn left_out(text: &str) -> Vec<ReadNote> {
    let line = find(text).and_then(|start| tree::main_line(text, start).ok());
    line.map(|(line, _)| line.left_out()).unwrap_or_default()
}

fn next_main_line<'a>(
    text: &'a str,
    cursor: &mut Cursor,
) -> Result<Option<MainLine<'a>>, ReadError> {
    let gap_end = find(cursor.rest(text)).map_or(text.len(), |offset| cursor.offset + offset);
    tree::check_gap(text, cursor.offset..gap_end)?;
    if gap_end == text.len() {
        return Ok(None);
    }
    let (line, end) = tree::main_line(text, gap_end)?;
    cursor.advance(text, end - cursor.offset);
    Ok(Some(line))
}
