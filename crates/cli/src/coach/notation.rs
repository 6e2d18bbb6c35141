//! The coach's codes in words.

use inarow_coach::{Bearing, Reason, Verdict};
use inarow_engine::Value;
use inarow_rules::{Action, Cell, Choice, RuleSet};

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

pub(super) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Good => "good",
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Slip => "slip",
        Verdict::Mistake => "mistake",
        Verdict::Subtle => "subtle",
        Verdict::AlreadyLost => "already lost",
        Verdict::Opening => "opening",
    }
}

pub(super) fn reason(reason: Reason, rules: RuleSet) -> String {
    match reason {
        Reason::MissedWin { cell, moves: 1 } => format!("It missed an immediate win at {cell}."),
        Reason::MissedWin { cell, moves } => {
            format!("It missed a win in {moves} moves, starting at {cell}.")
        }
        Reason::UnblockedLine { cell } => {
            format!("It left the opponent's line unblocked at {cell}.")
        }
        Reason::UnderWinningCell { cell } => {
            format!("It put a disc under {cell}, the opponent's winning cell.")
        }
        Reason::OpenThree { cell, along } => {
            let place = match along {
                Bearing::BottomRow => "on the bottom row",
                Bearing::Row => "in a row",
                Bearing::Diagonal => "on a diagonal",
            };
            format!("It allowed three {place} with both ends open, by {cell}.")
        }
        Reason::UnblockedThree { cell } => {
            format!("It left an open three unblocked, which {cell} makes an open four.")
        }
        Reason::DoubleThreat { cell } => format!("It allowed two threats at once, by {cell}."),
        Reason::DecidingThreat { cell, row } => {
            format!("It let the opponent's threat at {cell}, on row {row}, decide the ending.")
        }
        Reason::ForcingRun { cell, moves } => {
            let threats = if rules.has_gravity() { "threes" } else { "fours" };
            format!(
                "It allowed a run of forcing {threats} from {cell}, which wins in {moves} moves."
            )
        }
        Reason::ThreatSequence { cell, moves } => {
            format!("It allowed one threat after another from {cell}, which wins in {moves} moves.")
        }
        Reason::ForbiddenTrap { cell, foul } => {
            format!("It allowed a four that Black cannot block, since {cell} would make {foul}.")
        }
        Reason::ForbiddenMove { cell, foul } => {
            format!("It was forbidden, since {cell} makes {foul}.")
        }
    }
}
