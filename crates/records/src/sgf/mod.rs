//! The Smart Game Format, as five-in-a-row programs really write it.

mod game;
mod result;
mod tree;
mod write;

pub(crate) use self::{tree::find, write::write};
use crate::{ReadError, ReadOptions, read::Games};

/// Reads the games from the one at `start` on. Text between and after them is skipped.
pub(crate) fn read(
    text: &str,
    start: usize,
    options: &ReadOptions,
    games: &mut Games,
) -> Result<(), ReadError> {
    let mut next = Some(start);
    while let Some(start) = next {
        let (line, end) = tree::main_line(text, start)?;
        games.add(game::read(&line, options))?;
        next = find(&text[end..]).map(|offset| end + offset);
        tree::check_gap(text, end..next.unwrap_or(text.len()))?;
    }
    Ok(())
}
