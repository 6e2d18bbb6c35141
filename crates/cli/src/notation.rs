//! Cells and values as the command line spells them.

use inarow_engine::Value;
use inarow_rules::Cell;

pub(crate) fn cells(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// An estimate is marked with a tilde.
pub(crate) fn value(value: Value) -> String {
    match value {
        Value::Win { moves } => format!("win in {moves}"),
        Value::Draw => "draw".to_owned(),
        Value::Loss { moves: 0 } => "loss".to_owned(),
        Value::Loss { moves } => format!("loss in {moves}"),
        Value::Estimate { chance } => format!("~{:.0}%", 100.0 * chance),
    }
}
