use inarow_rules::{Action, Position, Seat};
use serde::{Deserialize, Serialize};

/// One action, with the positions before and after it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Turn {
    pub before: Position,
    pub action: Action,
    pub after: Position,
    pub seat: Seat,
    pub in_opening: bool,
}
