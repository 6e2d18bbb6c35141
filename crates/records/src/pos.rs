//! RenLib's `.pos`: the number of moves, then a byte for each, `15 * row from the top + column`.

use std::collections::BTreeSet;

use inarow_rules::Action;

use crate::{Format, Imported, ReadError, ReadOptions, draft::Draft};

const PASS: u8 = 0xf0;

/// The format has no signature, so only its shape tells.
pub(crate) fn is_pos(bytes: &[u8]) -> bool {
    let Some((&count @ 1..=225, moves)) = bytes.split_first() else { return false };
    let mut seen = BTreeSet::new();
    moves.len() == usize::from(count)
        && moves.iter().all(|&point| point == PASS || (point < 225 && seen.insert(point)))
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Imported, ReadError> {
    let mut draft = Draft::likely_renju(Format::Pos, options)?;
    let cell = |&point: &u8| draft.cell_from_top((point % 15).into(), (point / 15).into());
    let actions: Vec<_> =
        bytes[1..].iter().map(|p| cell(p).map_or(Action::Pass, Action::Place)).collect();
    let game = draft.replay_to_end(&actions)?;
    Ok(draft.finish(game))
}
