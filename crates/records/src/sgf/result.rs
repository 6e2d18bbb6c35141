//! The `RE` property.

use inarow_rules::{Color, Ending, Outcome};

/// A result as a file states it, which may be without a reason.
pub(super) struct Claim {
    pub(super) winner: Option<Color>,
    ending: Option<Ending>,
}

impl Claim {
    pub(super) fn outcome(&self) -> Option<Outcome> {
        Some(Outcome { winner: self.winner, ending: self.ending? })
    }
}

pub(super) fn parse(text: &str) -> Option<Claim> {
    let text = text.to_ascii_lowercase();
    let (side, reason) = text.split_once('+').unwrap_or((&text, ""));
    let ending = match reason.trim() {
        "r" | "resign" => Some(Ending::Resignation),
        "t" | "time" => Some(Ending::Time),
        "f" | "forfeit" => Some(Ending::Abandonment),
        _ => None,
    };
    let (winner, ending) = match side.trim() {
        "b" => (Some(Color::First), ending),
        "w" => (Some(Color::Second), ending),
        "0" | "draw" => (None, Some(Ending::Agreement)),
        "void" => (None, Some(Ending::Abandonment)),
        _ => return None,
    };
    Some(Claim { winner, ending })
}

pub(super) fn format(outcome: Outcome) -> String {
    let reason = match outcome.ending {
        Ending::Resignation => "Resign",
        Ending::Time => "Time",
        Ending::Abandonment => "Forfeit",
        Ending::Line
        | Ending::FullBoard
        | Ending::ForbiddenMove
        | Ending::Agreement
        | Ending::Passes => "",
    };
    match outcome.winner {
        Some(Color::First) => format!("B+{reason}"),
        Some(Color::Second) => format!("W+{reason}"),
        None if outcome.ending == Ending::Abandonment => "Void".to_owned(),
        None => "0".to_owned(),
    }
}
