//! SGF's points: two letters, from `aa` at the top left.

use inarow_rules::{Cell, Variant};

use crate::{draft::cell_from_top, text::fold};

pub(super) fn point(value: &str, variant: Variant) -> Option<Cell> {
    let plain = |letters: &[u8]| match *letters {
        [x @ b'a'..=b'z', y @ b'a'..=b'z'] => {
            cell_from_top(variant, (x - b'a').into(), (y - b'a').into())
        }
        _ => None,
    };
    plain(value.as_bytes()).or_else(|| plain(letters(value).as_bytes()))
}

/// Whether a move that is no point is a pass. `tt` is the old way, on boards without such a point.
pub(super) fn is_pass(value: &str) -> bool {
    matches!(&*letters(value), "" | "tt" | "pass")
}

/// The cells of `aa`, or of `aa:cc` from corner to corner.
pub(super) fn rectangle(
    value: &str,
    variant: Variant,
) -> Option<impl Iterator<Item = Cell> + use<>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from, variant)?, point(to, variant)?);
    let between = |a: u8, b: u8| a.min(b)..=a.max(b);
    let column = move |x| between(from.row(), to.row()).map(move |y| Cell::new(x, y));
    Some(between(from.column(), to.column()).flat_map(column))
}

pub(super) fn spell(cell: Cell, variant: Variant) -> [char; 2] {
    let from_top = variant.height() - 1 - cell.row();
    [cell.column(), from_top].map(|index| char::from(b'a' + index))
}

fn letters(value: &str) -> String {
    fold(value).split_whitespace().collect::<String>().to_ascii_lowercase()
}
