//! Moves and values as the command line spells them.

use inarow_engine::Value;
use inarow_rules::{Action, Cell, Choice};

pub(super) fn action(action: Action) -> String {
    match action {
        Action::Place(cell) => return cell.to_string(),
        Action::Pass => "pass",
        Action::Choose(Choice::TakeFirst) => "take-first",
        Action::Choose(Choice::TakeSecond) => "take-second",
        Action::Choose(Choice::AddTwo) => "add-two",
    }
    .to_owned()
}

pub(super) fn cells(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// An estimate is marked with a tilde.
pub(super) fn value(value: Value) -> String {
    match value {
        Value::Win { moves } => format!("win in {moves}"),
        Value::Draw => "draw".to_owned(),
        Value::Loss { moves: 0 } => "loss".to_owned(),
        Value::Loss { moves } => format!("loss in {moves}"),
        Value::Estimate { chance } => format!("~{:.0}%", 100.0 * chance),
    }
}
